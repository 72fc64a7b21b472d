import { Picker, pointerToNdc } from 'picklab';
import {
  addModels,
  camera,
  furniture,
  renderer,
  select,
  selected,
} from './scene.js';

await addModels();

const canvas = renderer.domElement;
const picker = new Picker();
picker.visibleOnly = true;

function aim(event) {
  picker.setFromCamera(pointerToNdc(event, canvas), camera);
}

function pieceOf(part) {
  let object = part;
  while (object.parent !== furniture) object = object.parent;
  return object;
}

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = picker.intersectObject(furniture);
  select(hit ? pieceOf(hit.object) : null);
});

// Delete only hides a piece, so that it could be brought back.
addEventListener('keydown', ({ key }) => {
  if (key !== 'Delete' || !selected) return;
  selected.visible = false;
  select(null);
});
