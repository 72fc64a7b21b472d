import * as THREE from 'three';
import { pointerToNdc } from 'picklab';
import {
  camera,
  renderer,
  say,
  scene,
  shapes,
} from './scene.js';

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();
const grid = new THREE.PlaneGeometry(4, 4, 32, 32);
grid.rotateX(-Math.PI / 2);
const { position } = grid.attributes;
for (let k = 0; k < position.count; k++) {
  const r = Math.hypot(
    position.getX(k),
    position.getZ(k),
  );
  position.setY(k, 0.02 + 1.3 * Math.exp(-r * r));
}
grid.computeVertexNormals();
const land = new THREE.Mesh(grid, shapes[3].material);
land.name = 'ground';
const unit = shapes[2];
unit.scale.setScalar(0.4);
unit.position.set(-1.7, 0.32, 0.8);
scene.remove(...shapes).add(land, unit);
const down = new THREE.Vector3(0, -1, 0);
say('Click the ground to call the cone');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const [goal] = raycaster.intersectObject(land);
  if (!goal) return say('The ground is missed');

  // Go halfway, and look down for the ground.
  unit.position.lerp(goal.point, 0.5);
  raycaster.set(unit.position.clone().setY(3), down);
  const [ground] = raycaster.intersectObject(land);
  if (!ground) return say('No ground under the cone');
  unit.position.y = ground.point.y + 0.26;
  say(
    `The ground is ${ground.point.y.toFixed(2)} high here`,
  );
});
