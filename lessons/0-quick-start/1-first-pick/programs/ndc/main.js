import * as THREE from 'three';
import { renderer, say } from './scene.js';

const canvas = renderer.domElement;
say('Click the centre, and then the corners');

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  const ndc = new THREE.Vector2(
    (2 * x) / rect.width - 1,
    1 - (2 * y) / rect.height,
  );
  say(`NDC (${ndc.x.toFixed(2)}, ${ndc.y.toFixed(2)})`);
});
