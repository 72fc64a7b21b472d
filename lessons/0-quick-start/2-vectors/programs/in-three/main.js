import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import { camera, renderer, say, scene, shapes } from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const ball = shapes[1];
const others = shapes.filter((shape) => shape !== ball);
const arrow = new THREE.ArrowHelper();
arrow.setColor('crimson');
// Start above the ball, where nothing hides the arrow.
arrow.position.copy(ball.position).y += 0.9;
say('Click any shape but the ball');

canvas.addEventListener('click', (event) => {
  raycaster.setFromCamera(pointerToNdc(event, canvas), camera);
  const [hit] = raycaster.intersectObjects(others);
  if (!hit) return;

  const move = hit.object.position.clone().sub(ball.position);
  const distance = move.length();
  const ahead = camera.getWorldDirection(new THREE.Vector3());
  const away = move.dot(ahead);

  arrow.setDirection(move.normalize());
  arrow.setLength(distance, 0.3, 0.2);
  scene.add(arrow);
  say(
    `Length ${distance.toFixed(2)}, away from you ${away.toFixed(2)}`,
  );
});
