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
const cone = shapes[2];
cone.updateWorldMatrix(true, false);
cone.geometry.computeBoundingBox();

const box = cone.geometry.boundingBox.clone();
box.applyMatrix4(cone.matrixWorld);
const ball = new THREE.Sphere(shapes[1].position, 0.65);
const floor = new THREE.Plane(scene.up, 0);
scene.add(new THREE.Box3Helper(box, 'tomato'));
say("Click the ball, or the cone's box");

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const { ray } = raycaster;
  const p = new THREE.Vector3();
  const t = (hit) =>
    hit?.distanceTo(ray.origin).toFixed(1) ?? 'missed';

  const toBall = t(ray.intersectSphere(ball, p));
  const toBox = t(ray.intersectBox(box, p));
  const toFloor = t(ray.intersectPlane(floor, p));
  say(`Ball ${toBall}, box ${toBox}, floor ${toFloor}`);
});
