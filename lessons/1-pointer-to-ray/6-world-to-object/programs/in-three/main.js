import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const box = shapes[3];
box.scale.set(1.5, 1, 0.4);
box.geometry.computeBoundingBox();
say('Click the stretched box');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const { ray } = raycaster;
  const undo = box.matrixWorld.clone().invert();
  const localRay = ray.clone().applyMatrix4(undo);
  const local = localRay.intersectBox(
    box.geometry.boundingBox,
    new THREE.Vector3(),
  );
  const [hit] = raycaster.intersectObject(box);
  box.material.color.set(local ? 'tomato' : 0xb3cba8);
  if (!local || !hit) return say('The box is missed');

  const world = box.localToWorld(local.clone());
  const ours = ray.origin.distanceTo(world).toFixed(2);
  const theirs = hit.distance.toFixed(2);
  say(`Distance ${ours}. Raycaster says ${theirs}`);
});
