// Adds up how far the pointer has travelled, and selects at the release.
import { Picker, pointerToNdc } from 'picklab';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { addModels, camera, furniture, renderer, select } from './scene.js';

await addModels();
const canvas = renderer.domElement;
new OrbitControls(camera, canvas).target.y = 0.4;
let travelled = 0;
canvas.onpointerdown = () => (travelled = 0);
canvas.onpointermove = (event) => (travelled += Math.hypot(event.movementX, event.movementY));
canvas.onpointerup = (event) => {
  if (travelled > 8) return;
  const picker = new Picker();
  picker.setFromCamera(pointerToNdc(event, canvas), camera);
  const part = picker.intersectObject(furniture)[0]?.object;
  select(furniture.children.find((piece) => part && piece.getObjectById(part.id)));
};
