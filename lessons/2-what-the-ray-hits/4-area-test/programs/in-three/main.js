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
const a = new THREE.Vector3(-1.7, 0.3, 0.5);
const b = new THREE.Vector3(1.8, 0.2, 0.3);
const c = new THREE.Vector3(0.3, 2.2, -0.7);
const triangle = new THREE.Triangle(a, b, c);
const plane = triangle.getPlane(new THREE.Plane());

const mesh = new THREE.Mesh(
  undefined,
  shapes[1].material,
);
mesh.geometry.setFromPoints([a, b, c]);
mesh.geometry.computeVertexNormals();
const cuts = new THREE.Line();
scene.remove(...shapes).add(mesh);
say('Click inside the triangle, and outside');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const p = new THREE.Vector3();
  if (!raycaster.ray.intersectPlane(plane, p)) return;

  const area = (from, to) =>
    new THREE.Triangle(p, from, to).getArea();
  const sum = area(b, c) + area(c, a) + area(a, b);
  const whole = triangle.getArea();
  const isInside = triangle.containsPoint(p);

  cuts.geometry.setFromPoints([a, p, b, p, c]);
  cuts.material.color.set(isInside ? 'navy' : 'red');
  cuts.material.depthTest = false;
  cuts.renderOrder = 1;
  scene.add(cuts);
  const side = isInside ? 'Inside' : 'Outside';
  say(
    `${side}: sum − whole = ${(sum - whole).toPrecision(2)}`,
  );
});
