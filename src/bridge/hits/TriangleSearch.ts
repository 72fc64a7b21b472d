import type * as THREE from 'three';
import type { Span } from '../../picker/mesh.ts';
import type { LeafSink } from '../../picker/tuned/BvhWalk.ts';
import type { FlatRay } from '../../picker/tuned/FlatRay.ts';
import type { TriangleSink } from '../../picker/tuned/TriangleScan.ts';
import { isBatch, type Instances } from '../instances.ts';
import { readSpans } from '../readMesh.ts';
import { type Shape } from '../shapes.ts';
import { isSamePlace, type Search } from './Search.ts';
import { toIntersection, type Candidate } from './toIntersection.ts';

/** Collects one object's hits as light candidates. Whole hit objects are made only for those that stay. */
export class TriangleSearch implements LeafSink, TriangleSink {
  readonly near: number;
  far: number;
  private readonly search: Search;
  private readonly mesh: THREE.Mesh;
  private readonly instances: Instances | null;
  private readonly stopsAtFirst: boolean;
  private readonly spans: readonly Span[];
  private readonly candidates: Candidate[] = [];
  private shape: Shape;
  private instance = 0;
  private isInsideOut = false;
  /** The span that is being scanned. In a tree, a triangle may be in any. */
  private onlySpan: Span | null = null;

  constructor(search: Search, mesh: THREE.Mesh, whole: Shape, instances: Instances | null) {
    this.near = search.near;
    this.far = search.farFor(mesh);
    this.instances = instances;
    this.stopsAtFirst = search.stopsAt(mesh);
    this.search = search;
    this.mesh = mesh;
    this.shape = whole;
    this.spans = readSpans(mesh, whole.end);
  }

  enter(shape: Shape, ray: FlatRay, instance: number): void {
    const { triangleScan, primitiveWalk } = this.search.tools;
    this.shape = shape;
    this.instance = instance;
    // The renderer allows for a mirrored object, but not for a mirrored instance or picture.
    const { view } = this.search;
    this.isInsideOut =
      view !== null && view.isMirrored !== (this.instances !== null && ray.isMirrored);
    triangleScan.aim(ray);

    // A span that starts in the middle of a triangle has triangles that the tree does not know.
    this.onlySpan = null;
    if (shape.bvh && this.spans.every(startsWhole)) {
      primitiveWalk.walk(shape.bvh, ray, this);
      return;
    }
    for (const span of this.spans) {
      const start = Math.max(span.start, shape.start);
      this.onlySpan = span;
      triangleScan.scan(
        shape,
        start,
        null,
        0,
        Math.floor((Math.min(span.end, shape.end) - start) / 3),
        this,
      );
    }
  }

  leaf(order: Uint32Array, from: number, to: number): void {
    this.search.tools.triangleScan.scan(this.shape, this.shape.start, order, from, to, this);
  }

  found(corner: number, t: number, u: number, v: number, isFront: boolean): void {
    const { search, spans, shape, instance, candidates } = this;
    for (let spanIndex = 0; spanIndex < spans.length; spanIndex++) {
      const span = spans[spanIndex];
      if (!span || (this.onlySpan ?? span) !== span || corner < span.start || corner + 3 > span.end)
        continue;
      if (span.side === (isFront !== this.isInsideOut ? 'back' : 'front')) continue;
      const { materialIndex } = span;
      const candidate: Candidate = {
        t,
        u,
        v,
        corner,
        materialIndex,
        spanIndex,
        instance,
        shape,
        hit: null,
      };
      if (search.isChoosy && !search.keeps(this.hitOf(candidate), materialIndex)) continue;

      const best = candidates[0];
      if (!this.stopsAtFirst || !best) candidates.push(candidate);
      else if (inOrder(candidate, best) < 0) candidates[0] = candidate;
      if (this.stopsAtFirst) this.far = t;
    }
  }

  addHits(): void {
    for (const candidate of this.results()) this.search.add(this.hitOf(candidate));
  }

  private hitOf(candidate: Candidate): THREE.Intersection {
    const { search, mesh, instances } = this;
    const { objectRay, instanceRay } = search.tools;
    if (candidate.hit) return candidate.hit;
    if (!instances) return (candidate.hit = toIntersection(candidate, search, mesh, objectRay));

    const { instance } = candidate;
    instanceRay.moveFrom(objectRay, instances.matrices, 16 * instance);
    const hit = toIntersection(candidate, search, instances.poses?.[instance] ?? mesh, instanceRay);
    hit.object = mesh;
    if (isBatch(mesh)) hit.batchId = instance;
    else hit.instanceId = instance;
    return (candidate.hit = hit);
  }

  private results(): readonly Candidate[] {
    const { candidates } = this;
    if (candidates.length < 2) return candidates;
    candidates.sort(inOrder);
    const isRepeat = ({ t, instance }: Candidate, i: number): boolean =>
      candidates
        .slice(0, i)
        .some((earlier) => earlier.instance === instance && isSamePlace(t, earlier.t));
    return this.search.view
      ? candidates.filter((candidate, i) => !isRepeat(candidate, i))
      : candidates;
  }
}

function startsWhole({ start }: Span): boolean {
  return start % 3 === 0;
}

/** Ties go as in Raycaster, so that a tree changes no result. */
function inOrder(first: Candidate, second: Candidate): number {
  return (
    first.t - second.t ||
    first.instance - second.instance ||
    first.spanIndex - second.spanIndex ||
    first.corner - second.corner
  );
}
