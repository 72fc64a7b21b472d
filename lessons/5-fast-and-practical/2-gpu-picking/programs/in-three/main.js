import * as THREE from 'three';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const target = new THREE.WebGLRenderTarget(1, 1);
const idScene = new THREE.Scene();
for (const [index, shape] of shapes.entries()) {
  const id = index + 1;
  const color = new THREE.Color(0, 0, id / 255);
  const twin = shape.clone();
  twin.material = new THREE.MeshBasicMaterial({
    color,
  });
  idScene.add(twin);
}
say('Click a shape');

canvas.addEventListener('click', (event) => {
  const { clientWidth: w, clientHeight: h } = canvas;
  const { offsetX: x, offsetY: y } = event;
  camera.setViewOffset(w, h, x, y, 1, 1);
  renderer.setRenderTarget(target);
  renderer.render(idScene, camera);
  renderer.setRenderTarget(null);
  camera.clearViewOffset();

  const rgba = new Uint8Array(4);
  renderer.readRenderTargetPixels(
    target,
    0,
    0,
    1,
    1,
    rgba,
  );
  const id = rgba[2];
  const shape = shapes[id - 1];
  shape?.material.color.set('tomato');
  say(`Id ${id}: ${shape?.name ?? 'nothing'}`);
});
