// Listens on the document, and places the label in per cent.
import { Picker, pointerToNdc } from 'picklab';
import * as room from './scene.js';

room.addPlainFurniture();
room.addToolbar();
const picker = new Picker();
document.addEventListener('pointerdown', (event) => {
  if (!event.target.matches('canvas')) return;
  picker.setFromCamera(pointerToNdc(event, event.target), room.camera);
  room.select(picker.intersectObjects(room.furniture.children)[0]?.object);
});
setInterval(() => {
  const { x, y } = room.selected ? room.topOf(room.selected).project(room.camera) : {};
  Object.assign(room.label, { hidden: !room.selected, innerText: room.selected?.name });
  Object.assign(room.label.style, { left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%` });
}, 30);
