import * as THREE from 'three';
import { Picker, pointerToNdc } from 'picklab';
import { camera, furniture, renderer, say } from './scene.js';

const knot = new THREE.TorusKnotGeometry(0.8, 0.27, 1000, 50);
const bronze = new THREE.MeshStandardMaterial({ color: 0xd9a066 });
const statue = new THREE.Mesh(knot, bronze);
statue.name = 'statue';
statue.position.y = 1.4;
statue.castShadow = true;
furniture.add(statue);

const canvas = renderer.domElement;
// #region picker
const picker = new Picker();
picker.firstHitOnly = true;
picker.prepare(furniture);

function aim(event) {
  picker.setFromCamera(pointerToNdc(event, canvas), camera);
}
// #endregion

canvas.addEventListener('click', (event) => {
  aim(event);
  const start = performance.now();
  for (let i = 0; i < 2000; i++) picker.intersectObject(furniture);
  const ms = (performance.now() - start) / 2000;
  say(`One pick takes ${ms.toFixed(3)} ms`);
});
say('Click the statue');
