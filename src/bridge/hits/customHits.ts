import * as THREE from 'three';
import { canBeRead } from '../unreadable.ts';
import { isSamePlace, type Search } from './Search.ts';

/** An addon's fat line widens itself by `params.Line2`, in pixels if its own width is in pixels. */
function paramsFor(object: THREE.Object3D, { view, settings }: Search): THREE.RaycasterParameters {
  const { params, tolerance } = settings;
  const { material } = object as { material?: { worldUnits?: boolean } };
  return view && 'isLineSegments2' in object && !material?.worldUnits
    ? { Line2: { threshold: 2 * tolerance }, ...params }
    : params;
}

/** As with Raycaster, an object's own `raycast` may return false to shield its children. So does this. */
export function addCustomHits(search: Search, object: THREE.Object3D): boolean {
  const { view, shift, worldRay, isChoosy, settings: picker } = search;
  // A method that was put in place of every mesh's still reads the same arrays.
  const isUsualMesh = object.raycast === THREE.Mesh.prototype.raycast;
  if (isUsualMesh && !canBeRead(object as THREE.Mesh, view !== null)) return true;

  const { ray, far, firstHitOnly, params } = picker;
  const found = isChoosy ? [] : search.hits;
  let goesOn: boolean;
  try {
    // Lend it our ray. Its first hit may be one that we turn down, so ask for them all.
    picker.ray = ray.clone();
    picker.ray.origin.copy(worldRay.origin);
    picker.ray.direction.copy(worldRay.direction);
    Object.assign(picker, {
      far: far + shift,
      firstHitOnly: firstHitOnly && !isChoosy,
      params: paramsFor(object, search),
    });
    goesOn =
      (object as { raycast(picker: unknown, found: THREE.Intersection[]): unknown }).raycast(
        picker,
        found,
      ) !== false;
  } finally {
    Object.assign(picker, { ray, far, firstHitOnly, params });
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
