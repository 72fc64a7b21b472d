// Times three pickers on the same rays. It runs in a worker, so that the page stays alive.
import * as THREE from 'three';
import { buildCamera, Picker, raycasterHits, type CameraSetup } from '#kit/figure';
import type { Vec2 } from '#picker';
import { knot } from './knot.ts';
import type { Lap } from './raceResults.ts';

/** Browsers round their clocks to as much as a millisecond. */
const LEAST_MS = 40;
const RAYS = 8;

/** Spread over the knot by the golden angle. Some miss it. */
const POINTERS = Array.from({ length: RAYS }, (_, i): Vec2 => {
  const radius = 0.2 + (0.8 * i) / RAYS;
  return { x: 0.5 * radius * Math.cos(2.4 * i), y: radius * Math.sin(2.4 * i) };
});

type Nearest = (ndc: Vec2) => THREE.Intersection | undefined;

/** The first round is not timed. It gives the answers. */
function time(nearest: Nearest): { milliseconds: number; distances: number[] } {
  const distances = POINTERS.map((ndc) => nearest(ndc)?.distance ?? -1);
  let [picks, elapsed] = [0, 0];
  for (const start = performance.now(); elapsed < LEAST_MS; picks += RAYS) {
    POINTERS.forEach(nearest);
    elapsed = performance.now() - start;
  }
  return { milliseconds: elapsed / picks, distances };
}

export function runLap(wantedTriangles: number, setup: CameraSetup): Lap {
  const mesh = new THREE.Mesh(knot(wantedTriangles));
  const camera = buildCamera(setup);
  const picker = Object.assign(new Picker(), { firstHitOnly: true });
  const ours: Nearest = (ndc) => {
    picker.setFromCamera(ndc, camera);
    return picker.intersectObject(mesh)[0];
  };

  const raycaster = time((ndc) => raycasterHits(ndc, camera, [mesh])[0]);
  const noTree = time(ours);
  const start = performance.now();
  picker.prepare(mesh);
  const build = performance.now() - start;

  const tree = time(ours);

  const agrees = (distance: number, i: number): boolean =>
    Math.abs(distance - (raycaster.distances[i] ?? NaN)) < 1e-9;
  return {
    triangles: (mesh.geometry.index?.count ?? 0) / 3,
    milliseconds: {
      raycaster: raycaster.milliseconds,
      noTree: noTree.milliseconds,
      tree: tree.milliseconds,
      build,
    },
    hits: raycaster.distances.filter((distance) => distance >= 0).length,
    isAgreed: noTree.distances.every(agrees) && tree.distances.every(agrees),
  };
}
