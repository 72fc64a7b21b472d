import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import {
  addModels,
  camera,
  furniture,
  renderer,
  scene,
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

const controls = new OrbitControls(camera, canvas);
controls.target.set(0, 0.4, 0);
controls.update();

// #region gizmo
const gizmo = new TransformControls(camera, canvas);
gizmo.showY = false;
gizmo.translationSnap = 0.25;
scene.add(gizmo.getHelper());
gizmo.addEventListener('dragging-changed', ({ value }) => {
  controls.enabled = !value;
});
gizmo.attach(furniture.getObjectByName('table'));
// #endregion

const TOLERANCE = 5; // CSS pixels
let press = null;

canvas.addEventListener('pointerdown', (event) => {
  press = { x: event.clientX, y: event.clientY, isDrag: false };
});
canvas.addEventListener('pointermove', (event) => {
  if (!press) return;
  const dx = event.clientX - press.x;
  const dy = event.clientY - press.y;
  if (Math.hypot(dx, dy) > TOLERANCE) press.isDrag = true;
});
canvas.addEventListener('click', (event) => {
  if (press?.isDrag) return;
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  if (hit) gizmo.attach(pieceOf(hit.object));
  else gizmo.detach();
});
