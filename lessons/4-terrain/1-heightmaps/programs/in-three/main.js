import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  scene,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const N = 33;
const bytes = new Uint8Array(N * N).map((_, index) => {
  const [i, j] = [Math.floor(index / N), index % N];
  return 128 - 127 * Math.sin(i / 4) * Math.cos(j / 4);
});

const grid = new THREE.PlaneGeometry(
  4,
  4,
  N - 1,
  N - 1,
);
grid.rotateX(-Math.PI / 2);
for (const [index, byte] of bytes.entries())
  grid.attributes.position.setY(index, byte * 0.004);
grid.computeVertexNormals();
const land = new THREE.Mesh(grid, shapes[3].material);
land.name = 'ground';
scene.remove(...shapes).add(land);
say('Click the ground to read its byte');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObject(land);
  if (!hit) return say('The ground is missed');
  const i = Math.round((1 - hit.uv.y) * (N - 1));
  const j = Math.round(hit.uv.x * (N - 1));
  say(
    `Row ${i}, column ${j}: byte ${bytes[i * N + j]}`,
  );
});
