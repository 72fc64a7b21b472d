import * as THREE from 'three';
import {
  addPlainFurniture,
  camera,
  furniture,
  renderer,
} from './scene.js';

addPlainFurniture();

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

// #region set-hovered
let hovered = null;

function setHovered(piece) {
  if (hovered) hovered.material.emissive.set(0x000000);
  hovered = piece;
  if (hovered) hovered.material.emissive.set(0xb06000);
  canvas.style.cursor = hovered ? 'pointer' : '';
}
// #endregion

canvas.addEventListener('pointermove', (event) => {
  setHovered(pieceAt(event));
});
