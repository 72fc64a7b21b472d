import * as THREE from 'three';
import { camera, renderer, say, scene, walls } from './scene.js';

/** A pin stands on its origin, along its own y axis. */
function addPin(name, length, color) {
  const cone = new THREE.ConeGeometry(0.1, length);
  const material = new THREE.MeshStandardMaterial({ color });
  const pin = new THREE.Mesh(cone, material);
  cone.translate(0, length / 2, 0);
  pin.name = name;
  scene.add(pin);
  return pin;
}
const worldPin = addPin('world pin', 1.8, 0x1a5cd0);
const objectPin = addPin('object pin', 1.2, 0xd03a2a);

function stand(pin, point, direction) {
  pin.position.copy(point);
  pin.quaternion.setFromUnitVectors(pin.up, direction);
}

function showNormals(hit) {
  // #region normal
  const objectNormal = hit.face.normal;
  const worldNormal = objectNormal
    .clone()
    .transformDirection(hit.object.matrixWorld);
  // #endregion
  stand(objectPin, hit.point, objectNormal);
  stand(worldPin, hit.point, worldNormal);
}

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function pickWall(ndc) {
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObjects(walls);
  if (hit) showNormals(hit);
}

canvas.addEventListener('pointermove', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  pickWall(new THREE.Vector2(2 * x - 1, 1 - 2 * y));
});

// Until the pointer comes, aim at the middle of the side wall.
scene.updateMatrixWorld();
const [, sideWall] = walls;
const middle = sideWall.getWorldPosition(new THREE.Vector3());
pickWall(middle.project(camera));
say('Long pin: in the world. Short: as stored');
