import * as THREE from 'three';
import * as kit from '#kit/figure';
import { distance, pointAt, type Vec2, type Vec3 } from '#picker';
import { isSameHit } from './judge.ts';
import type { Verdict } from './surprise.ts';
import type { Frame } from './state.ts';

export const GHOST = { tone: 'wrong', shape: 'ghost', size: 1.5, dashed: true } as const;
export const DRAWN = { tone: 'ink', shape: 'drawn' } as const;

export function nameOf(hit: THREE.Intersection | undefined): string {
  return hit?.object.name ?? 'nothing';
}

/** Red while Raycaster is wrong. */
export function theirStyle({ theirHits, drawn }: Verdict): kit.Style {
  return { tone: isSameHit(theirHits[0], drawn) ? 'world' : 'wrong', shape: 'theirs' };
}

export function theirText({ theirHits: [first] }: Verdict, describe = nameOf): string {
  return `Raycaster: ${describe(first)}`;
}

export function pointerLabel(
  { state }: Frame,
  verdict: Verdict,
  describe = nameOf,
): kit.Marks<Vec2> {
  return kit.label(state.pixel, theirText(verdict, describe), {
    ...theirStyle(verdict),
    side: 'ne',
  });
}

/** The ray, with what is drawn on it and what Raycaster finds first. */
export function twoAnswers(frame: Frame, verdict: Verdict, describe = nameOf): kit.Marks<Vec3> {
  const { worldRay } = frame.trace;
  const drawn = verdict.drawn?.point;
  const theirs = verdict.theirHits[0]?.point;
  const style = theirStyle(verdict);
  const end = drawn ?? pointAt(worldRay, kit.missLength(frame));
  const goesOn = theirs && distance(worldRay.origin, theirs) > distance(worldRay.origin, end);
  return [
    kit.line([worldRay.origin, end], { tone: 'world', shape: 'ray', size: 3.5 }),
    goesOn === true && kit.arrow(end, theirs, { ...style, size: 2 }),
    theirs ? kit.ring(theirs, { ...style, size: 10 }) : null,
    drawn ? kit.dot(drawn, DRAWN) : null,
    kit.label(end, `drawn: ${describe(verdict.drawn)}`, { ...DRAWN, side: 'nw' }),
    kit.label(theirs ?? end, theirText(verdict, describe), { ...style, side: 'se' }),
  ];
}

export function worldEdges(
  geometry: THREE.BufferGeometry,
  worldFromObject: THREE.Matrix4,
): [Vec3, Vec3][] {
  const ends = new THREE.EdgesGeometry(geometry)
    .applyMatrix4(worldFromObject)
    .getAttribute('position');
  const end = (i: number): Vec3 => new THREE.Vector3().fromBufferAttribute(ends, i);
  return Array.from({ length: ends.count / 2 }, (_, i) => [end(2 * i), end(2 * i + 1)]);
}

/** The sphere that Raycaster tests before it looks at any triangle. */
export function worldSphereOf(mesh: THREE.Mesh): THREE.Sphere {
  const own = (mesh as Partial<THREE.InstancedMesh>).boundingSphere;
  const sphere = own ?? mesh.geometry.boundingSphere ?? new THREE.Sphere();
  return sphere.clone().applyMatrix4(mesh.matrixWorld);
}

function circle(centre: Vec3, normal: Vec3, radius: number): Vec3[] {
  const turn = new THREE.Quaternion().setFromUnitVectors(
    new THREE.Vector3(0, 0, 1),
    new THREE.Vector3().copy(normal).normalize(),
  );
  return kit
    .arc(kit.TOP_LEFT, radius, 0, 2 * Math.PI)
    .map(({ x, y }) => new THREE.Vector3(x, y, 0).applyQuaternion(turn).add(centre));
}

/** Where the lines from `eye` touch a sphere. The eye must be outside it. */
function rimOf({ center, radius }: THREE.Sphere, eye: Vec3): Vec3[] {
  const toEye = new THREE.Vector3().subVectors(eye, center);
  const share = radius ** 2 / toEye.lengthSq();
  const middle = center.clone().addScaledVector(toEye, share);
  return circle(middle, toEye, radius * Math.sqrt(1 - share));
}

export function sphereOnScreen(
  frame: Frame,
  sphere: THREE.Sphere,
  style: kit.Style,
): kit.Marks<Vec2> {
  return kit.onScreen(frame, kit.line(rimOf(sphere, frame.state.eye), { ...style, size: 1.5 }));
}

/** For the observer, who stands about six radii away: a sphere's outline and its equator. */
export function globe(
  { state: { orbit } }: Frame,
  sphere: THREE.Sphere,
  style: kit.Style,
): kit.Marks<Vec3> {
  const { degToRad } = THREE.MathUtils;
  const observer = new THREE.Vector3()
    .setFromSphericalCoords(
      6 * sphere.radius,
      degToRad(90 - orbit.elevation),
      degToRad(orbit.azimuth),
    )
    .add(sphere.center);
  const rim = rimOf(sphere, observer);
  return [
    kit.area(rim, { ...style, opacity: 0.07 }),
    kit.line(rim, { ...style, size: 2.25 }),
    kit.line(circle(sphere.center, kit.UP, sphere.radius), { ...style, size: 1.25, dashed: true }),
  ];
}
