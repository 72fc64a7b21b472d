// Picker on clouds, edits, large scenes and crowds. See docs/performance.md.
import * as THREE from 'three';
import {
  acceleratedRaycast,
  LineSegmentsBVH,
  MeshBVH,
  ObjectBVH,
  PointsBVH,
  SAH,
} from 'three-mesh-bvh';
import { shapeOf } from '../src/bridge/shapes.ts';
import { Picker } from '../src/index.ts';
import { any, anywhere, cameraRays, knot, race, random, report, rows } from './race.ts';

const times = <Thing>(length: number, make: (i: number) => Thing): Thing[] =>
  Array.from({ length }, (_, i) => make(i));

function raceThin(
  name: string,
  object: THREE.Points | THREE.LineSegments,
  Tree: typeof PointsBVH | typeof LineSegmentsBVH,
  count: number,
): void {
  const peer = object.clone();
  peer.geometry = object.geometry.clone();
  const tree = new Tree(peer.geometry, { strategy: SAH });
  new Picker().prepare(object);
  race(
    name,
    Tree.name,
    cameraRays(4000, 32),
    object,
    (raycaster) => {
      const hits: THREE.Intersection[] = [];
      tree.raycastObject3D(peer, raycaster, hits);
      return hits;
    },
    { threshold: 0.005 },
  );
  const { bvh } = shapeOf(object);
  const theirBytes = (tree as unknown as { _roots: ArrayBuffer[] })._roots[0]?.byteLength ?? NaN;
  report(
    `${name}, memory`,
    'its tree',
    ((bvh?.boxes.byteLength ?? NaN) + (bvh?.order.byteLength ?? NaN)) / count,
    theirBytes / count,
    'bytes',
  );
}

const through = (points: THREE.Vector3[]): THREE.BufferGeometry =>
  new THREE.BufferGeometry().setFromPoints(points);
raceThin('1M points', new THREE.Points(through(times(1e6, () => anywhere(1.3)))), PointsBVH, 1e6);
const ends = times(200_000, () => anywhere(1.3)).flatMap((end) => [end, anywhere(0.02).add(end)]);
raceThin('200k segments', new THREE.LineSegments(through(ends)), LineSegmentsBVH, 200_000);

/** Each call pushes another patch out, or back. Two such meshes go through the same shapes. */
function sculpted(): { mesh: THREE.Mesh; stroke: () => void } {
  const mesh = new THREE.Mesh(knot(500_000));
  const position = mesh.geometry.getAttribute('position');
  let strokes = 0;
  const stroke = (): void => {
    const first = (Math.floor(strokes / 2) * 7919) % (position.count - 200);
    for (let i = first; i < first + 200; i++)
      position.setY(i, position.getY(i) + (strokes % 2 ? -0.05 : 0.05));
    position.needsUpdate = true;
    strokes++;
  };
  return { mesh, stroke };
}
const [ours, theirs] = [sculpted(), sculpted()];
const refitted = new MeshBVH(theirs.mesh.geometry, { strategy: SAH });
new Picker().prepare(ours.mesh);
race(
  'Move 200 vertices of 500k, and pick',
  'refit',
  cameraRays(12, 20),
  ours.mesh,
  (raycaster) => {
    theirs.stroke();
    refitted.refit();
    const hits: THREE.Intersection[] = [];
    refitted.raycastObject3D(theirs.mesh, raycaster, hits);
    return hits;
  },
  {
    before(picker) {
      ours.stroke();
      picker.prepare(ours.mesh);
    },
  },
);

