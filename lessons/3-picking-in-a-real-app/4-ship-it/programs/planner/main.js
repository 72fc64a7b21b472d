import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Picker, pointerToNdc } from 'picklab';
import {
  addModels,
  camera,
  furniture,
  renderer,
  scene,
  select,
} from './scene.js';

await addModels();

const canvas = renderer.domElement;
const controls = new OrbitControls(camera, canvas);
controls.target.set(0, 0.4, 0);
controls.update();

// ---- Picking

const picker = new Picker();
picker.firstHitOnly = picker.visibleOnly = true;
picker.prepare(furniture);

function aim(event) {
  picker.setFromCamera(pointerToNdc(event, canvas), camera);
}

/** The piece under the pointer, and the point on it. */
function pick(event) {
  aim(event);
  const [hit] = picker.intersectObject(furniture);
  if (!hit) return null;
  let piece = hit.object;
  while (piece.parent !== furniture) piece = piece.parent;
  return { piece, point: hit.point };
}

// ---- Hovering

furniture.traverse((part) => {
  if (part.isMesh) part.material = part.material.clone();
});

function setGlow(piece, color) {
  piece?.traverse((part) => part.material?.emissive.set(color));
}

let lastMove = null;
let hovered = null;

function updateHover() {
  const piece = press?.piece ?? (lastMove && pick(lastMove)?.piece);
  if (piece === hovered) return;
  setGlow(hovered, 0x000000);
  hovered = piece;
  setGlow(hovered, 0x905000);
  canvas.style.cursor = hovered ? 'pointer' : '';
}

// ---- Selecting and dragging

const TOLERANCE = 5; // CSS pixels
const UP = new THREE.Vector3(0, 1, 0);
const dragPlane = new THREE.Plane();
const offset = new THREE.Vector3();
const point = new THREE.Vector3();
let press = null;

canvas.addEventListener('pointerdown', (event) => {
  if (press || event.button !== 0) return;
  const found = pick(event);
  press = { event, piece: found?.piece, isDrag: false };
  canvas.setPointerCapture(event.pointerId);
  if (!found) return;
  controls.enabled = false;
  dragPlane.setFromNormalAndCoplanarPoint(UP, found.point);
  found.piece.getWorldPosition(offset).sub(found.point);
});

canvas.addEventListener('pointermove', (event) => {
  lastMove = event;
  // A second finger must not take over the first one's drag.
  if (event.pointerId !== press?.event.pointerId) return;
  const dx = event.clientX - press.event.clientX;
  const dy = event.clientY - press.event.clientY;
  if (Math.hypot(dx, dy) > TOLERANCE) press.isDrag = true;

  const { piece, isDrag } = press;
  if (!piece || !isDrag) return;
  aim(event);
  if (!picker.ray.intersectPlane(dragPlane, point)) return;
  piece.position.copy(piece.parent.worldToLocal(point.add(offset)));
});

function endPress(event) {
  if (event.pointerId !== press?.event.pointerId) return;
  if (event.type === 'pointerup' && !press.isDrag)
    select(press.piece);
  press = null;
  controls.enabled = true;
}
canvas.addEventListener('pointerup', endPress);
canvas.addEventListener('pointercancel', endPress);
canvas.addEventListener('pointerleave', () => (lastMove = null));

renderer.setAnimationLoop(() => {
  camera.updateMatrixWorld();
  updateHover();
  renderer.render(scene, camera);
});
