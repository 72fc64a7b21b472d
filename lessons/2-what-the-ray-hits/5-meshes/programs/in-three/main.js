import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const hits = [];
say('Click the top half of the ball');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  hits.length = 0;
  raycaster.intersectObjects(shapes, true, hits);

  // The nearest hit is first, and its shape glows.
  for (const shape of shapes) {
    const isNearest = shape === hits[0]?.object;
    shape.material.emissive.set(
      isNearest ? 0xd02800 : 0,
    );
  }
  const list = hits.map(
    ({ object, distance }) =>
      `${object.name} ${distance.toFixed(1)}`,
  );
  say(`Hits: ${list.join(', ') || 'none'}`);
});
