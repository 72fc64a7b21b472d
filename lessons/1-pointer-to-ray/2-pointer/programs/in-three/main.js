import * as THREE from 'three';
import { renderer, say } from './scene.js';

const canvas = renderer.domElement;
const label = document.querySelector('#label');
say('Click anywhere on the canvas');

// Draw as for a sharp screen, whatever yours is.
const sharpen = () => renderer.setPixelRatio(2);
addEventListener('resize', sharpen);
sharpen();

canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = event.clientX - rect.left;
  const y = event.clientY - rect.top;
  const size = renderer.getSize(new THREE.Vector2());

  // Go the same fraction across, and down.
  label.style.left = `${(100 * x) / size.x}%`;
  label.style.top = `${(100 * y) / size.y}%`;
  label.textContent = 'here';
  label.hidden = false;
  const pixel = [x, y].map(Math.round).join(', ');
  say(`Pixel (${pixel}) of ${size.x} × ${size.y}`);
});
