import * as THREE from 'three';
import {
  addPlainFurniture,
  addToolbar,
  camera,
  furniture,
  renderer,
  scene,
} from './scene.js';

addPlainFurniture();
addToolbar();

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

function pieceAt(event) {
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  return hit ? hit.object : null;
}

canvas.addEventListener('pointermove', (event) => {
  const piece = pieceAt(event);
  if (piece) piece.material.emissive.set(0xb06000);
});

renderer.setAnimationLoop(() => {
  renderer.render(scene, camera);
});
