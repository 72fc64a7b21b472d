import * as THREE from 'three';
import { camera, renderer, say, scene } from './scene.js';

function addMesh(name, geometry, color) {
  const material = new THREE.MeshStandardMaterial({ color });
  const mesh = new THREE.Mesh(geometry, material);
  mesh.name = name;
  mesh.castShadow = true;
  scene.add(mesh);
  return mesh;
}

const side = new THREE.Shape().lineTo(1, 0).lineTo(0, 1);
const wedge = new THREE.ExtrudeGeometry(side, {
  depth: 1.5,
  bevelEnabled: false,
});
const ramp = addMesh('ramp', wedge, 0xc9a97f);
ramp.position.x = -1.5;
ramp.scale.x = 3;

/** A pin stands on its origin, along its own y axis. */
function addPin(name, length, color) {
  const cone = new THREE.ConeGeometry(0.07, length);
  return addMesh(name, cone.translate(0, length / 2, 0), color);
}
const rightPin = addPin('right pin', 1.5, 0x1a5cd0);
const wrongPin = addPin('wrong pin', 1, 0xd03a2a);

function stand(pin, point, direction) {
  pin.position.copy(point);
  pin.quaternion.setFromUnitVectors(pin.up, direction);
}

function showNormals(hit) {
  // #region normal
  const { normal } = hit.face;
  const { matrixWorld } = hit.object;
  const toWorld = new THREE.Matrix3().getNormalMatrix(matrixWorld);
  const right = normal.clone().applyNormalMatrix(toWorld);
  const wrong = normal.clone().transformDirection(matrixWorld);
  // #endregion
  stand(rightPin, hit.point, right);
  stand(wrongPin, hit.point, wrong);
}

const canvas = renderer.domElement;
const raycaster = new THREE.Raycaster();

function aim(event) {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
}

canvas.addEventListener('pointermove', (event) => {
  aim(event);
  const [hit] = raycaster.intersectObject(ramp);
  if (hit) showNormals(hit);
});

// Until the pointer comes, aim at a point of the slope.
const onSlope = ramp.localToWorld(new THREE.Vector3(0.3, 0.7, 1.2));
raycaster.setFromCamera(onSlope.project(camera), camera);
const [first] = raycaster.intersectObject(ramp);
if (first) showNormals(first);
say('Long pin: normal matrix. Short: matrixWorld');
