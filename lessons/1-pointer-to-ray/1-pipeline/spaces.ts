import * as kit from '#kit/figure';
import { entry, IDENTITY, invert, multiply, type Mat4 } from '#picker';
import { stretchBy } from '#shared/stretch.ts';

export const SPACE_ORDER = ['object', 'world', 'view', 'clip', 'ndc', 'screen'] as const;
export const SPACE_NAMES = ['Object', 'World', 'View', 'Clip', 'NDC', 'Screen'];

/** How the observer is shown each space: a matrix from world space, in the order above. */
function shownFromWorld(frame: kit.Frame): Mat4[] {
  const { viewFromWorld, projection } = frame.camera;
  const { width, height } = frame.state.size;
  // NDC's z points away from the camera. Drawing it that way keeps the scene from turning inside out.
  const ndcFromWorld = multiply(stretchBy(1, 1, -1), multiply(projection, viewFromWorld));
  return [
    invert(kit.meshNamed(frame, 'teapot').worldFromObject),
    IDENTITY,
    viewFromWorld,
    // Clip space has four axes. We draw x, y and w, with w drawn out so that the scene has room.
    multiply(
      stretchBy(0.4 * entry(projection, 0, 0), 0.4 * entry(projection, 1, 1), 1),
      viewFromWorld,
    ),
    multiply(stretchBy(3, 3, 3), ndcFromWorld),
    multiply(stretchBy((3 * width) / height, 3, 0.03), ndcFromWorld),
  ];
}

/** `position` runs from 0 (object space) to 5 (the screen), and may fall between two spaces. */
export function warpAt(frame: kit.Frame, position: number): NonNullable<kit.Drawing['warp']> {
  const matrices = shownFromWorld(frame);
  const [from = IDENTITY, to = from] = matrices.slice(Math.floor(position));
  const name = SPACE_NAMES[Math.round(position)] ?? '';
  return {
    matrix: kit.blendMatrices(from, to, position % 1),
    title: name === 'NDC' ? name : `${name} space`,
    clipped: position > 2.5,
  };
}
