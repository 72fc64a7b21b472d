import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

// ---- The renderer, the camera and the light

const canvas = document.querySelector('canvas');
export const renderer = new THREE.WebGLRenderer({
  canvas,
  antialias: true,
  alpha: true,
});
renderer.shadowMap.enabled = true;
renderer.setAnimationLoop(() => renderer.render(scene, camera));

export const scene = new THREE.Scene();
export const camera = new THREE.PerspectiveCamera(30, 1, 0.5, 100);
camera.position.set(5.2, 5.6, 8.2);
camera.lookAt(0, 0.4, 0);
camera.updateMatrixWorld();

function fitCanvas() {
  const { clientWidth, clientHeight } = canvas;
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(clientWidth, clientHeight, false);
  camera.aspect = clientWidth / clientHeight;
  camera.zoom = Math.min(1, camera.aspect / 1.45);
  camera.updateProjectionMatrix();
}
addEventListener('resize', fitCanvas);
fitCanvas();

const sun = new THREE.DirectionalLight(0xfff6ea, 1.4);
sun.position.set(3, 9, 7);
sun.castShadow = true;
sun.shadow.mapSize.set(1024, 1024);
sun.shadow.radius = 2;
sun.shadow.intensity = 0.7;
sun.shadow.normalBias = 0.04;
scene.add(sun, new THREE.HemisphereLight(0xffffff, 0xd6d0c8, 2));

// ---- The room

const paint = (color) => new THREE.MeshStandardMaterial({ color });

function add(parent, name, geometry, material, x, y, z) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.name = name;
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  parent.add(mesh);
  return mesh;
}

export const floor = add(
  scene,
  'floor',
  new THREE.PlaneGeometry(6, 5),
  paint(0xe9e2d4),
  0,
  0,
  0,
);
floor.rotation.x = -Math.PI / 2;

export const walls = [
  add(
    scene,
    'back wall',
    new THREE.PlaneGeometry(6, 2),
    paint(0xfbf8f2),
    0,
    1,
    -2.5,
  ),
  add(
    scene,
    'side wall',
    new THREE.PlaneGeometry(5, 2),
    paint(0xfbf8f2),
    -3,
    1,
    0,
  ),
];
walls[1].rotation.y = Math.PI / 2;

/** Each of its children is one piece. It starts empty. */
export const furniture = new THREE.Group();
furniture.name = 'furniture';
scene.add(furniture);

// ---- What a lesson may put in it

/** Joins boxes, each given by its size and its centre. */
function boxes(...all) {
  return mergeGeometries(
    all.map(([width, height, depth, x, y, z]) =>
      new THREE.BoxGeometry(width, height, depth).translate(
        x,
        y,
        z,
      ),
    ),
  );
}

/** Each piece is one mesh. The chairs share a material. */
export function addPlainFurniture() {
  const sofa = boxes(
    [2.4, 0.5, 0.9, 0, 0.25, 0],
    [2.4, 0.5, 0.25, 0, 0.75, -0.325],
  );
  const table = boxes(
    [1.6, 0.1, 1.1, 0, 0.7, 0],
    [0.9, 0.65, 0.4, 0, 0.325, 0],
  );
  const chair = boxes(
    [0.65, 0.45, 0.65, 0, 0.225, 0],
    [0.12, 0.55, 0.65, -0.265, 0.725, 0],
  );
  const shelf = boxes([0.5, 1.5, 1.5, 0, 0.75, 0]);
  const fabric = paint(0x7f95c9);
  add(furniture, 'sofa', sofa, paint(0x8fb59a), 0.7, 0, -1.95);
  add(furniture, 'cupboard', shelf, paint(0xa595c7), -2.7, 0, -0.6);
  add(furniture, 'table', table, paint(0xa98560), 0.3, 0, 0.4);
  add(furniture, 'left chair', chair, fabric, -1.1, 0, 0.5);
  add(
    furniture,
    'right chair',
    chair,
    fabric,
    1.8,
    0,
    0.2,
  ).rotation.y = 3;
  add(
    furniture,
    'near chair',
    chair,
    fabric,
    2.1,
    0,
    2.05,
  ).rotation.y = 2.3;
}

/** Each piece is a group of parts, read from a file. */
export async function addModels() {
  const gltf = await new GLTFLoader().loadAsync('furniture.glb');
  furniture.add(...gltf.scene.children);
  furniture.traverse(
    (part) => (part.castShadow = part.receiveShadow = true),
  );
}

