import * as THREE from 'three';
import {
  addPlainFurniture,
  camera,
  furniture,
  renderer,
  scene,
} from './scene.js';

addPlainFurniture();

// #region own-material
for (const piece of furniture.children) {
  piece.material = piece.material.clone();
}
// #endregion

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

let hovered = null;

function setHovered(piece) {
  if (hovered) hovered.material.emissive.set(0x000000);
  hovered = piece;
  if (hovered) hovered.material.emissive.set(0xb06000);
  canvas.style.cursor = hovered ? 'pointer' : '';
}

canvas.addEventListener('pointermove', (event) => {
  setHovered(pieceAt(event));
});

renderer.setAnimationLoop((time) => {
  // Sway from side to side.
  camera.position.setFromCylindricalCoords(
    9.7,
    0.6 + 0.5 * Math.sin(time / 1500),
    5.6,
  );
  camera.lookAt(0, 0.4, 0);
  renderer.render(scene, camera);
});
