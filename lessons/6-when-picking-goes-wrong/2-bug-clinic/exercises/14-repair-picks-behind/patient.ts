import { nearestHit, pointAt, transformPoint } from '#picker';
import { worldRayOf, type Situation } from '#kit/exercise';
import { closeProbes, definePatient } from '../../clinic/patient.ts';
import { inStoreRoom, storeRoomMeshes } from '../../scenes/storeRoom.ts';
import { nearest } from './starter.ts';

/** The ray's first hit on each model that it meets. */
function hitsIn(situation: Situation): Parameters<typeof nearest>[1] {
  const worldRay = worldRayOf(situation);
  return storeRoomMeshes('parcel', situation).flatMap((mesh) => {
    const hit = nearestHit(worldRay, [mesh]);
    return hit
      ? { objectPoint: pointAt(hit.objectRay, hit.t), worldFromObject: mesh.worldFromObject }
      : [];
  });
}

export default definePatient({
  id: 'repair-picks-behind',
  name: 'Picks behind',
  situation: { ...inStoreRoom('parcel'), pixel: { x: 436, y: 240 } },
  starter: nearest,
  given: null,
  argumentsFor: (situation) => [situation.eye, hitsIn(situation)],
  show(found, situation) {
    const hit = found && hitsIn(situation)[found.index];
    return {
      worldRay: worldRayOf(situation),
      hit: hit ? { worldPoint: transformPoint(hit.worldFromObject, hit.objectPoint) } : null,
    };
  },
  probes: closeProbes,
});
