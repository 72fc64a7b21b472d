import * as THREE from 'three';
import {
  addPlainFurniture,
  camera,
  furniture,
  renderer,
  say,
  scene,
} from './scene.js';

addPlainFurniture();

for (const piece of furniture.children) {
  piece.material = piece.material.clone();
}

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

function pieceAt(event) {
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  return hit ? hit.object : null;
}

let hovered = null;

function setHovered(piece) {
  if (hovered) hovered.material.emissive.set(0x000000);
  hovered = piece;
  if (hovered) hovered.material.emissive.set(0xb06000);
  canvas.style.cursor = hovered ? 'pointer' : '';
}

let lastMove = null;
canvas.addEventListener('pointermove', (event) => {
  lastMove = event;
});
canvas.addEventListener('pointerleave', () => {
  lastMove = null;
});

const startX = camera.position.x;

renderer.setAnimationLoop((time) => {
  // #region update
  camera.position.x = startX + Math.sin(time / 700);
  camera.updateMatrixWorld();
  setHovered(lastMove ? pieceAt(lastMove) : null);
  renderer.render(scene, camera);
  // #endregion
  if (!lastMove) return;
  const { origin } = raycaster.ray;
  const lag = origin.distanceTo(camera.position);
  say(`The ray began ${lag.toFixed(3)} from the camera`);
});
say('Point at the room');
