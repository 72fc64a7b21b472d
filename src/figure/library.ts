// Picks a figure's scene with the package's `Picker`.
import type * as THREE from 'three';
import { askRaycaster, indexAmong, type RaySettings } from '../bridge/compare.ts';
import { Caster } from '../bridge/Caster.ts';
import type { Hit } from '../picker/intersectScene.ts';
import type { Ray } from '../picker/ray.ts';
import { vec3 } from '../picker/vector.ts';
import { worldToObjectRay } from '../picker/worldToObject.ts';
import type { Picked, Staged } from './model/scene.ts';

export type PickerSettings = RaySettings & Partial<Pick<Caster, 'visibleOnly'>>;

/** Every hit under the pointer, just as `Picker` returns them. */
export function pickerHits(
  { trace, threeCamera, objects }: Staged,
  settings: PickerSettings = {},
): THREE.Intersection[] {
  const picker = Object.assign(new Caster(), settings);
  picker.setFromCamera(trace.ndc, threeCamera);
  return picker.intersectObjects(objects);
}

/** For a figure's `pick`. Raycaster gets the same settings. */
export function pickWithLibrary(staged: Staged, settings: PickerSettings = {}): Picked {
  const { trace, threeCamera, objects } = staged;
  return {
    hit: asHit(pickerHits(staged, settings)[0], trace.worldRay, objects),
    reference: askRaycaster(trace.ndc, threeCamera, objects, settings),
  };
}

/** As a trace holds it. What is not a triangle has a `faceIndex` of −1, and 0 for its weights and normal. */
export function asHit(
  found: THREE.Intersection | undefined,
  worldRay: Ray,
  objects: readonly THREE.Object3D[],
): Hit | null {
  if (!found) return null;
  const { distance, point, face, faceIndex, barycoord, object } = found;
  return {
    t: distance,
    u: barycoord?.y ?? 0,
    v: barycoord?.z ?? 0,
    meshIndex: indexAmong(objects, object),
    faceIndex: faceIndex ?? -1,
    materialIndex: face?.materialIndex ?? 0,
    vertices: face ? [face.a, face.b, face.c] : [-1, -1, -1],
    objectNormal: face ? vec3(face.normal.x, face.normal.y, face.normal.z) : vec3(0, 0, 0),
    objectRay: worldToObjectRay(worldRay, object.matrixWorld.elements),
    worldPoint: vec3(point.x, point.y, point.z),
  };
}
