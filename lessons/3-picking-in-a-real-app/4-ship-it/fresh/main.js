import * as THREE from 'three';

const canvas = document.querySelector('canvas');
const renderer = new THREE.WebGLRenderer({ canvas });
const camera = new THREE.PerspectiveCamera(40);
camera.position.set(2, 3, 6);
camera.lookAt(0, 0, 0);

function fitCanvas() {
  const { clientWidth, clientHeight } = canvas;
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(clientWidth, clientHeight, false);
  camera.aspect = clientWidth / clientHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', fitCanvas);
fitCanvas();

const scene = new THREE.Scene();
const furniture = new THREE.Group();
scene.add(furniture, new THREE.HemisphereLight('white', 'grey', 3));
for (const x of [-2, 0, 2]) {
  const material = new THREE.MeshStandardMaterial();
  const cube = new THREE.Mesh(new THREE.BoxGeometry(), material);
  cube.position.x = x;
  furniture.add(cube);
}
renderer.setAnimationLoop(() => renderer.render(scene, camera));

const raycaster = new THREE.Raycaster();
canvas.addEventListener('click', (event) => {
  const rect = canvas.getBoundingClientRect();
  const x = (event.clientX - rect.left) / rect.width;
  const y = (event.clientY - rect.top) / rect.height;
  const ndc = new THREE.Vector2(2 * x - 1, 1 - 2 * y);
  raycaster.setFromCamera(ndc, camera);
  const [hit] = raycaster.intersectObject(furniture);
  hit?.object.material.color.set('orange');
});
