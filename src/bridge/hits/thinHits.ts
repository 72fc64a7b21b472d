// Lines and points, which count as hit when the ray passes within a threshold of them.
import * as THREE from 'three';
import { growBox, intersectBox } from '../../picker/box.ts';
import { transformPoint } from '../../picker/matrix.ts';
import { isFiniteRay, WHOLE_RAY, type Ray } from '../../picker/ray.ts';
import { approachPoint, approachSegment } from '../../picker/segment.ts';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { worldToObjectRay } from '../../picker/worldToObject.ts';
import { drawnVertices } from '../vertices.ts';
import { isSamePlace, type Search } from './Search.ts';

const NO_FACE = { face: null, faceIndex: null, barycoord: null };

interface Thin {
  readonly objectRay: Ray;
  readonly objectThreshold: number;
  /** The places in the index, or among the vertices, that are drawn. */
  readonly start: number;
  readonly end: number;
  readonly vertexAt: (place: number) => number;
  readonly pointAt: (place: number) => Vec3;
  readonly toWorld: (objectPoint: Vec3) => THREE.Vector3;
}

/** Null if the ray passes nowhere near it. */
function readThin(
  search: Search,
  object: THREE.Line | THREE.Points,
  threshold: number,
): Thin | null {
  const {
    geometry: { index, drawRange },
    matrixWorld,
  } = object;
  const { positions, objectBounds } = drawnVertices(object);
  const objectRay = worldToObjectRay(search.worldRay, matrixWorld.elements);
  // As in Raycaster, the gap is measured in object space.
  const objectThreshold = threshold / matrixWorld.getMaxScaleOnAxis();
  if (
    !isFiniteRay(objectRay) ||
    !intersectBox(objectRay, growBox(objectBounds, 1.001 * objectThreshold), WHOLE_RAY)
  )
    return null;

  const vertexAt = (place: number): number => index?.getX(place) ?? place;
  return {
    objectRay,
    objectThreshold,
    start: Math.max(0, drawRange.start),
    end: Math.min(index?.count ?? positions.length / 3, drawRange.start + drawRange.count),
    vertexAt,
    pointAt(place) {
      const at = 3 * vertexAt(place);
      return vec3(positions[at] ?? NaN, positions[at + 1] ?? NaN, positions[at + 2] ?? NaN);
    },
    toWorld: (objectPoint) =>
      new THREE.Vector3().copy(transformPoint(matrixWorld.elements, objectPoint)),
  };
}

/** −1 if no group draws that place. */
function materialAt({ geometry }: THREE.Line | THREE.Points, place: number): number {
  return (
    geometry.groups.find(({ start, count }) => place >= start && place < start + count)
      ?.materialIndex ?? -1
  );
}

export function addLineHits(search: Search, line: THREE.Line, threshold: number): void {
  const thin = readThin(search, line, threshold);
  if (!thin) return;
  const { start, end, pointAt } = thin;
  const found: THREE.Vector3[] = [];
  const test = (from: number, to: number): void => {
    const { t, point, gap } = approachSegment(thin.objectRay, pointAt(from), pointAt(to));
    if (!(gap <= thin.objectThreshold)) return;
    const worldPoint = thin.toWorld(point);
    // Two segments share a vertex, as two triangles share an edge.
    if (
      !search.accepts(t, worldPoint, line, materialAt(line, from)) ||
      (search.view && found.some((other) => isSamePlace(t, t + other.distanceTo(worldPoint))))
    )
      return;
    found.push(worldPoint);
    search.add({ distance: t, point: worldPoint, index: from, ...NO_FACE, object: line });
  };
  for (let place = start; place < end - 1; place += line instanceof THREE.LineSegments ? 2 : 1)
    test(place, place + 1);
  if (line instanceof THREE.LineLoop && end > start) test(end - 1, start);
}

export function addPointHits(search: Search, points: THREE.Points, threshold: number): void {
  const thin = readThin(search, points, threshold);
  if (!thin) return;
  const found = new Set<number>();
  for (let place = thin.start; place < thin.end; place++) {
    const { t, point, gap } = approachPoint(thin.objectRay, thin.pointAt(place));
    if (!(gap < thin.objectThreshold)) continue;
    const index = thin.vertexAt(place);
    if (
      !search.accepts(t, thin.toWorld(point), points, materialAt(points, place)) ||
      (search.view && found.has(index))
    )
      continue;
    found.add(index);
    search.add({
      distance: t,
      distanceToRay: gap,
      point: search.pointAt(t),
      index,
      ...NO_FACE,
      object: points,
    });
  }
}
