import * as THREE from 'three';
import {
  addModels,
  camera,
  furniture,
  renderer,
  select,
} from './scene.js';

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

// #region piece-of
function pieceOf(part) {
  let object = part;
  while (object.parent !== furniture) object = object.parent;
  return object;
}
// #endregion

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  select(hit ? pieceOf(hit.object) : null);
});
