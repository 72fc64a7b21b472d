// Takes the wall's own turn, and moves the picture along its own axis.
import { Picker, pointerToNdc } from 'picklab';
import { addPicture, camera, renderer, walls } from './scene.js';

const picture = addPicture();
const picker = new Picker();
addEventListener('mousemove', (event) => {
  picker.setFromCamera(pointerToNdc(event, renderer.domElement), camera);
  const [hit] = picker.intersectObjects(walls);
  if (!hit) return;
  picture.position.fromArray(hit.point.toArray().map((value) => Math.round(2 * value) / 2));
  picture.quaternion.copy(hit.object.quaternion);
  picture.translateZ(0.06);
});
