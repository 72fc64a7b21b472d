// A three.js camera holds its lens three times: as settings, as a matrix, and as that matrix's inverse.
// The picture is drawn with the matrix, so a pick that uses one of the others is wrong if they differ.
import { invert } from '../picker/invert.ts';
import type { Mat4 } from '../picker/matrix.ts';
import { ndcToViewRay } from '../picker/ndcToView.ts';
import { pointAt } from '../picker/ray.ts';
import { distance, length, type Vec2 } from '../picker/vector.ts';
import type { Click } from './work.ts';

const CORNERS: readonly Vec2[] = [
  { x: -1, y: -1 },
  { x: 1, y: 1 },
];

/** Near and far may differ, since they move no ray. */
function haveSameRays(first: Mat4, second: Mat4): boolean {
  return CORNERS.every((ndc) => {
    const ours = pointAt(ndcToViewRay(ndc, first), 1);
    return distance(ours, pointAt(ndcToViewRay(ndc, second), 1)) <= 1e-4 * length(ours);
  });
}

export function otherProjections(
  projection: Mat4,
  inverse: Mat4 | null,
  rebuilt: Mat4 | null,
): Pick<Click, 'staleProjection' | 'rebuiltProjection'> {
  const ifDifferent = (other: Mat4 | null): Mat4 | null =>
    other && !haveSameRays(projection, other) ? other : null;
  const staleProjection = ifDifferent(inverse && invert(inverse));
  // A stale inverse shows that the matrix was set by hand, and rebuilding it would undo that.
  return { staleProjection, rebuiltProjection: staleProjection ? null : ifDifferent(rebuilt) };
}
