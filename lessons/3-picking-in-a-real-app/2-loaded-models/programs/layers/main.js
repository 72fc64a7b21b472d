import * as THREE from 'three';
import {
  addGrid,
  addModels,
  camera,
  furniture,
  renderer,
  scene,
  select,
} from './scene.js';

await addModels();
addGrid();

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

// #region layers
const PICKABLE = 1;
furniture.traverse((part) => part.layers.enable(PICKABLE));
raycaster.layers.set(PICKABLE);
// #endregion

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(scene);
  select(hit ? pieceOf(hit.object) : null);
});
