// A map's custom layer puts projection times view into `projectionMatrix`, and leaves the camera at
// the origin. The eye is then not where the camera says, so the view is taken out again.
import { invert } from '../picker/invert.ts';
import { entry, multiply, transformPoint, type Mat4 } from '../picker/matrix.ts';
import { cross, length, normalize, scale, vec3, type Vec3 } from '../picker/vector.ts';
import type { Click } from './work.ts';

const rowOf = (matrix: Mat4, row: number): Vec3 =>
  vec3(entry(matrix, row, 0), entry(matrix, row, 1), entry(matrix, row, 2));

/** The place of the real eye in the camera's own space. Null if they are the same, or there is no eye. */
function hiddenPlacement(projection: Mat4): Mat4 | null {
  // Clip w is depth, so its row points forwards. An orthographic projection has none.
  if (length(rowOf(projection, 3)) === 0) return null;
  const back = normalize(scale(rowOf(projection, 3), -1));
  // The eye is the one point whose clip x, y and w are all 0.
  const [x = 0, y = 0, z = 0, w = 1] = invert(projection).slice(8, 12);
  const eye = vec3(x / w, y / w, z / w);
  if (length(eye) < 1e-9 && back.z > 1 - 1e-12) return null;

  const up = normalize(cross(back, rowOf(projection, 0)));
  return [cross(up, back), up, back, eye].flatMap((v, i) => [v.x, v.y, v.z, i === 3 ? 1 : 0]);
}

export function unfolded(click: Click): Click {
  const placement = hiddenPlacement(click.projection);
  if (!placement) return click;
  const lensOf = (projection: Mat4): Mat4 =>
    multiply(projection, placement).map((value) => value / length(rowOf(click.projection, 3)));
  return {
    ...click,
    statedEye: transformPoint(click.worldFromView, vec3(0, 0, 0)),
    worldFromView: multiply(click.worldFromView, placement),
    staleWorldFromView: multiply(click.staleWorldFromView, placement),
    projection: lensOf(click.projection),
    staleProjection: click.staleProjection && lensOf(click.staleProjection),
    // The matrix was set by hand, so the camera's settings say nothing.
    rebuiltProjection: null,
  };
}
