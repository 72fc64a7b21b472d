import type * as THREE from 'three';
import { isSamePlace, type Search } from './Search.ts';

/** As with Raycaster, an object's own `raycast` may return false to shield its children. So does this. */
export function addCustomHits(search: Search, object: THREE.Object3D): boolean {
  const { view, shift, worldRay, isChoosy, settings: picker } = search;
  const { ray, far, firstHitOnly } = picker;
  const found = isChoosy ? [] : search.hits;
  let goesOn: boolean;
  try {
    // Lend it our ray. Its first hit may be one that we turn down, so ask for them all.
    picker.ray = ray.clone();
    picker.ray.origin.copy(worldRay.origin);
    picker.ray.direction.copy(worldRay.direction);
    Object.assign(picker, { far: far + shift, firstHitOnly: firstHitOnly && !isChoosy });
    goesOn =
      (object as { raycast(picker: unknown, found: THREE.Intersection[]): unknown }).raycast(
        picker,
        found,
      ) !== false;
  } finally {
    Object.assign(picker, { ray, far, firstHitOnly });
  }
  if (!isChoosy) return goesOn;

  for (const hit of found) hit.distance -= shift;
  const drawn = found.filter((hit) => search.keeps(hit, hit.face?.materialIndex));
  const repeats = (hit: THREE.Intersection, other: THREE.Intersection): boolean =>
    Boolean(view && hit.face) &&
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
