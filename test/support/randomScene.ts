import * as THREE from 'three';

/** Seeded helpers. three's generator is global, so use one at a time. */
export function seededRandom(seed) {
  THREE.MathUtils.seededRandom(seed);
  const between = (low, high) => low + (high - low) * THREE.MathUtils.seededRandom();
  return {
    between,
    chance: (probability) => between(0, 1) < probability,
    oneOf: (options) => options[Math.floor(between(0, options.length))],
    vector: (low, high) =>
      new THREE.Vector3(between(low, high), between(low, high), between(low, high)),
  };
}

const SHAPES = [
  () => new THREE.BoxGeometry(2, 1.5, 1, 2, 1, 1),
  () => new THREE.SphereGeometry(1, 7, 5),
  () => new THREE.TorusGeometry(0.7, 0.3, 4, 7),
  () => new THREE.PlaneGeometry(2, 2, 3, 2),
  () => new THREE.ConeGeometry(1, 2, 6),
];
const SIDES = { front: THREE.FrontSide, back: THREE.BackSide, double: THREE.DoubleSide };

export const FEATURES = [
  ...['indexed', 'not indexed', 'interleaved', 'normalised', 'half float', 'uv1', 'no normals'],
  ...['groups', 'drawRange', 'front', 'back', 'double', 'mirrored', 'nested', 'sheared', 'layer 2'],
];

function interleave(geometry) {
  const { position, normal } = geometry.attributes;
  const buffer = new THREE.InterleavedBuffer(new Float32Array(7 * position.count), 7);
  for (const [name, source, offset] of [
    ['normal', normal, 0],
    ['position', position, 4],
  ]) {
    const attribute = new THREE.InterleavedBufferAttribute(buffer, 3, offset);
    geometry.setAttribute(name, copyInto(attribute, source));
  }
}

function copyInto(target, source) {
  for (let i = 0; i < source.count; i++) {
    target.setXYZ(i, source.getX(i), source.getY(i), source.getZ(i));
  }
  return target;
}

function randomMesh(random) {
  const features = new Set();
  const has = (feature, probability) => random.chance(probability) && features.add(feature);

  let geometry = random.oneOf(SHAPES)();
  if (has('not indexed', 0.4)) geometry = geometry.toNonIndexed();
  else features.add('indexed');

  const { position, uv } = geometry.attributes;
  const setPositions = (target) => geometry.setAttribute('position', copyInto(target, position));
  const length = 3 * position.count;
  if (has('interleaved', 0.25)) interleave(geometry);
  else if (has('normalised', 0.3)) setPositions(new THREE.Int16BufferAttribute(length, 3, true));
  else if (has('half float', 0.2)) setPositions(new THREE.Float16BufferAttribute(length, 3));
  if (has('uv1', 0.3)) {
    const bytes = Uint8Array.from(uv.array, (value) => 255 * Math.abs(1 - value));
    geometry.setAttribute('uv1', new THREE.BufferAttribute(bytes, 2, true));
  }
  if (has('no normals', 0.2)) geometry.deleteAttribute('normal');

  const triangles = (geometry.index ?? position).count / 3;
  const corner = (low, high) => 3 * Math.floor(triangles * random.between(low, high));
  if (has('drawRange', 0.25)) geometry.setDrawRange(corner(0, 0.3), corner(0.4, 1.2));

  const sideName = random.oneOf(Object.keys(SIDES));
  let material = new THREE.MeshBasicMaterial({ side: SIDES[sideName] });
  if (has('groups', 0.3)) {
    material = Object.values(SIDES).map((side) => new THREE.MeshBasicMaterial({ side }));
    // With a gap or an overlap between the first two, and the last running past the end.
    geometry.clearGroups();
    geometry.addGroup(0, corner(0.2, 0.5), 2);
    geometry.addGroup(corner(0.3, 0.4), corner(0.2, 0.3), 0);
    geometry.addGroup(corner(0.7, 0.8), Infinity, 1);
  } else {
    features.add(sideName);
  }

  const mesh = new THREE.Mesh(geometry, material);
  if (has('layer 2', 0.2)) mesh.layers.set(2);
  mesh.position.copy(random.vector(-1.5, 1.5));
  mesh.rotation.setFromVector3(random.vector(-3, 3));
  mesh.scale.copy(random.vector(0.6, 1.8));
  if (random.chance(0.3)) mesh.scale[random.oneOf(['x', 'y', 'z'])] *= -1;
  mesh.userData.features = features;
  return mesh;
}

export function randomScene(random) {
  const scene = new THREE.Scene();
  const meshes = [];
  for (let i = 0; i < 6; i++) {
    const mesh = randomMesh(random);
    (i > 0 && random.chance(0.35) ? random.oneOf(meshes) : scene).add(mesh);
    meshes.push(mesh);
  }
  scene.updateMatrixWorld(true);

  for (const mesh of meshes) {
    const { features } = mesh.userData;
    if (mesh.parent !== scene) features.add('nested');
    if (mesh.matrixWorld.determinant() < 0) features.add('mirrored');
    const [x, y] = [0, 1].map((i) => new THREE.Vector3().setFromMatrixColumn(mesh.matrixWorld, i));
    if (Math.abs(x.dot(y)) > 1e-6) {
      features.add('sheared');
      // Under shear Raycaster's sphere is too small, and it would miss real hits.
      mesh.geometry.computeBoundingSphere();
      mesh.geometry.boundingSphere.radius *= 10;
    }
  }
  return scene;
}

export function randomCamera(random) {
  const aspect = random.between(0.6, 2);
  const [near, far] = [random.between(0.05, 1), random.between(30, 1000)];
  const half = random.between(1.5, 3);
  const camera = random.chance(0.3)
    ? new THREE.OrthographicCamera(-half * aspect, half * aspect * 0.8, half, -half, near, far)
    : new THREE.PerspectiveCamera(random.between(20, 60), aspect, near, far);
  if (random.chance(0.3)) camera.zoom = random.between(0.8, 2);
  if (random.chance(0.3)) camera.setViewOffset(1000 * aspect, 1000, 100, 250, 450, 600);
  if (random.chance(0.3)) camera.coordinateSystem = THREE.WebGPUCoordinateSystem;
  if (random.chance(0.3)) camera._reversedDepth = true;
  camera.updateProjectionMatrix();

  const rig = new THREE.Group().add(camera);
  rig.rotation.setFromVector3(random.vector(-3, 3));
  rig.position.copy(random.vector(-0.5, 0.5));
  camera.position.copy(random.vector(-1, 1).setLength(random.between(1, 8)));
  camera.up.copy(random.vector(-1, 1).normalize());
  camera.lookAt(random.vector(-0.5, 0.5));
  rig.updateMatrixWorld(true);
  return camera;
}
