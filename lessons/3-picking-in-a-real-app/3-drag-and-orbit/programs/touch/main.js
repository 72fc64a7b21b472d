import * as THREE from 'three';
import {
  addModels,
  camera,
  furniture,
  renderer,
  say,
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

function pieceOf(part) {
  let object = part;
  while (object.parent !== furniture) object = object.parent;
  return object;
}

const UP = new THREE.Vector3(0, 1, 0);
const dragPlane = new THREE.Plane();
const offset = new THREE.Vector3();
const point = new THREE.Vector3();
let dragged = null;

canvas.addEventListener('pointerdown', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  if (!hit) return;
  dragged = pieceOf(hit.object);
  canvas.setPointerCapture(event.pointerId);
  dragPlane.setFromNormalAndCoplanarPoint(UP, hit.point);
  offset.copy(dragged.position).sub(hit.point);
});

canvas.addEventListener('pointermove', (event) => {
  if (!dragged) return;
  aim(event);
  if (!raycaster.ray.intersectPlane(dragPlane, point)) return;
  dragged.position.copy(point).add(offset);
});

// #region touch
canvas.style.touchAction = 'none';

function drop(event) {
  if (dragged) say(`The drag ended with ${event.type}`);
  dragged = null;
}
canvas.addEventListener('pointerup', drop);
canvas.addEventListener('pointercancel', drop);
// #endregion
say('Drag a piece');
