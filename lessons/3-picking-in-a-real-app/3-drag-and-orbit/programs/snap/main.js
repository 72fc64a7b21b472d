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
  const [hit] = raycaster.intersectObjects(walls);
  if (!hit) return;
  // #region snap
  const STEP = 0.5;
  const place = hit.point.clone();
  place.divideScalar(STEP).round().multiplyScalar(STEP);
  // #endregion
  const toWorld = new THREE.Matrix3().getNormalMatrix(
    hit.object.matrixWorld,
  );
  const normal = hit.face.normal.clone().applyNormalMatrix(toWorld);
  picture.position.copy(place).addScaledVector(normal, 0.06);
  picture.lookAt(picture.position.clone().add(normal));
});
