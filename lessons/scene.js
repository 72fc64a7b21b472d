import * as THREE from 'three';

const canvas = document.querySelector('canvas');
export const renderer = new THREE.WebGLRenderer({
  canvas,
  antialias: true,
  alpha: true,
});
renderer.shadowMap.enabled = true;

export const scene = new THREE.Scene();

export const camera = new THREE.PerspectiveCamera(30);
camera.position.set(1.5, 2.8, 7.5);
camera.lookAt(0, 0.55, 0);
camera.updateMatrixWorld();

function shape(name, geometry, color, x, y, z) {
  const material = new THREE.MeshStandardMaterial({ color });
  const mesh = new THREE.Mesh(geometry, material);
  mesh.name = name;
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  scene.add(mesh);
  return mesh;
}

const pillar = new THREE.CylinderGeometry(0.55, 0.55, 2, 24);
const box = new THREE.BoxGeometry(1.4, 1.4, 1.4);
const ball = new THREE.SphereGeometry(0.65, 32, 16);
const cone = new THREE.ConeGeometry(0.55, 1.3, 24);
const ring = new THREE.TorusGeometry(0.42, 0.16, 10, 28);
export const shapes = [
  shape('pillar', pillar, 0xc3b6dc, -1.1, 1, -1.2),
  shape('ball', ball, 0x9fc4d8, -0.55, 0.65, 1),
  shape('cone', cone, 0xe6d29a, 1.6, 0.65, 1.1),
  shape('box', box, 0xb3cba8, 1.2, 0.7, -1),
  shape('ring', ring, 0xe9c9b0, -2.05, 0.58, 0.6),
];

const disc = new THREE.CylinderGeometry(2.9, 2.9, 0.1, 48);
const floor = shape('floor', disc, 0xf1ece2, 0, -0.05, 0);
// The floor is only scenery, so rays pass through it.
floor.raycast = () => {};

const sun = new THREE.DirectionalLight(0xfff6ea, 1.6);
sun.position.set(-4, 8, 7);
sun.castShadow = true;
sun.shadow.mapSize.set(1024, 1024);
sun.shadow.radius = 2;
sun.shadow.intensity = 0.7;
sun.shadow.normalBias = 0.04;
const sky = new THREE.HemisphereLight(0xffffff, 0xd6d0c8, 1.8);
scene.add(sun, sky);

/** Writes in the page's header. */
export function say(text) {
  document.querySelector('header').textContent = text;
}

function fitCanvas() {
  const { clientWidth, clientHeight } = canvas;
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(clientWidth, clientHeight, false);
  camera.aspect = clientWidth / clientHeight;
  camera.zoom = Math.min(1, camera.aspect / 1.5);
  camera.updateProjectionMatrix();
}
addEventListener('resize', fitCanvas);
fitCanvas();

renderer.setAnimationLoop(() => {
  renderer.render(scene, camera);
});
