import * as THREE from 'three';
import { camera, furniture, renderer, say } from './scene.js';

const canvas = renderer.domElement;
for (const x of [-2, 0, 2]) {
  const material = new THREE.MeshStandardMaterial();
  const cube = new THREE.Mesh(new THREE.BoxGeometry(), material);
  cube.position.set(x, 0.5, 0);
  cube.name = 'a cube';
  furniture.add(cube);
}

const raycaster = new THREE.Raycaster();
canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObject(furniture);
  hit?.object.material.color.set('orange');
  say(`You clicked ${hit?.object.name ?? 'nothing'}`);
});
