// Wrong answers, made by changing one rule of the right one.
import { inParts } from '#kit/exercise';
import { dot, subtract, type Vec3 } from '#picker';
import type { Camera, Hit, Plane, Thing } from './given.ts';
import type { visibleHits } from './solution.ts';

interface Rules {
  isVisible(object: Thing): boolean;
  isOnLayer(object: Thing, cameraLayers: number): boolean;
  isInRange(hit: Hit, camera: Camera): boolean;
  isCut(point: Vec3, planes: Plane[]): boolean;
}

/** An object, its parent, and so on to the top. */
export function lineageOf(object: Thing | null): Thing[] {
  return object ? [object, ...lineageOf(object.parent)] : [];
}

export function sideOf(point: Vec3, { normal, constant }: Plane): number {
  return dot(normal, point) + constant;
}

export function depthOf({ point }: Hit, { eye, forward }: Camera): number {
  return dot(subtract(point, eye), forward);
}

export function isWithin(value: number, { near, far }: Camera): boolean {
  return value >= near && value <= far;
}

const RIGHT: Rules = {
  isVisible: (object) => lineageOf(object).every(({ visible }) => visible),
  isOnLayer: ({ layers }, cameraLayers) => (layers & cameraLayers) !== 0,
  isInRange: (hit, camera) => isWithin(depthOf(hit, camera), camera),
  isCut: (point, planes) => planes.some((plane) => sideOf(point, plane) < 0),
};

export const slipping = inParts((slips: Partial<Rules>): typeof visibleHits => {
  const rules = { ...RIGHT, ...slips };
  return (hits, camera, planes) =>
    hits
      .filter(({ object }) => rules.isVisible(object) && rules.isOnLayer(object, camera.layers))
      .filter((hit) => rules.isInRange(hit, camera) && !rules.isCut(hit.point, planes))
      .map(({ id }) => id);
});
