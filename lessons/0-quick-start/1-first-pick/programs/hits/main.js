import * as THREE from 'three';
import { camera, renderer, say, shapes } from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
say('Click the top half of the blue ball');

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  const ndc = new THREE.Vector2(
    (2 * x) / rect.width - 1,
    1 - (2 * y) / rect.height,
  );
  raycaster.setFromCamera(ndc, camera);

  const hits = raycaster.intersectObjects(shapes);
  const names = hits.map((hit) => hit.object.name);
  say(`Hits: ${names.join(', then ') || 'none'}`);
  console.log(hits[0]?.point);
});
