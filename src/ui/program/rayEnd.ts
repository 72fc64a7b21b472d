import { pointAt } from '../../picker/ray.ts';
import type { Vec3 } from '../../picker/vector.ts';
import type { Cast, Sight } from './messages.ts';

/** Where a ray is drawn to. One that points behind the camera is cut short, to keep the scene large. */
export function endOf({ worldRay, hits }: Cast, { reach, ndc }: Sight): Vec3 {
  return hits[0]?.worldPoint ?? pointAt(worldRay, (ndc ? 0.85 : 0.25) * reach);
}
