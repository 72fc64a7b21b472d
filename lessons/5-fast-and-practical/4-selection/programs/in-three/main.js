import * as THREE from 'three';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const marquee = document.querySelector('#label');
const frustum = new THREE.Frustum();
const pixelOf = (event) =>
  new THREE.Vector2(event.offsetX, event.offsetY);
let start;
canvas.style.touchAction = 'none';
say('Drag a rectangle around some shapes');

function select(event) {
  if (!start || !event.buttons) return;
  const box = new THREE.Box2()
    .setFromPoints([start, pixelOf(event)])
    .expandByScalar(1);
  const { x, y } = box.min;
  const [w, h] = box.getSize(new THREE.Vector2());
  marquee.style.cssText = `left: ${x}px; top: ${y}px;
    width: ${w}px; height: ${h}px; padding: 0;
    translate: none; background: #4a90e255`;
  marquee.hidden = false;

  const { clientWidth, clientHeight } = canvas;
  const lens = camera.clone();
  lens.setViewOffset(
    clientWidth,
    clientHeight,
    x,
    y,
    w,
    h,
  );
  frustum.setFromProjectionMatrix(
    lens.projectionMatrix.multiply(
      camera.matrixWorldInverse,
    ),
  );
  const chosen = shapes.filter((shape) =>
    frustum.containsPoint(shape.position),
  );

  for (const shape of shapes)
    shape.material.emissive.set(
      chosen.includes(shape) ? 0xd02800 : 0,
    );
  const names = chosen.map(({ name }) => name);
  say(`Selected: ${names.join(', ') || 'nothing'}`);
}

canvas.addEventListener('pointerdown', (event) => {
  start = pixelOf(event);
  select(event);
});
canvas.addEventListener('pointermove', select);
