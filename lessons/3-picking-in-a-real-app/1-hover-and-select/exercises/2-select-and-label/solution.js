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

canvas.addEventListener('click', (event) => {
  select(pieceAt(event));
});

function placeLabel() {
  label.hidden = !selected;
  if (!selected) return;
  const ndc = topOf(selected).project(camera);
  const x = ((1 + ndc.x) / 2) * canvas.clientWidth;
  const y = ((1 - ndc.y) / 2) * canvas.clientHeight;
  label.textContent = selected.name;
  label.style.left = `${x}px`;
  label.style.top = `${y}px`;
}

renderer.setAnimationLoop(() => {
  renderer.render(scene, camera);
  placeLabel();
});
