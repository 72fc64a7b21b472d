import * as THREE from 'three';
import { addModels, camera, furniture, renderer, select, selected } from './scene.js';

await addModels();

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

function pieceOf(part) {
  let object = part;
  while (object.parent !== furniture) object = object.parent;
  return object;
}

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObjects(furniture.children.filter((piece) => piece.visible));
  select(hit ? pieceOf(hit.object) : null);
});

// Delete only hides a piece, so that it could be brought back.
addEventListener('keydown', ({ key }) => {
  if (key !== 'Delete' || !selected) return;
  selected.visible = false;
  select(null);
});
