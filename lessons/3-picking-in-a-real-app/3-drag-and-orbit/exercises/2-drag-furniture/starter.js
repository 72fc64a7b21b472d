import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { addModels, camera, furniture, renderer } from './scene.js';

await addModels();

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

function pieceOf(part) {
  let object = part;
  while (object.parent !== furniture) object = object.parent;
  return object;
}

const controls = new OrbitControls(camera, canvas);
controls.target.set(0, 0.4, 0);
controls.update();

const UP = new THREE.Vector3(0, 1, 0);
const floorPlane = new THREE.Plane(UP, 0);
let dragged = null;

canvas.addEventListener('pointerdown', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(furniture);
  if (hit) dragged = pieceOf(hit.object);
});
canvas.addEventListener('pointermove', (event) => {
  if (!dragged) return;
  aim(event);
  raycaster.ray.intersectPlane(floorPlane, dragged.position);
});
canvas.addEventListener('pointerup', () => {
  dragged = null;
});
