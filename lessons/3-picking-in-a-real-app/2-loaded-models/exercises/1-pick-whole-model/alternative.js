// Marks each part with its piece, and keeps all else off the ray's layer.
import * as THREE from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader';
import { addGrid, camera, furniture, renderer, scene, select } from './scene.js';

addGrid();
new GLTFLoader().load('./furniture.glb', (gltf) => {
  for (const piece of [...gltf.scene.children]) {
    furniture.add(piece);
    piece.traverse((part) => {
      part.userData.piece = piece;
      part.layers.enable(3);
    });
  }
});
renderer.domElement.addEventListener('pointerup', ({ offsetX, offsetY }) => {
  const size = renderer.getSize(new THREE.Vector2());
  const raycaster = new THREE.Raycaster();
  raycaster.layers.set(3);
  raycaster.setFromCamera({ x: (2 * offsetX) / size.x - 1, y: 1 - (2 * offsetY) / size.y }, camera);
  select(raycaster.intersectObject(scene)[0]?.object.userData.piece);
});
