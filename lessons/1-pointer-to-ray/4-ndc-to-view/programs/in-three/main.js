import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  scene,
} from './scene.js';

const canvas = renderer.domElement;
const dot = new THREE.Mesh(
  new THREE.SphereGeometry(0.08),
  new THREE.MeshStandardMaterial({ color: 'tomato' }),
);
scene.add(camera);
say('Click anywhere on the canvas');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  const undo = camera.projectionMatrixInverse;
  const d = new THREE.Vector3(ndc.x, ndc.y, 0.5);
  d.applyMatrix4(undo).normalize();

  // Attached to the camera, it is in view space.
  camera.add(dot);
  dot.position.copy(d).multiplyScalar(5);
  const parts = d.toArray().map((n) => n.toFixed(2));
  say(`View direction (${parts.join(', ')})`);
});
