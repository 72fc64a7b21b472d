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
const dot = new THREE.Mesh(
  new THREE.SphereGeometry(0.08),
  new THREE.MeshStandardMaterial({ color: 'tomato' }),
);
say('Click the centre, then a corner');

// A click event would round the position.
canvas.addEventListener('pointerdown', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObjects(shapes);

  // After a miss, any point of the ray will do.
  if (hit) dot.position.copy(hit.point);
  else raycaster.ray.at(5, dot.position);
  scene.add(dot);

  const p = dot.position.clone().project(camera);
  const x = ((1 + p.x) / 2) * canvas.clientWidth;
  const y = ((1 - p.y) / 2) * canvas.clientHeight;
  const error = [x - event.offsetX, y - event.offsetY];
  say(
    `Error: (${error.map(Math.round).join(', ')}) px`,
  );
});
