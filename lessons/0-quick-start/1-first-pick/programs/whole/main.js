import * as THREE from 'three';
import { camera, renderer, shapes } from './scene.js';

// #region listen
const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  // #endregion
  // #region ndc
  const ndc = new THREE.Vector2(
    (2 * x) / rect.width - 1,
    1 - (2 * y) / rect.height,
  );
  // #endregion
  // #region ray
  raycaster.setFromCamera(ndc, camera);
  // #endregion
  // #region hit
  const [hit] = raycaster.intersectObjects(shapes);
  if (hit) hit.object.material.color.set(0xff0000);
  // #endregion
});
