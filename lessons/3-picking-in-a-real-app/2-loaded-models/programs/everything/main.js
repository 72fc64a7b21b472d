import * as THREE from 'three';
import {
  addGrid,
  addModels,
  camera,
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

canvas.addEventListener('click', (event) => {
  aim(event);
  // #region scene
  const [hit] = raycaster.intersectObjects(scene.children);
  // #endregion
  select(hit ? hit.object : null);
});
