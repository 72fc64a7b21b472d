// The terrain picker beside three-mesh-bvh and Raycaster, on the same rays. See docs/performance.md.
import * as THREE from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { Random } from '../src/exercise/random.ts';
import { gridIndices, gridPositions } from '../src/terrain/gridMesh.ts';
import { islandSamples } from '../src/terrain/island.ts';
import { TerrainPicker } from '../src/terrain/TerrainPicker.ts';
import { interleaved, timed } from './timing.ts';

const SIDE = 1025;
const RAYS = 100_000;
/** Raycaster tests two million triangles for each. */
const RAYCASTER_RAYS = 4;

// Powers of two keep the mesh's 32-bit positions exact, so all three see the same triangles.
const samples = islandSamples(SIDE, 65_535);
const terrain = { columns: SIDE, rows: SIDE, samples, spacing: 1, heightScale: 1 / 256 };
const geometry = new THREE.BufferGeometry()
  .setAttribute('position', new THREE.BufferAttribute(gridPositions(terrain), 3))
  .setIndex(new THREE.BufferAttribute(gridIndices(terrain), 1));
const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }));

const ours = timed(() => new TerrainPicker(terrain));
// It reorders the index, so it gets a copy.
const copy = geometry.clone();
const peer = timed(() => new MeshBVH(copy));
console.log(`Build: ours ${ours.ms.toFixed(0)} ms, three-mesh-bvh ${peer.ms.toFixed(0)} ms`);

/** Each from an eye of its own around the map, towards a point of its own on the ground plan. */
function raysFrom(lowest: number, highest: number): THREE.Ray[] {
  const random = new Random(`terrain ${String(lowest)}`);
  const anywhere = (): number => random.between(0, SIDE - 1, 0.001);
  return Array.from({ length: RAYS }, () => {
    const bearing = random.between(0, 2 * Math.PI, 0.001);
    const [x = 0, z = 0] = [Math.sin(bearing), Math.cos(bearing)].map((way) => 512 + 800 * way);
    const eye = new THREE.Vector3(x, random.between(lowest, highest, 0.01), z);
    const target = new THREE.Vector3(anywhere(), random.between(0, 120, 0.01), anywhere());
    return new THREE.Ray(eye, target.sub(eye).normalize());
  });
}

for (const [view, rays] of Object.entries({ above: raysFrom(300, 900), low: raysFrom(20, 150) })) {
  const raycaster = new THREE.Raycaster();
  const { microseconds, results } = interleaved({
    ours: { rays, cast: (ray) => ours.value.intersect(ray)?.t },
    'three-mesh-bvh': {
      rays,
      cast: (ray) => peer.value.raycastFirst(ray, THREE.DoubleSide)?.distance,
    },
    Raycaster: {
      rays: rays.slice(0, RAYCASTER_RAYS),
      cast(ray) {
        raycaster.ray.copy(ray);
        return raycaster.intersectObject(mesh)[0]?.distance;
      },
    },
  });
  const hits = results.filter((distance) => distance !== Infinity).length;
  console.log(`\nFrom ${view}: ${String(hits)} of ${String(RAYS)} rays hit, and all three agree`);
  console.table(
    Object.entries(microseconds).map(([name, time]) => ({
      name,
      'µs a ray': Number(time.toPrecision(3)),
      'times ours': Number((time / (microseconds.ours ?? NaN)).toPrecision(3)),
    })),
  );
}
