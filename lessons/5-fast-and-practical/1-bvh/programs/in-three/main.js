import * as THREE from 'three';
import {
  acceleratedRaycast,
  BVHHelper,
  MeshBVH,
} from 'three-mesh-bvh';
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
const geometry = new THREE.TorusKnotGeometry(
  0.65,
  0.2,
  256,
  32,
);
const knot = new THREE.Mesh(
  geometry,
  shapes[0].material,
);
knot.name = 'knot';
knot.position.set(-1.5, 1.15, 0);
knot.raycast = acceleratedRaycast;
geometry.boundsTree = new MeshBVH(geometry);
raycaster.firstHitOnly = true;

// Edit the vertices, and let the boxes follow.
geometry.translate(1.5, 0, 0);
geometry.boundsTree.refit();

const boxes = new BVHHelper(knot, 4);
boxes.color.set('teal');
boxes.opacity = 0.6;
scene.remove(...shapes).add(knot, boxes);
say('Click the knot');

canvas.addEventListener('click', (event) => {
  const ndc = pointerToNdc(event, canvas);
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObject(knot);
  knot.material.color.set(hit ? 'tomato' : 0xc3b6dc);
  say(hit ? `Hit face ${hit.faceIndex}` : 'Missed');
});