function town(geometryOf: () => THREE.BufferGeometry): THREE.Scene {
  const material = new THREE.MeshBasicMaterial();
  const groups = times(100, () => {
    const group = new THREE.Group().add(
      ...times(100, () => {
        const mesh = new THREE.Mesh(geometryOf(), material).rotateY(any(3));
        mesh.position.copy(anywhere(0.3));
        return mesh;
      }),
    );
    group.position.copy(anywhere(1.1));
    return group;
  });
  const scene = new THREE.Scene().add(...groups);
  scene.updateMatrixWorld();
  return scene;
}
const ball = (): THREE.BufferGeometry => new THREE.IcosahedronGeometry(0.015, 1);
const kinds = times(10, ball);
for (const [name, geometryOf] of Object.entries({
  'ten geometries': () => random.oneOf(...(kinds as [THREE.BufferGeometry])),
  'a geometry each': ball,
})) {
  const scene = town(geometryOf);
  new Picker().prepare(scene);
  race(`10,000 meshes, ${name}`, 'Raycaster', cameraRays(100, 24), scene, (raycaster) =>
    raycaster.intersectObject(scene),
  );

  const peer = scene.clone();
  const copies = new Map<THREE.BufferGeometry, THREE.BufferGeometry>();
  for (const each of peer.children.flatMap(({ children }) => children)) {
    if (!(each instanceof THREE.Mesh)) continue;
    const mesh = each as THREE.Mesh;
    const copy = copies.get(mesh.geometry) ?? mesh.geometry.clone();
    copy.boundsTree ??= new MeshBVH(copy);
    copies.set(mesh.geometry, copy);
    Object.assign(mesh, { geometry: copy, raycast: acceleratedRaycast });
  }
  peer.updateMatrixWorld();
  const objectTree = new ObjectBVH(peer, { strategy: SAH });
  new Picker().prepare(scene, { still: true });
  race(`The same, still`, 'ObjectBVH', cameraRays(5000, 24), scene, (raycaster) =>
    objectTree.raycast(raycaster, []),
  );
}

/** 5,000 triangles and ten bones each, in rows. */
function crowd(): { scene: THREE.Scene; poseAnew: () => void } {
  const geometry = new THREE.CylinderGeometry(0.15, 0.15, 0.9, 50, 50, true).translate(0, 0.45, 0);
  const position = geometry.getAttribute('position');
  const places = times(position.count, (i) => Math.min(8.999, Math.max(0, 10 * position.getY(i))));
  geometry.setAttribute(
    'skinIndex',
    new THREE.Uint16BufferAttribute(
      places.flatMap((at) => [at, at + 1, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute(
    'skinWeight',
    new THREE.Float32BufferAttribute(
      places.flatMap((at) => [1 - (at % 1), at % 1, 0, 0]),
      4,
    ),
  );
  const meshes = times(100, (i) => {
    const bones = times(10, (joint) => new THREE.Bone().translateY(joint && 0.1));
    bones.forEach((bone, joint) => bones[joint - 1]?.add(bone));
    const mesh = new THREE.SkinnedMesh(geometry).add(...bones.slice(0, 1));
    mesh.bind(new THREE.Skeleton(bones));
    mesh.position.set(2 * (i % 10), 2 * Math.floor(i / 10), 0);
    return mesh;
  });
  const scene = new THREE.Scene().add(...meshes);
  scene.updateMatrixWorld();
  const joints = meshes.flatMap(({ skeleton }) => skeleton.bones);
  let poses = 0;
  // Straight into the world matrices, so that posing takes next to none of the time.
  const poseAnew = (): void => {
    const sway = poses++ % 2 ? -0.002 : 0.002;
    joints.forEach(({ matrixWorld: { elements } }, i) => (elements[12] += sway * (i % 10)));
  };
  return { scene, poseAnew };
}
const [ourCrowd, theirCrowd] = [crowd(), crowd()];
new Picker().prepare(ourCrowd.scene);
const atOne = times(
  40,
  (i) =>
    new THREE.Ray(new THREE.Vector3(2 * (i % 10) + any(0.1), 2 * (i % 7) + 0.45 + any(0.2), 5)),
);
race(
  '100 skins, all posed anew',
  'Raycaster',
  atOne,
  ourCrowd.scene,
  (raycaster) => {
    theirCrowd.poseAnew();
    return raycaster.intersectObject(theirCrowd.scene);
  },
  { before: ourCrowd.poseAnew },
);

console.table(rows);
