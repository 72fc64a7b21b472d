import * as THREE from 'three';
import { scene } from './scene.js';

export function observe() {
  const picture = scene.getObjectByName('picture');
  return {
    'The picture is at': picture?.getWorldPosition(new THREE.Vector3()).toArray() ?? 'missing',
    'It faces along': picture?.getWorldDirection(new THREE.Vector3()).toArray() ?? 'missing',
  };
}
