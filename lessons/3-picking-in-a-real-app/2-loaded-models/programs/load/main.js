import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { camera, furniture, renderer, select } from './scene.js';

// #region load
const gltf = await new GLTFLoader().loadAsync('furniture.glb');
furniture.add(...gltf.scene.children);
// #endregion
furniture.traverse((part) => (part.castShadow = true));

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
  const [hit] = raycaster.intersectObject(furniture);
  select(hit ? hit.object : null);
});
