// What a browser and a camera would hand to a picker, in a given situation.
import { stagesOf, type Situation } from '#kit/exercise';
import { invert, multiply, type Mat4, type Size, type Vec2 } from '#picker';

/** The picture's top left corner, in client coordinates. */
export interface Corner {
  readonly left: number;
  readonly top: number;
}

export type Rect = Corner & Size;

export const AT_WINDOW_CORNER: Corner = { left: 0, top: 0 };

export function clientOf({ pixel }: Situation, { left, top }: Corner): Vec2 {
  return { x: left + pixel.x, y: top + pixel.y };
}

export function rectOf({ size }: Situation, { left, top }: Corner): Rect {
  return { left, top, ...size };
}

/** The pointer's NDC, and the one matrix that undoes both the projection and the view. */
export function unprojectionOf(situation: Situation): [ndc: Vec2, worldFromClip: Mat4] {
  const { ndc, projection, worldFromView } = stagesOf(situation);
  return [ndc, multiply(worldFromView, invert(projection))];
}
