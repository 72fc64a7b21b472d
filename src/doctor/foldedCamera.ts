// With a map layer's camera, the eye is not where the camera says. So the doctor takes the view out of the projection.
import { foldedFromView, rowOf, viewpointOf } from '../picker/foldedView.ts';
import { multiply, transformPoint, type Mat4 } from '../picker/matrix.ts';
import { length, vec3 } from '../picker/vector.ts';
import type { Click } from './work.ts';

/** The place of the real eye in the camera's own space. Null if they are the same, or there is no eye. */
function hiddenPlacement(projection: Mat4): Mat4 | null {
  // An orthographic projection has no eye.
  if (length(rowOf(projection, 3)) === 0) return null;
  const viewpoint = viewpointOf(projection);
  const isUsual = length(viewpoint.eye) < 1e-9 && -viewpoint.forward.z > 1 - 1e-12;
  return isUsual ? null : foldedFromView(projection, viewpoint);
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
