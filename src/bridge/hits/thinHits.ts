// Lines and points, which count as hit when the ray passes near enough to them.
import * as THREE from 'three';
import { Primitives } from '../../picker/tuned/items.ts';
import { NearScan, type NearSink } from '../../picker/tuned/NearScan.ts';
import { distance, type Vec3 } from '../../picker/vector.ts';
import { REVISION } from '../revision.ts';
import { cornerOf, shapeOf, type Shape } from '../shapes.ts';
import { canBeRead } from '../unreadable.ts';
import { drawnBeside, SLANT } from '../view/beside.ts';
import { measureFor, type Measure, type Thin } from './measures.ts';
import { isSamePlace, type Search } from './Search.ts';

export function addThinHits(search: Search, thin: Thin): void {
  const { objectRay, primitiveWalk } = search.tools;
  if (
    !canBeRead(thin, search.view !== null) ||
    !objectRay.moveFrom(search.ray, thin.matrixWorld.elements, 0)
  )
    return;
  const shape = shapeOf(thin);
  const measure = measureFor(search, thin, shape.objectBounds);
  const sink = new ThinSearch(search, thin, shape, measure);

  // A range that starts in the middle of a segment has segments that the tree does not know.
  const { start, end } = sink;
  const bvh = start % shape.joining.stride === 0 ? shape.bvh : null;
  const primitives = new Primitives(shape, shape.joining, bvh ? 0 : start, end);
  new NearScan(primitives, objectRay, measure.objectMargin, sink).run(
    shape.objectBounds,
    bvh,
    primitiveWalk,
  );
  if (thin instanceof THREE.LineLoop && end > start) sink.test(end - 1, start);
  sink.addHits();
}

/** −1 if no group draws that corner. */
export function materialAt({ geometry }: Thin, corner: number): number {
  return (
    geometry.groups.find(({ start, count }) => corner >= start && corner < start + count)
      ?.materialIndex ?? -1
  );
}

class ThinSearch implements NearSink {
  readonly near: number;
  far: number;
  /** The corners that are drawn. */
  readonly start: number;
  readonly end: number;
  private readonly search: Search;
  private readonly thin: Thin;
  private readonly shape: Shape;
  private readonly measure: Measure;
  private readonly kept: { hit: THREE.Intersection; corner: number; t: number; point: Vec3 }[] = [];

  constructor(search: Search, thin: Thin, shape: Shape, measure: Measure) {
    const { drawRange } = thin.geometry;
    this.near = search.near;
    this.far = Math.min(search.wholeFar, search.farFor(thin) * (search.view ? 1 + SLANT : 1));
    this.start = Math.max(0, drawRange.start);
    this.end = Math.min(shape.end, drawRange.start + drawRange.count);
    this.search = search;
    this.thin = thin;
    this.shape = shape;
    this.measure = measure;
  }

  found(corner: number): void {
    const { size } = this.shape.joining;
    if (corner >= this.start && corner + size <= this.end)
      this.test(corner, size === 2 ? corner + 1 : null);
  }

  /** A point has no second corner. */
  test(corner: number, second: number | null): void {
    const { search, thin: object, shape } = this;
    const pass = this.measure.pass(
      cornerOf(shape, corner),
      second === null ? null : cornerOf(shape, second),
    );
    if (!pass || !(pass.t >= this.near && pass.t <= this.far)) return;

    // As in Raycaster, a line's hit is on the line, but a point's is on the ray.
    const { t, point, gap, pixels } = pass;
    const hit: THREE.Intersection = {
      distance: t - search.shift,
      point: second === null ? search.pointAt(t) : new THREE.Vector3(point.x, point.y, point.z),
      index: second === null || REVISION < 173 ? (shape.indices?.[corner] ?? corner) : corner,
      face: null,
      faceIndex: null,
      barycoord: null,
      object,
    };
    if (second === null) hit.distanceToRay = gap;
    if (!search.keeps(hit, materialAt(object, corner), point)) return;
    this.kept.push({ hit, corner, t, point });
    if (pixels !== undefined && (pixels > 0 || second !== null))
      drawnBeside.set(hit, { worldPoint: point, pixels });
    if (!pixels && search.stopsAt(object)) this.far = t;
  }

  addHits(): void {
    const { search, kept } = this;
    kept.sort((first, second) => first.t - second.t || first.corner - second.corner);
    kept.forEach(({ hit, t, point }, i) => {
      // Two segments share a vertex, as two triangles share an edge.
      const last = kept[i - 1];
      if (!(search.view && last && isSamePlace(t, t + distance(point, last.point))))
        search.add(hit);
    });
  }
}
