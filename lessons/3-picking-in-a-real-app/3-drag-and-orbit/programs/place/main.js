import * as THREE from 'three';
import { addPicture, camera, renderer, walls } from './scene.js';

const picture = addPicture();

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

canvas.addEventListener('pointermove', (event) => {
  aim(event);
  // #region place
  const [hit] = raycaster.intersectObjects(walls);
  if (hit) picture.position.copy(hit.point);
  // #endregion
});
