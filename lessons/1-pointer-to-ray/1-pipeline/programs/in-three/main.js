import * as THREE from 'three';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const label = document.querySelector('#label');
let clicks = 0;
say('Click to follow a vertex to its pixel');

canvas.addEventListener('click', () => {
  const shape = shapes[clicks++ % shapes.length];
  const { position } = shape.geometry.attributes;

  // Object space, then world space, then NDC.
  const p = new THREE.Vector3();
  p.fromBufferAttribute(position, 0);
  p.applyMatrix4(shape.matrixWorld);
  p.project(camera);

  const x = ((1 + p.x) / 2) * canvas.clientWidth;
  const y = ((1 - p.y) / 2) * canvas.clientHeight;
  label.style.left = `${x}px`;
  label.style.top = `${y}px`;
  label.textContent = shape.name;
  label.hidden = false;
  const pixel = [x, y].map(Math.round).join(', ');
  say(`Pixel (${pixel}), NDC z ${p.z.toFixed(2)}`);
});
