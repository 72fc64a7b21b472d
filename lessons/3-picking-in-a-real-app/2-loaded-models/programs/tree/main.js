import * as THREE from 'three';
import {
  addModels,
  camera,
  furniture,
  renderer,
  say,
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

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  if (!hit) return;
  select(hit.object);
  // #region ancestors
  const names = [hit.object.name];
  hit.object.traverseAncestors((parent) =>
    names.push(parent.name || 'the scene'),
  );
  say(names.join(' → '));
  // #endregion
});
say('Click a cushion, then an arm of the sofa');
