import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const ours = new THREE.Raycaster();
const theirs = new THREE.Raycaster();
say('Click a shape');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  const { origin, direction } = ours.ray;
  origin.setFromMatrixPosition(camera.matrixWorld);
  direction
    .set(ndc.x, ndc.y, 0.5)
    .applyMatrix4(camera.projectionMatrixInverse)
    .transformDirection(camera.matrixWorld);

  theirs.setFromCamera(ndc, camera);
  const gap =
    origin.distanceTo(theirs.ray.origin) +
    direction.distanceTo(theirs.ray.direction);

  const [hit] = ours.intersectObjects(shapes);
  hit?.object.material.color.set('tomato');
  const name = hit ? hit.object.name : 'nothing';
  say(
    `Picks ${name}. Rays differ by ${gap.toFixed(6)}`,
  );
});
