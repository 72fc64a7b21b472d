// Notes the press, and picks in the next frame with the library.
import { Picker, pointerToNdc } from 'picklab';
import { MeshBasicMaterial } from 'three';
import * as app from './scene.js';

const picker = new Picker();
document.querySelector('canvas').onpointerdown = function (event) {
  const ndc = pointerToNdc(event, this);
  requestAnimationFrame(() => {
    picker.setFromCamera(ndc, app.camera);
    for (const { object } of picker.intersectObject(app.scene).slice(0, 1))
      object.material = new MeshBasicMaterial({ color: 'red' });
  });
};
