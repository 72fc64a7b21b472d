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
raycaster.params.Points.threshold = 0.1;

const spots = Array.from({ length: 88 }, (_, i) =>
  new THREE.Vector3().setFromCylindricalCoords(
    1.6,
    i / 7,
    0.2 + i / 48,
  ),
);
const cloud = new THREE.Points();
cloud.geometry.setFromPoints(spots);
cloud.material.setValues({
  color: 0x6f9fc8,
  size: 0.3,
});
const dot = new THREE.Mesh(
  new THREE.SphereGeometry(0.11),
  new THREE.MeshStandardMaterial({ color: 'tomato' }),
);
scene.remove(...shapes).add(cloud);
say('Click a point');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const hits = raycaster.intersectObject(cloud);
  dot.visible = hits.length > 0;
  if (!dot.visible) return say('No point is near');

  const { index } = hits[0];
  dot.position.copy(spots[index]);
  scene.add(dot);
  say(
    `Point ${index}, of ${hits.length} in the cylinder`,
  );
});
