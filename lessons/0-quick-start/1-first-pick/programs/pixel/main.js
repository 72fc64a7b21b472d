import { renderer, say } from './scene.js';

const canvas = renderer.domElement;
say('Click the canvas');

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  say(
    `Window (${event.clientX}, ${event.clientY}) → ` +
      `canvas (${Math.round(x)}, ${Math.round(y)})`,
  );
});
