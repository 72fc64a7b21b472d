import * as THREE from 'three';
import { invert } from '../../picker/invert.ts';
import { entry, transformPoint } from '../../picker/matrix.ts';
import { pointAt, transformRay } from '../../picker/ray.ts';
import { readCamera } from '../readCamera.ts';
import type { Search } from './Search.ts';

/** A sprite is a rectangle that faces the camera. So in view space it lies in a plane of constant z. */
export function addSpriteHits(search: Search, sprite: THREE.Sprite): void {
  const { camera } = search.settings;
  if (!camera)
    throw new TypeError(
      'Picker: a sprite faces the camera, so call setFromCamera, or set picker.camera.',
    );
  const { projection, worldFromView } = readCamera(camera);
  const viewFromWorld = invert(worldFromView);
  const viewRay = transformRay(viewFromWorld, search.worldRay);
  const anchor = transformPoint(
    viewFromWorld,
    new THREE.Vector3().setFromMatrixPosition(sprite.matrixWorld),
  );
  const t = (anchor.z - viewRay.origin.z) / viewRay.direction.z;

  // Without attenuation it keeps its size on screen, so under perspective it grows with depth.
  const { material, center } = sprite;
  const size = new THREE.Vector3().setFromMatrixScale(sprite.matrixWorld);
  if (!material.sizeAttenuation && entry(projection, 3, 2) !== 0) size.multiplyScalar(-anchor.z);

  // Undo its turn, its size and its centre. What is left are its texture coordinates.
  const uv = new THREE.Vector2()
    .subVectors(pointAt(viewRay, t), anchor)
    .rotateAround(new THREE.Vector2(), -material.rotation)
    .divide(size)
    .add(center);
  const isInside = uv.x >= 0 && uv.x <= 1 && uv.y >= 0 && uv.y <= 1;
  if (!(isInside && t >= search.near && t <= search.farFor(sprite))) return;
  const hit = {
    distance: t - search.shift,
    point: search.pointAt(t),
    uv,
    face: null,
    object: sprite,
  };
  if (search.keeps(hit)) search.add(hit);
}
