import * as THREE from 'three';
import {
  addPlainFurniture,
  addToolbar,
  camera,
  furniture,
  label,
  renderer,
  scene,
  select,
  selected,
  topOf,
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

let hovered = null;
canvas.addEventListener('pointermove', (event) => {
  hovered = pieceAt(event);
});

window.addEventListener('click', () => {
  select(hovered);
});

function placeLabel() {
  // Show the selected piece's name at its top.
}

renderer.setAnimationLoop(() => {
  renderer.render(scene, camera);
  placeLabel();
});
