import * as THREE from 'three';
import { camera, scene } from './scene.js';

const FIRST_EYE = camera.position.clone();

function placeOf(name) {
  const piece = scene.getObjectByName(name);
  return piece ? piece.getWorldPosition(new THREE.Vector3()).toArray() : 'missing';
}

export const observe = () => ({
  'The table is at': placeOf('table'),
  'The lamp is at': placeOf('lamp'),
  Camera: camera.position.distanceTo(FIRST_EYE) > 0.3 ? 'has turned' : 'has not moved',
});
