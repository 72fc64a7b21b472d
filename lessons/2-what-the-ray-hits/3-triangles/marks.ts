// What the steps draw on the triangle, in world space.
import * as kit from '#kit/figure';
import { add, scale, subtract, vec3, type Vec3 } from '#picker';
import { solved, type Frame } from './solved.ts';

/** The walk from a to the point: u of one edge, then v of the other. */
export function walk(frame: Frame, words?: readonly [string, string]): kit.Marks<Vec3> {
  const solution = solved(frame);
  if (!solution) return null;
  const { a } = frame.state;
  const { u, v, e1, fromUv } = solution;
  const turn = add(a, scale(e1, u));
  const [first, second] = words ?? [
    `u = ${kit.formatNumber(u, 2)}`,
    `v = ${kit.formatNumber(v, 2)}`,
  ];
  const style = { haloed: true, size: 3.5 };
  return [
    kit.measure(a, turn, first, { ...style, tone: 'first', shape: 'u', side: 's' }),
    kit.measure(turn, fromUv, second, { ...style, tone: 'second', shape: 'v', side: 'e' }),
  ];
}

/** A line from the point to each corner, as thick as that corner's weight. */
export function pulls(frame: Frame): kit.Marks<Vec3> {
  const solution = solved(frame);
  if (!solution) return null;
  const pull = (corner: Vec3, weight: number, tone: kit.Tone, shape: string): kit.Marks<Vec3> => [
    kit.line([solution.fromUv, corner], {
      tone,
      shape,
      haloed: true,
      dashed: weight < 0,
      size: 1 + 9 * Math.min(1, Math.max(0, weight)),
    }),
    kit.label(kit.blend(solution.fromUv, corner, 0.55), kit.formatNumber(weight, 2), {
      tone,
      shape,
      side: 'n',
    }),
  ];
  const { a, b, c } = frame.state;
  return [
    pull(a, solution.weightOfA, 'third', 'rest'),
    pull(b, solution.u, 'first', 'u'),
    pull(c, solution.v, 'second', 'v'),
  ];
}

export function edges({ state: { a, b, c } }: Frame): kit.Marks<Vec3> {
  return [
    kit.measure(a, b, 'e₁', { tone: 'first', haloed: true, shape: 'e1', size: 3, side: 's' }),
    kit.measure(a, c, 'e₂', { tone: 'second', haloed: true, shape: 'e2', size: 3, side: 'w' }),
  ];
}

/** The plane through a and c that runs parallel to the ray, drawn as far back as the eye. */
export function referencePlane(frame: Frame): kit.Marks<Vec3> {
  const solution = solved(frame);
  if (!solution) return null;
  const { a, c, eye } = frame.state;
  const back = subtract(eye, solution.fromT);
  const corners = [a, c, add(c, back), add(a, back)];
  const style = { tone: 'third', shape: 'plane' } as const;
  return [
    kit.area(corners, { ...style, opacity: 0.14 }),
    kit.outline(corners, { ...style, size: 1.25 }),
    kit.label(add(c, scale(back, 0.6)), 'reference plane', { ...style, side: 'n' }),
  ];
}

/** Both views show the triangle and `marks`. */
export function withCorners(
  frame: Frame,
  marks: kit.Marks<Vec3>,
  outsideOnly: kit.Marks<Vec3> = null,
): kit.Drawing {
  const all = [kit.cornerHandles(frame.state), marks];
  return kit.wholePick(frame, { camera: kit.onScreen(frame, all), observer: [all, outsideOnly] });
}

/** The triangle and the whole ray, without the frustum, which would hide the vectors. */
export function withRay(
  frame: Frame,
  marks: kit.Marks<Vec3>,
  outsideOnly: kit.Marks<Vec3>,
): kit.Drawing {
  const all = [kit.cornerHandles(frame.state), marks];
  return {
    camera: kit.onScreen(frame, all),
    focus: [subtract(frame.state.eye, vec3(0, 0.3, 0)), ...frame.scene.extent],
    observer: [kit.worldRay(frame), all, outsideOnly],
  };
}
