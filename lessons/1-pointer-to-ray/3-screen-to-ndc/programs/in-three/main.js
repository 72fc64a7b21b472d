import * as THREE from 'three';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
say('Click a shape');

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  const ndc = new THREE.Vector2(
    (2 * x) / rect.width - 1,
    1 - (2 * y) / rect.height,
  );

  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObjects(shapes);
  const name = hit ? hit.object.name : 'nothing';
  const [u, v] = [ndc.x.toFixed(2), ndc.y.toFixed(2)];
  say(`NDC (${u}, ${v}) picks: ${name}`);
});
