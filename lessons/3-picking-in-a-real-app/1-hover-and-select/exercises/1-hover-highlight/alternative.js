// Swaps in one glowing material, and has a loop of its own.
import { MeshStandardMaterial, Raycaster, Vector2 } from 'three';
import * as room from './scene.js';

room.addPlainFurniture();
room.addToolbar();
const glow = new MeshStandardMaterial({ emissive: 'orange' });
const usual = new Map(room.furniture.children.map((piece) => [piece, piece.material]));
const canvas = document.querySelector('canvas');
let ndc;
document.onmousemove = ({ target, offsetX, offsetY }) => {
  ndc =
    target === canvas &&
    new Vector2((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight);
};
(function tick() {
  const raycaster = new Raycaster();
  if (ndc) raycaster.setFromCamera(ndc, room.camera);
  const under = ndc && raycaster.intersectObjects([...usual.keys()])[0]?.object;
  for (const [piece, material] of usual) piece.material = piece === under ? glow : material;
  document.body.style.cursor = under ? 'pointer' : 'default';
  requestAnimationFrame(tick);
})();
