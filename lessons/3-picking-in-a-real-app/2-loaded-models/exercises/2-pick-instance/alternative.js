// Writes straight into the attribute.
import { Picker, pointerToNdc } from 'picklab';
import { addTiles, camera, renderer } from './scene.js';

const tiles = addTiles();
const picker = new Picker();
renderer.domElement.onmousedown = (event) => {
  picker.setFromCamera(pointerToNdc(event, renderer.domElement), camera);
  const id = picker.intersectObject(tiles)[0]?.instanceId;
  if (id !== undefined) tiles.instanceColor.setXYZ(id, 0, 0, 1).needsUpdate = true;
};
