import type * as THREE from 'three';
import { isSamePlace, type Search } from './Search.ts';

/** What an object's own `raycast` reads, and we may need to change for it. */
interface Caster {
  ray: THREE.Ray;
  far: number;
  firstHitOnly: boolean;
}

/** As with Raycaster, an object's own `raycast` may return false to shield its children. So does this. */
export function addCustomHits(search: Search, object: THREE.Object3D, picker: Caster): boolean {
  const { view, shift, worldRay } = search;
  const { ray, far, firstHitOnly } = picker;
  const found = view ? [] : search.hits;
  let goesOn: boolean;
  try {
    // Lend it our ray. Its first hit may be one that is not drawn, so ask for them all.
    picker.ray = ray.clone();
    picker.ray.origin.copy(worldRay.origin);
    picker.ray.direction.copy(worldRay.direction);
    Object.assign(picker, { far: far + shift, firstHitOnly: firstHitOnly && !view });
    goesOn =
      (object as { raycast(picker: unknown, found: THREE.Intersection[]): unknown }).raycast(
        picker,
        found,
      ) !== false;
  } finally {
    Object.assign(picker, { ray, far, firstHitOnly });
  }
  if (!view) return goesOn;

  const drawn = found.filter(({ point, object, face }) =>
    view.draws(point, object, face?.materialIndex ?? 0),
  );
  const repeats = (hit: THREE.Intersection, other: THREE.Intersection): boolean =>
    Boolean(hit.face) &&
    hit.object === other.object &&
    hit.instanceId === other.instanceId &&
    hit.batchId === other.batchId &&
    isSamePlace(hit.distance, other.distance);
  for (const hit of drawn.filter(
    (each, i) => !drawn.slice(0, i).some((earlier) => repeats(each, earlier)),
  ))
    search.add(hit);
  return goesOn;
}
