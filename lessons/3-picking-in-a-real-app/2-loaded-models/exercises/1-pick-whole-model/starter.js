import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import {
  addGrid,
  camera,
  furniture,
  renderer,
  scene,
  select,
} from './scene.js';

const gltf = await new GLTFLoader().loadAsync('furniture.glb');
furniture.add(...gltf.scene.children);
furniture.traverse((part) => (part.castShadow = true));
addGrid();

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObjects(scene.children);
  select(hit ? hit.object : null);
});
