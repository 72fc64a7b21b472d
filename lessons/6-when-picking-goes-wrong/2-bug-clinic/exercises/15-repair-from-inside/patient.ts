import { showAtT, worldRayOf, type Situation } from '#kit/exercise';
import { intersectMesh, normalToWorld, WHOLE_RAY } from '#picker';
import { closeProbes, definePatient } from '../../clinic/patient.ts';
import { inStoreRoom, storeRoomMeshes } from '../../scenes/storeRoom.ts';
import { firstSeen } from './starter.ts';

/** Every triangle on the ray, whichever way it faces, nearest first. */
function crossingsIn(situation: Situation): Parameters<typeof firstSeen>[1] {
  const worldRay = worldRayOf(situation);
  return storeRoomMeshes('crate', situation)
    .flatMap((mesh) => {
      const spans = mesh.spans.map((span) => ({ ...span, side: 'both' as const }));
      return intersectMesh(worldRay, { ...mesh, spans }, WHOLE_RAY).map(({ t, objectNormal }) => ({
        t,
        normal: normalToWorld(objectNormal, mesh.worldFromObject),
        isDoubleSided: mesh.spans.some(({ side }) => side === 'both'),
      }));
    })
    .sort((first, second) => first.t - second.t);
}

export default definePatient({
  id: 'repair-from-inside',
  name: 'Hollow things',
  situation: { ...inStoreRoom('crate'), pixel: { x: 145, y: 235 } },
  starter: firstSeen,
  given: null,
  argumentsFor: (situation) => [worldRayOf(situation).direction, crossingsIn(situation)],
  show: (t, situation) => showAtT(worldRayOf(situation), t),
  probes: closeProbes,
});
