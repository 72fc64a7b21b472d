// One shape of each kind, met by the running example's world ray. Their numbers come out round.
import {
  approachPoint,
  approachSegment,
  intersectBox,
  intersectPlane,
  intersectSphere,
  pointAt,
  slabRange,
  solveForWeights,
  vec3,
  WHOLE_RAY,
  type Box,
  type Plane,
  type Sphere,
  type Triangle,
} from '#picker';
import { RAY_EXAMPLE } from './rayExample.ts';

const ray = RAY_EXAMPLE.worldRay;

/** A miss would be printed as a dash, so it fails the build instead. */
function met<Hit>(hit: Hit | null): Hit {
  if (hit === null) throw new Error('The running example’s ray misses a shape of the reference.');
  return hit;
}

const wall: Plane = { point: vec3(0, 0, 0), normal: vec3(0, 0, 1) };
const wallT = met(intersectPlane(ray, wall));
export const PLANE = { ...wall, t: wallT, hit: pointAt(ray, wallT) };

const sphere: Sphere = { centre: vec3(5, 4, 3), radius: 5 };
export const SPHERE = {
  ...sphere,
  closest: approachPoint(ray, sphere.centre),
  t: met(intersectSphere(ray, sphere)),
};

const box: Box = { min: vec3(3, 1, -1), max: vec3(7, 4, 1) };
export const BOX = {
  ...box,
  ...met(intersectBox(ray, box, WHOLE_RAY)),
  slabs: { x: slabRange(ray, box, 'x'), y: slabRange(ray, box, 'y'), z: slabRange(ray, box, 'z') },
};

const { a, b, c }: Triangle = { a: vec3(4, 1, 0), b: vec3(8, 1, 0), c: vec3(4, 4, 0) };
export const TRIANGLE = { a, b, c, ...met(solveForWeights(ray, a, b, c)) };

const ends = { a: vec3(5, 1, 2), b: vec3(5, 5, 2) };
export const SEGMENT = { ...ends, ...approachSegment(ray, ends.a, ends.b) };