export function addGrid() {
  const grid = new THREE.GridHelper(5, 10, 0xb9ae9a, 0xb9ae9a);
  grid.name = 'grid';
  grid.position.set(0.5, 0.005, 0);
  scene.add(grid);
  return grid;
}

/** Thirty carpet tiles, drawn as one InstancedMesh. */
export function addTiles() {
  const tile = new THREE.BoxGeometry(0.94, 0.06, 0.94);
  const tiles = new THREE.InstancedMesh(tile, paint(0xffffff), 30);
  const place = new THREE.Matrix4();
  for (let id = 0; id < 30; id++) {
    place.setPosition((id % 6) - 2.5, 0.03, Math.floor(id / 6) - 2);
    tiles.setMatrixAt(id, place);
    tiles.setColorAt(id, new THREE.Color(0xc9d6c0));
  }
  tiles.name = 'tiles';
  scene.add(tiles);
  return tiles;
}

/** Puts all the furniture on a platform that is raised, turned and shrunk. */
export function addPlatform() {
  const disc = new THREE.CylinderGeometry(2.4, 2.4, 0.2, 32);
  add(scene, 'platform', disc, paint(0xc3b6dc), 0.3, 0.1, 0);
  furniture.position.set(0.3, 0.2, 0);
  furniture.rotation.y = Math.PI / 3;
  furniture.scale.setScalar(0.7);
}

/** Its front faces along its own z axis. */
export function addPicture() {
  const frame = new THREE.BoxGeometry(0.9, 0.65, 0.06);
  const picture = add(
    scene,
    'picture',
    frame,
    paint(0x6f5339),
    1,
    1.25,
    -2.45,
  );
  add(
    picture,
    'print',
    new THREE.PlaneGeometry(0.76, 0.51),
    paint(0x7fb2d9),
    0,
    0,
    0.032,
  );
  return picture;
}

// ---- The selection, shown by a see-through box

const glass = {
  color: 0x3b82f6,
  transparent: true,
  opacity: 0.22,
  depthWrite: false,
};
const marker = new THREE.Mesh(
  new THREE.BoxGeometry(),
  new THREE.MeshBasicMaterial(glass),
);
const edges = new THREE.EdgesGeometry(marker.geometry);
marker.add(
  new THREE.LineSegments(
    edges,
    new THREE.LineBasicMaterial({ color: 0x1a5cd0 }),
  ),
);
marker.name = 'selection box';
marker.children[0].name = 'selection edges';
const bounds = new THREE.Box3();

export let selected = null;

/** Takes an object, or null for none. */
export function select(object) {
  selected = object ?? null;
  say(
    selected ? `Selected: ${selected.name}` : 'Nothing is selected',
  );
  if (selected && !marker.getObjectById(selected.id))
    scene.add(marker);
  else marker.removeFromParent();
}

scene.onBeforeRender = () => {
  if (!marker.parent) return;
  bounds.setFromObject(selected).expandByScalar(0.04);
  bounds.getCenter(marker.position);
  bounds.getSize(marker.scale);
  marker.updateMatrixWorld();
};

/** The world point at the middle of an object's top. */
export function topOf(object) {
  const box = new THREE.Box3().setFromObject(object);
  return box.getCenter(new THREE.Vector3()).setY(box.max.y);
}

// ---- The page around the canvas

export const label = document.querySelector('#label');

/** Writes in the page's header. */
export function say(text) {
  document.querySelector('header').textContent = text;
}
say('Room planner');

/** Swings the camera around the room, by an angle in radians. */
export function turnCamera(angle) {
  camera.position.applyAxisAngle(camera.up, angle);
  camera.lookAt(0, 0.4, 0);
}

/** Two buttons over the canvas turn the camera, and so do the arrow keys. */
export function addToolbar() {
  document.querySelector('#toolbar').hidden = false;
  document
    .querySelector('#left')
    .addEventListener('click', () => turnCamera(-0.5));
  document
    .querySelector('#right')
    .addEventListener('click', () => turnCamera(0.5));
  addEventListener('keydown', (event) => {
    const turn = { ArrowLeft: -0.5, ArrowRight: 0.5 }[event.key];
    if (!turn) return;
    event.preventDefault();
    turnCamera(turn);
  });
}
