// Picker beside three-mesh-bvh and Raycaster, through their public interfaces. See docs/performance.md.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { acceleratedRaycast, MeshBVH, ObjectBVH, SAH } from 'three-mesh-bvh';
import { shapeOf } from '../src/bridge/shapes.ts';
import { Picker } from '../src/index.ts';
import { any, anywhere, cameraRays, knot, race, random, report, rows } from './race.ts';
import { timed } from './timing.ts';

/** Like a CAD assembly: huge plates, long thin pipes, and clusters of tiny, finely cut bolts. */
function assembly(): THREE.BufferGeometry {
  const placed = (
    geometry: THREE.BufferGeometry,
    { x, y, z }: THREE.Vector3,
  ): THREE.BufferGeometry => geometry.translate(x, y, z);
  const times = <Thing>(length: number, make: () => Thing): Thing[] => Array.from({ length }, make);
  return mergeGeometries([
    ...times(6, () => placed(new THREE.BoxGeometry(2, 0.02, 1.5), anywhere(1))),
    ...times(150, () =>
      placed(
        new THREE.CylinderGeometry(0.012, 0.012, 2.5, 48)
          .rotateX((Math.PI / 2) * random.between(0, 1, 1))
          .rotateY((Math.PI / 2) * random.between(0, 1, 1)),
        anywhere(1.2),
      ),
    ),
    ...times(12, () => anywhere(1.3)).flatMap((centre) =>
      times(40, () =>
        placed(new THREE.TorusGeometry(0.015, 0.005, 12, 24), anywhere(0.15).add(centre)),
      ),
    ),
  ]);
}

const small = new THREE.Mesh(knot(100_000));
race('100k, no prepare', 'Raycaster', cameraRays(200, 32), small, (raycaster) =>
  raycaster.intersectObject(small),
);

for (const [name, geometry] of Object.entries({
  '100k': small.geometry,
  '1M': knot(1_000_000),
  'CAD-like, 305k': assembly(),
})) {
  // It reorders the index, so it gets a copy.
  const [mesh, peer] = [new THREE.Mesh(geometry), new THREE.Mesh(geometry.clone())];
  const built = timed(() => {
    new Picker().prepare(mesh);
  });
  const { value: tree, ms } = timed(() => new MeshBVH(peer.geometry, { strategy: SAH }));
  peer.geometry.boundsTree = tree;
  peer.raycast = acceleratedRaycast;
  race(name, 'acceleratedRaycast', cameraRays(40_000, 32), mesh, (raycaster) =>
    raycaster.intersectObject(peer),
  );
  report(`${name}, build`, 'its SAH build', built.ms / 1000, ms / 1000, 's');

  const { bvh, end } = shapeOf(mesh);
  const theirBytes = MeshBVH.serialize(tree).roots.reduce((sum, root) => sum + root.byteLength, 0);
  report(
    `${name}, memory`,
    'its tree',
    ((bvh?.boxes.byteLength ?? NaN) + (bvh?.order.byteLength ?? NaN)) / (end / 3),
    theirBytes / (end / 3),
    'bytes',
  );
}

const crowd = new THREE.InstancedMesh(
  new THREE.IcosahedronGeometry(0.013, 2),
  new THREE.MeshBasicMaterial(),
  10_000,
);
for (let i = 0; i < crowd.count; i++)
  crowd.setMatrixAt(i, new THREE.Matrix4().makeRotationY(any(3)).setPosition(anywhere(1.3)));
const peerCrowd = crowd.clone();
peerCrowd.geometry = crowd.geometry.clone();
peerCrowd.geometry.boundsTree = new MeshBVH(peerCrowd.geometry, { strategy: SAH });
// Its instances are cast through a plain mesh, so this is how they come to use their geometry's tree.
// Picker would respect that too, so it lasts only for the peer's own casts.
const usual = { raycast: Reflect.get(THREE.Mesh.prototype, 'raycast') };
const objectTree = new ObjectBVH(peerCrowd, { strategy: SAH });
new Picker().prepare(crowd);
race('10,000 instances', 'ObjectBVH', cameraRays(20_000, 24), crowd, (raycaster) => {
  THREE.Mesh.prototype.raycast = acceleratedRaycast;
  const hits = objectTree.raycast(raycaster, []);
  Object.assign(THREE.Mesh.prototype, usual);
  return hits;
});

console.table(rows);
