import { pick } from './my-picker.js';
import {
  camera,
  renderer,
  say,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
say('Click a shape: your own picker finds it');

canvas.addEventListener('click', (event) => {
  const [hit] = shapes
    .flatMap(
      (shape) =>
        pick(event, canvas, camera, shape) ?? [],
    )
    .sort((a, b) => a.distance - b.distance);
  if (!hit) return say('Nothing is there');

  hit.object.material.color.set(0xff0000);
  say(
    `The ${hit.object.name}, triangle ${hit.faceIndex}`,
  );
});
