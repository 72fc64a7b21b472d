// The figure's pick, worked again with another API's matrices.
import type { Frame } from '#kit/figure';
import { IDENTITY, invert, nearestHit, transformPoint, vec3, type Ray, type Vec3 } from '#picker';
import { inAxesOf, placementIn, projectionIn, type Api } from '#shared/apis.ts';
import { direct3dRay } from './direct3d.ts';

/** The classic recipe's ray for a model with this world matrix, in Direct3D's axes. */
export function recipeRay({ state, camera }: Frame, worldFromObject = IDENTITY): Ray {
  return direct3dRay(state.pixel, state.size, {
    world: placementIn('direct3d', worldFromObject),
    view: placementIn('direct3d', camera.viewFromWorld),
    projection: projectionIn('direct3d', camera.projection),
  });
}

export function mirrored({ origin, direction }: Ray): Ray {
  return { origin: inAxesOf('direct3d', origin), direction: inAxesOf('direct3d', direction) };
}

/** In three.js's view space. */
export function unprojectIn(api: Api, { camera, trace: { ndc } }: Frame, ndcDepth: number): Vec3 {
  const viewFromClip = invert(projectionIn(api, camera.projection));
  return inAxesOf(api, transformPoint(viewFromClip, vec3(ndc.x, ndc.y, ndcDepth)));
}

export function recipeT(frame: Frame): number | null {
  return nearestHit(mirrored(recipeRay(frame)), frame.meshes)?.t ?? null;
}
