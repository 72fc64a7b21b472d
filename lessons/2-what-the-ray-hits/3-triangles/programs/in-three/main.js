import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  scene,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const geometry = new THREE.BufferGeometry();
geometry.setFromPoints([
  new THREE.Vector3(-2, 0.1, 0.5), // a
  new THREE.Vector3(2, 0.1, 0.5), // b
  new THREE.Vector3(0, 2.2, -0.5), // c
]);
geometry.computeVertexNormals();
const mesh = new THREE.Mesh(
  geometry,
  shapes[1].material,
);
mesh.name = 'triangle';
const dot = new THREE.Mesh(
  new THREE.SphereGeometry(0.08),
  new THREE.MeshStandardMaterial({ color: 'tomato' }),
);
scene.remove(...shapes).add(mesh);
say('Click the triangle');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObject(mesh);
  if (!hit) return say('The triangle is missed');

  const { y: u, z: v } = hit.barycoord;
  const weights = new THREE.Vector3(1 - u - v, u, v);
  const { position } = geometry.attributes;
  THREE.Triangle.getInterpolatedAttribute(
    position,
    0,
    1,
    2,
    weights,
    dot.position,
  );
  scene.add(dot);
  say(`u = ${u.toFixed(2)}, v = ${v.toFixed(2)}`);
});
