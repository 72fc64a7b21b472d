import * as THREE from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { camera, furniture, renderer, say } from './scene.js';

const knot = new THREE.TorusKnotGeometry(0.8, 0.27, 1000, 50);
const bronze = new THREE.MeshStandardMaterial({ color: 0xd9a066 });
const statue = new THREE.Mesh(knot, bronze);
statue.name = 'statue';
statue.position.y = 1.4;
statue.castShadow = true;
furniture.add(statue);

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

// #region bvh
statue.geometry.boundsTree = new MeshBVH(statue.geometry);
statue.raycast = acceleratedRaycast;
raycaster.firstHitOnly = true;
// #endregion

canvas.addEventListener('click', (event) => {
  aim(event);
  const start = performance.now();
  for (let i = 0; i < 2000; i++)
    raycaster.intersectObject(furniture);
  const ms = (performance.now() - start) / 2000;
  say(`One pick takes ${ms.toFixed(3)} ms`);
});
say('Click the statue');
