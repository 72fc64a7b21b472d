import * as THREE from 'three';
import { renderer, say, shapes } from './scene.js';

const box = shapes[3];
box.matrixAutoUpdate = false;
const move = new THREE.Matrix4();
move.makeTranslation(1.2, 0.7, -1);
const turn = new THREE.Matrix4();
let degrees = 0;

function place() {
  turn.makeRotationY((degrees * Math.PI) / 180);
  box.matrix.copy(move).multiply(turn);
  box.matrixWorldNeedsUpdate = true;

  const origin = new THREE.Vector3(0, 0, 0);
  origin.applyMatrix4(box.matrix);
  const at = origin.toArray().map((n) => n.toFixed(1));
  say(`Turned ${degrees}°, at (${at.join(', ')})`);
}

place();
renderer.domElement.addEventListener('click', () => {
  degrees += 30;
  place();
});
