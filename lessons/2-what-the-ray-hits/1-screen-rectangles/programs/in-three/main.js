import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const frame = document.querySelector('#label');
say('Click a shape, and then just beside it');

function rectangleOf(shape) {
  const box = new THREE.Box3().setFromObject(shape);
  const corners = [];
  for (const x of [box.min.x, box.max.x])
    for (const y of [box.min.y, box.max.y])
      for (const z of [box.min.z, box.max.z])
        corners.push(new THREE.Vector3(x, y, z));
  for (const p of corners) p.project(camera);
  return new THREE.Box2().setFromPoints(corners);
}

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  const picked = shapes.find((shape) =>
    rectangleOf(shape).containsPoint(ndc),
  );
  say(`By rectangles: ${picked?.name ?? 'nothing'}`);
  frame.hidden = !picked;
  if (!picked) return;
  const { min, max } = rectangleOf(picked);
  frame.style.cssText = `translate: none;
    background: none; outline: 2px solid tomato;
    inset: ${50 - 50 * max.y}% ${50 - 50 * max.x}%
      ${50 + 50 * min.y}% ${50 + 50 * min.x}%`;
});
