// Three ways to say how near is near enough, for lines and points.
import * as THREE from 'three';
import type { Box } from '../../picker/box.ts';
import { entry, transformPoint } from '../../picker/matrix.ts';
import { pointAt, type Ray } from '../../picker/ray.ts';
import { approachPoint, approachSegment, type Approach } from '../../picker/segment.ts';
import { distance, length, vec3, type Vec3 } from '../../picker/vector.ts';
import { REVISION } from '../revision.ts';
import type { CameraView } from '../view/CameraView.ts';
import { objectUnitsPerWorldUnit, PixelGauge } from '../view/PixelGauge.ts';
import type { Search } from './Search.ts';

export type Thin = THREE.Line | THREE.Points;

/** Its `point` is in world space. */
export interface Pass extends Approach {
  /** How far outside its drawn shape the pointer is, if it was measured on the screen. */
  readonly pixels?: number;
}

export interface Measure {
  /** Nothing passes that is farther than this from the ray, in object space. */
  readonly objectMargin: number;
  /** Null if it is too far. A point has no `objectB`. */
  pass(objectA: Vec3, objectB: Vec3 | null): Pass | null;
}

const DEFAULT_THRESHOLD = 1;

function within(ray: Ray, a: Vec3, b: Vec3 | null, threshold: number): Approach | null {
  const approach = b ? approachSegment(ray, a, b) : approachPoint(ray, a);
  return (b ? approach.gap <= threshold : approach.gap < threshold) ? approach : null;
}

/** As in Raycaster, the gap is measured in object space, against a threshold that is scaled to suit. */
function asRaycaster({ tools }: Search, { matrixWorld, scale }: Thin, threshold: number): Measure {
  const { x, y, z, dx, dy, dz } = tools.objectRay;
  const objectRay = { origin: vec3(x, y, z), direction: vec3(dx, dy, dz) };
  const stretch =
    REVISION >= 188 ? matrixWorld.getMaxScaleOnAxis() : (scale.x + scale.y + scale.z) / 3;
  const objectMargin = Math.abs(threshold / stretch);
  return {
    objectMargin,
    pass(a, b) {
      const near = within(objectRay, a, b, objectMargin);
      return (
        near && {
          t: near.t,
          gap: near.gap,
          point: transformPoint(matrixWorld.elements, near.point),
        }
      );
    },
  };
}

function inTheWorld(
  { worldRay }: Search,
  { matrixWorld: { elements } }: Thin,
  threshold: number,
): Measure {
  return {
    objectMargin: threshold * objectUnitsPerWorldUnit(elements),
    pass: (a, b) =>
      within(worldRay, transformPoint(elements, a), b && transformPoint(elements, b), threshold),
  };
}

function onScreen(search: Search, view: CameraView, thin: Thin, objectBounds: Box): Measure {
  const {
    worldRay,
    settings: { viewport, tolerance },
  } = search;
  const { elements } = thin.matrixWorld;
  const gauge = new PixelGauge(view, worldRay, viewport);

  // WebGL draws a point as a square, and every line one pixel wide.
  const { size = 1, sizeAttenuation = false } = ([thin.material].flat()[0] ??
    {}) as Partial<THREE.PointsMaterial>;
  const shrinks = sizeAttenuation && entry(view.camera.projectionMatrix.elements, 3, 2) === -1;
  const halfSideAt = (depth: number): number =>
    Math.max(1, shrinks ? (size * gauge.size.height) / 2 / depth : size) / 2;

  return {
    objectMargin: gauge.objectMargin(
      objectBounds,
      elements,
      (depth) => Math.SQRT2 * halfSideAt(depth) + tolerance,
    ),
    pass(a, b) {
      const worldA = transformPoint(elements, a);
      const seen = b
        ? gauge.sightSegment(worldA, transformPoint(elements, b))
        : gauge.sightPoint(worldA);
      if (!seen) return null;
      const { t, worldPoint: point, pixelOffset, depth } = seen;
      const beyond = (offset: number): number => Math.max(0, Math.abs(offset) - halfSideAt(depth));
      const pixels = b
        ? beyond(length(pixelOffset))
        : Math.hypot(beyond(pixelOffset.x), beyond(pixelOffset.y));
      if (!(pixels <= tolerance + 1e-9)) return null;
      return {
        t,
        point,
        gap: distance(point, pointAt(worldRay, t)),
        pixels: pixels > 1e-9 ? pixels : 0,
      };
    },
  };
}

/** The search's `objectRay` must already be in the object's space. */
export function measureFor(search: Search, thin: Thin, objectBounds: Box): Measure {
  const {
    view,
    settings: { params },
  } = search;
  const { threshold } = thin instanceof THREE.Points ? params.Points : params.Line;
  if (!view) return asRaycaster(search, thin, threshold);
  return threshold === DEFAULT_THRESHOLD
    ? onScreen(search, view, thin, objectBounds)
    : inTheWorld(search, thin, threshold);
}
