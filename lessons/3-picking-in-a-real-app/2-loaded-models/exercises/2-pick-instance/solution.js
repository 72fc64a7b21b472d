import * as THREE from 'three';
import { addTiles, camera, renderer } from './scene.js';

const tiles = addTiles();
const PAINT = new THREE.Color(0x2f6fde);

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

canvas.addEventListener('click', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(tiles);
  if (!hit) return;
  tiles.setColorAt(hit.instanceId, PAINT);
  tiles.instanceColor.needsUpdate = true;
});
