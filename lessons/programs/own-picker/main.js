import * as THREE from 'three';
import { pick } from './my-picker.js';
import {
  camera,
  renderer,
  say,
  scene,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const group = new THREE.Group().add(...shapes);
scene.add(group);
say('Click a shape: your own picker finds it');

canvas.addEventListener('click', (event) => {
  const hit = pick(event, canvas, camera, group);
  if (!hit) return say('Nothing is there');

  hit.object.material.color.set(0xff0000);
  say(
    `The ${hit.object.name}, triangle ${hit.faceIndex}`,
  );
});
