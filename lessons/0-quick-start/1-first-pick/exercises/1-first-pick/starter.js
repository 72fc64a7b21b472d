import * as THREE from 'three';
import { camera, renderer, shapes } from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

canvas.addEventListener('click', (event) => {
  // 1. Find the click's pixel on the canvas.
  // 2. Turn that pixel into NDC.
  // 3. Set the ray from the camera.
  // 4. Make the nearest shape that it hits red.
});
