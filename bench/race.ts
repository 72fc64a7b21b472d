// What the races of Picker against its peers share.
import * as THREE from 'three';
import { Random } from '../src/exercise/random.ts';
import { Picker } from '../src/index.ts';
import { interleaved, type Contender } from './timing.ts';

export const random = new Random('meshes');
export const any = (reach: number): number => reach * random.between(-1, 1, 1e-6);
export const anywhere = (reach: number): THREE.Vector3 =>
  new THREE.Vector3(any(reach), any(reach), any(reach));
export const rows: object[] = [];

export function knot(triangles: number): THREE.BufferGeometry {
  const around = Math.round(Math.sqrt(triangles / 20));
  return new THREE.TorusKnotGeometry(1, 0.35, 10 * around, around);
}

/** From 64 cameras around the origin, each through random points of its picture. */
export function cameraRays(count: number, fov: number): THREE.Ray[] {
  const picker = new Picker();
  const cameras = Array.from({ length: 64 }, () => {
    const camera = new THREE.PerspectiveCamera(fov);
    camera.position.copy(anywhere(1).setLength(6));
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    return camera;
  });
  return Array.from({ length: count }, (_, i) => {
    picker.setFromCamera(
      { x: any(1), y: any(1) },
      cameras[i % cameras.length] ?? new THREE.Camera(),
    );
    return picker.ray.clone();
  });
}

interface Extras {
  readonly threshold?: number;
  /** Ours does this before each pick. The peer must do the like. */
  readonly before?: (picker: Picker) => void;
}

export function race(
  work: string,
  against: string,
  rays: THREE.Ray[],
  object: THREE.Object3D,
  peer: (raycaster: THREE.Raycaster) => THREE.Intersection[],
  { threshold = 1, before = () => undefined }: Extras = {},
): void {
  const [picker, raycaster] = [new Picker(), new THREE.Raycaster()];
  picker.firstHitOnly = raycaster.firstHitOnly = true;
  for (const { params } of [picker, raycaster])
    params.Points.threshold = params.Line.threshold = threshold;
  const ours: Contender['cast'] = (ray) => {
    before(picker);
    picker.set(ray.origin, ray.direction);
    return picker.intersectObject(object)[0]?.distance;
  };
  const theirs: Contender['cast'] = (ray) => {
    raycaster.set(ray.origin, ray.direction);
    return peer(raycaster)[0]?.distance;
  };
  const { microseconds, results } = interleaved({
    ours: { rays, cast: ours },
    theirs: { rays, cast: theirs },
  });
  const hitShare = results.filter(Number.isFinite).length / results.length;
  report(
    `${work} (${(100 * hitShare).toFixed(0)}% hit)`,
    against,
    microseconds.ours ?? NaN,
    microseconds.theirs ?? NaN,
    'µs',
  );
}

export function report(
  work: string,
  against: string,
  ours: number,
  theirs: number,
  unit: string,
): void {
  rows.push({
    work,
    against,
    ours: `${String(Number(ours.toPrecision(3)))} ${unit}`,
    theirs: `${String(Number(theirs.toPrecision(3)))} ${unit}`,
    ratio: Number((theirs / ours).toFixed(2)),
  });
}
