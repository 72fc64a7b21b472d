import * as THREE from 'three';
import { Picker, pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  scene,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const picker = new Picker();
picker.visibleOnly = true;

const ball = shapes[1];
const group = new THREE.Group().add(ball);
scene.add(group);
ball.visible = false;
say('Click the foot of the pillar');

const nameOf = (hit) => hit?.object.name ?? 'none';

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const hits = raycaster.intersectObjects(shapes);
  const kept = hits.find((hit) => hit.object.visible);
  picker.setFromCamera(ndc, camera);
  const [seen] = picker.intersectObjects(shapes);

  const [a, b, c] = [hits[0], kept, seen].map(nameOf);
  say(`First ${a}, filter ${b}, Picker ${c}`);
});
