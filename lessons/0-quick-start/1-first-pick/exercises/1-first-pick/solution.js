import * as THREE from 'three';
import { camera, renderer, shapes } from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  const ndc = new THREE.Vector2(
    (2 * x) / rect.width - 1,
    1 - (2 * y) / rect.height,
  );
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObjects(shapes);
  if (hit) hit.object.material.color.set(0xff0000);
});
