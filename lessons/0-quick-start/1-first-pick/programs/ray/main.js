import * as THREE from 'three';
import { camera, renderer, say } from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
say('Click the canvas');

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  const ndc = new THREE.Vector2(
    (2 * x) / rect.width - 1,
    1 - (2 * y) / rect.height,
  );
  raycaster.setFromCamera(ndc, camera);

  const { x: dx, y: dy, z: dz } = raycaster.ray.direction;
  const rounded = [dx, dy, dz].map((d) => d.toFixed(2));
  say(`The ray's direction is (${rounded.join(', ')})`);
  // Cast it at nothing, so that the view from outside shows it.
  raycaster.intersectObjects([]);
});
