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
camera.near = 4;
camera.updateProjectionMatrix();
say('Click a shape');

function unproject({ x, y }, z) {
  return new THREE.Vector3(x, y, z).unproject(camera);
}

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  const near = unproject(ndc, -1);
  const far = unproject(ndc, 1);
  raycaster.set(near, far.sub(near).normalize());

  const [hit] = raycaster.intersectObjects(shapes);
  hit?.object.material.color.set('tomato');
  const name = hit ? hit.object.name : 'nothing';
  const eyeToStart = near.distanceTo(camera.position);
  say(
    `Starts ${eyeToStart.toFixed(1)} away, picks ${name}`,
  );
});
