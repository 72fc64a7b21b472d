// The lesson's picks. Each is made twice, by `Picker` and by Raycaster, with the same settings.
import * as THREE from 'three';
import * as kit from '#kit/figure';
import { pixelGap, pixelSizeAt, type Aim, type Vec3 } from '#picker';
import type { Frame, State } from './state.ts';

type Staged = kit.Staged<State>;

export interface PointHit {
  readonly index: number;
  readonly t: number;
  /** The vertex. A hit's own `point` lies on the ray. */
  readonly worldPoint: Vec3;
}

export function aimOf({ camera, state: { pixel, size } }: Staged): Aim {
  return { ...camera, pixel, size };
}

/** A tolerance in pixels is widest at the far plane. A threshold of that width loses nothing. */
function settingsOf({ state, camera }: Staged): kit.RaySettings {
  const threshold =
    state.unit === 'world'
      ? state.threshold
      : state.pixels * pixelSizeAt(state.far, camera.projection, state.size);
  return { params: { Mesh: {}, LOD: {}, Sprite: {}, Line: { threshold }, Points: { threshold } } };
}

function asPointHit({ state }: Staged, hit: THREE.Intersection): PointHit | null {
  const { object, index = -1, distance } = hit;
  const worldPoint = state.worldPoints[index];
  return object instanceof THREE.Points && worldPoint ? { index, t: distance, worldPoint } : null;
}

function isNearEnough(staged: Staged, hit: THREE.Intersection): boolean {
  const { unit, pixels } = staged.state;
  const point = asPointHit(staged, hit);
  return unit === 'world' || !point || pixelGap(aimOf(staged), point.worldPoint) <= pixels;
}

/** Nearest to the camera first. */
function ourHits(staged: Staged): THREE.Intersection[] {
  return kit.pickerHits(staged, settingsOf(staged)).filter((hit) => isNearEnough(staged, hit));
}

export const hitsOf = kit.perFrame((frame: Frame) => ourHits(frame));

export function pointHitsOf(frame: Frame): PointHit[] {
  return hitsOf(frame).flatMap((hit) => asPointHit(frame, hit) ?? []);
}

/** Raycaster's own list, not cut down to any number of pixels. */
export function theirHits(staged: Staged): THREE.Intersection[] {
  return kit.raycasterHits(
    staged.trace.ndc,
    staged.threeCamera,
    staged.objects,
    settingsOf(staged),
  );
}

export function pickWithTolerance(staged: Staged): kit.Picked {
  const { state, trace, threeCamera, objects } = staged;
  if (state.unit === 'world') return kit.pickWithLibrary(staged, settingsOf(staged));

  const reference = kit.askRaycaster(trace.ndc, threeCamera, objects, settingsOf(staged));
  const isKept = theirHits(staged).map((hit) => isNearEnough(staged, hit));
  const hits = reference.hits.filter((_, i) => isKept[i]);
  return {
    hit: kit.asHit(ourHits(staged)[0], trace.worldRay, objects),
    reference: { ...reference, hits, hit: hits[0] ?? null },
  };
}
