// What the method picks, and how the figure shows it.
import * as kit from '#kit/figure';
import { vec2 } from '#kit/figure';
import { pickByRectangles, rectangleAround, type Vec2, type Vec3 } from '#picker';
import { minOfThree } from './exercises/2-min-of-three/starter.ts';
import { candidatesOf, type Candidate } from './method.ts';
import type { Frame } from './state.ts';
import { cornersOf } from './wasteDiagram.ts';

export const pickedOf = kit.perFrame((frame: Frame): Candidate | null => {
  const { skipsBehind, usesFaultyMin } = frame.state;
  const lost = usesFaultyMin ? tiedOf(frame) : [];
  const candidates = candidatesOf(frame).filter(
    (candidate) => !(skipsBehind && candidate.reachesBehind) && !lost.includes(candidate),
  );
  return pickByRectangles(frame.state.pixel, candidates);
});

/** The classic feedback: a red frame of 2 px around the rectangle, and a green dot on the click. */
export function feedback(frame: Frame): kit.Marks<Vec2> {
  const { pixel, drawsCursor } = frame.state;
  const picked = pickedOf(frame);
  return [
    picked && [
      kit.area([picked.a, picked.b, picked.c], { tone: 'ink', shape: 'triangle', opacity: 0.14 }),
      kit.outline([picked.a, picked.b, picked.c], { tone: 'ink', shape: 'triangle', size: 1.25 }),
      kit.outline(cornersOf(rectangleAround(picked)), {
        tone: 'wrong',
        shape: 'rectangle',
        size: 2,
      }),
    ],
    drawsCursor && kit.drawnCursor(pixel),
    kit.dot(pixel, { tone: 'world', shape: 'click', size: 5 }),
  ];
}

export function bothViews(
  frame: Frame,
  camera: kit.Marks<Vec2> = null,
  observer: kit.Marks<Vec3> = null,
): kit.Drawing {
  const picked = pickedOf(frame);
  const triangle = picked && kit.hitTriangle(frame, picked);
  const style = { tone: 'wrong', shape: 'rectangle' } as const;
  return kit.wholePick(frame, {
    camera: [camera, feedback(frame)],
    observer: [
      triangle && kit.outline(triangle, { tone: 'ink', shape: 'triangle', size: 2 }),
      triangle?.[0]
        ? kit.label(triangle[0], `picked: ${kit.nameOfHit(frame, picked)}`, { ...style, side: 'n' })
        : null,
      observer,
    ],
  });
}

/** Under the figure, this method's pick stands beside those of the two rays. */
export function threePicks(frame: Frame): Record<string, string> {
  return {
    Rectangles: kit.nameOfHit(frame, pickedOf(frame)),
    'Our ray': kit.nameOfHit(frame, frame.trace.hit),
    Raycaster: kit.nameOfHit(frame, frame.reference.hit),
  };
}

export function outlinesOf(candidates: readonly Candidate[], style: kit.Style): kit.Marks<Vec2> {
  return candidates.map((candidate) => kit.outline(cornersOf(rectangleAround(candidate)), style));
}

/** The block's triangles for which the faulty `minOfThree` finds no top. */
export function tiedOf(frame: Frame): Candidate[] {
  return candidatesOf(frame).filter(
    ({ a, b, c, meshIndex }) => meshIndex === 0 && minOfThree(a.y, b.y, c.y) === undefined,
  );
}

/** The four comparisons, as lines from the click to each side of the rectangle that holds it. */
export function comparisons(frame: Frame): kit.Marks<Vec2> {
  const picked = pickedOf(frame);
  if (!picked) return null;
  const { min, max } = rectangleAround(picked);
  const { x, y } = frame.state.pixel;
  const style = { tone: 'world', shape: 'click', size: 2, dashed: true, haloed: true } as const;
  return [
    kit.line([vec2(min.x, y), vec2(max.x, y)], style),
    kit.line([vec2(x, min.y), vec2(x, max.y)], style),
  ];
}
