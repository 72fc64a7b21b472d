import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import {
  addModels,
  addPlatform,
  camera,
  furniture,
  renderer,
} from './scene.js';

await addModels();
addPlatform();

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

const controls = new OrbitControls(camera, canvas);
controls.target.set(0, 0.4, 0);
controls.update();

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
  controls.enabled = false;
  canvas.setPointerCapture(event.pointerId);
  // #region grab
  dragPlane.setFromNormalAndCoplanarPoint(UP, hit.point);
  dragged.getWorldPosition(offset).sub(hit.point);
  // #endregion
});

canvas.addEventListener('pointermove', (event) => {
  if (!dragged) return;
  aim(event);
  // #region slide
  if (!raycaster.ray.intersectPlane(dragPlane, point)) return;
  point.add(offset);
  dragged.position.copy(dragged.parent.worldToLocal(point));
  // #endregion
});

function drop() {
  dragged = null;
  controls.enabled = true;
}
canvas.addEventListener('pointerup', drop);
canvas.addEventListener('pointercancel', drop);
