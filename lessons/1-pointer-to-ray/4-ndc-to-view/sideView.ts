import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { vec2, formatNumber } from '#kit/figure';
import type { Vec2 } from '#picker';

export function halfHeightAtDepthOne({ fov }: kit.PickState): number {
  return Math.tan(MathUtils.degToRad(fov / 2));
}

/** View space from the side. The diagram's x is depth, and its y is view space's y. */
export function sideView({ state, trace }: kit.Frame): kit.Diagram {
  const half = halfHeightAtDepthOne(state);
  const eye = vec2(0, 0);
  const point = vec2(1, trace.viewRay.direction.y);
  const beyond = (y: number): Vec2 => vec2(1.5, 1.5 * y);
  const view = { tone: 'view', size: 1.5 } as const;
  const angle = { tone: 'ink', shape: 'angle', size: 1.75 } as const;
  const reach = Math.max(0.55, half) + 0.22;
  const moveTo = ({ y }: Vec2): object => ({
    pixel: vec2(state.pixel.x, ((1 - MathUtils.clamp(y / half, -1, 1)) / 2) * state.size.height),
  });
  return {
    title: 'View space, from the side',
    topLeft: vec2(-0.3, reach),
    bottomRight: vec2(1.95, -reach),
    marks: [
      kit.area([eye, vec2(1, half), vec2(1, -half)], { ...view, shape: 'frustum', opacity: 0.06 }),
      [half, -half].map((y) => kit.line([eye, vec2(1, y)], { ...view, shape: 'frustum' })),
      kit.arrow(eye, vec2(1.75, 0), { tone: 'muted', size: 1.25 }),
      kit.line(kit.arc(eye, 0.36, 0, Math.atan(half)), angle),
      kit.line([vec2(1, half), vec2(1, -half)], { tone: 'ndc', shape: 'plane', size: 3 }),
      kit.line([point, beyond(point.y)], { ...view, shape: 'view-ray', dashed: true }),
      kit.arrow(eye, vec2(0.97, 0.97 * point.y), { tone: 'view', shape: 'view-ray', size: 3.5 }),
      kit.arrow(vec2(1.08, 0), vec2(1.08, half), { tone: 'ink', shape: 'half', size: 1.75 }),
      kit.dot(eye, { tone: 'view', shape: 'eye' }),
      kit.handle(point, { name: "The pointer's y", tone: 'view', moveTo }),

      kit.label(point, `y = ${formatNumber(point.y)}`, {
        tone: 'view',
        shape: 'view-ray',
        side: 'nw',
      }),
      kit.label(vec2(1.08, half), `h = ${formatNumber(half)}`, {
        tone: 'ink',
        shape: 'half',
        side: 'e',
      }),
      kit.label(vec2(1, half), 'NDC +1', { tone: 'ndc', shape: 'plane', side: 'n' }),
      kit.label(vec2(1, -half), 'NDC −1', { tone: 'ndc', shape: 'plane', side: 's' }),
      kit.label(vec2(0.3, 0.3 * half), `${formatNumber(state.fov / 2, 1)}°`, {
        ...angle,
        side: 'nw',
      }),
      kit.label(vec2(0.6, 0), 'depth 1', { tone: 'muted', side: 's' }),
      kit.label(vec2(1.75, 0), '−z', { tone: 'muted', side: 's' }),
      kit.label(eye, 'eye', { tone: 'view', shape: 'eye', side: 'w' }),
    ],
  };
}
