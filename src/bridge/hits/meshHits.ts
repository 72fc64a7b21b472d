// Meshes of every kind: plain, morphed, skinned, instanced and batched.
import type * as THREE from 'three';
import type { Span } from '../../picker/mesh.ts';
import { BvhWalk, type LeafSink } from '../../picker/tuned/BvhWalk.ts';
import { FlatRay } from '../../picker/tuned/FlatRay.ts';
import { TriangleScan, type TriangleSink } from '../../picker/tuned/TriangleScan.ts';
import { instancesOf, isBatch, type Instanced, type Instances } from '../instances.ts';
import { readSpans } from '../readMesh.ts';
import { shapeOf, type Shape } from '../shapes.ts';
import { isSamePlace, type Search } from './Search.ts';
import { toIntersection, type Candidate } from './toIntersection.ts';

// One mesh is searched at a time, so all searches share these.
const [objectRay, instanceRay] = [new FlatRay(), new FlatRay()];
const [triangleWalk, instanceWalk] = [new BvhWalk(), new BvhWalk()];
const triangleScan = new TriangleScan();

export function addMeshHits(search: Search, mesh: THREE.Mesh): void {
  if (!objectRay.moveFrom(search.ray, mesh.matrixWorld.elements, 0)) return;
  const shape = shapeOf(mesh);
  if (!objectRay.mayHit(shape.objectBounds, search.near, search.far)) return;

  const triangles = new TriangleSearch(search, mesh, shape);
  triangles.enter(shape, objectRay, 0);
  for (const candidate of triangles.results())
    search.add(toIntersection(candidate, search, mesh, objectRay));
}

export function addInstanceHits(search: Search, mesh: Instanced): void {
  if (!objectRay.moveFrom(search.ray, mesh.matrixWorld.elements, 0)) return;
  const instances = instancesOf(mesh);
  const triangles = new TriangleSearch(search, mesh, shapeOf(mesh));
  const sink = new InstanceSearch(mesh, instances, triangles);
  if (instances.bvh) instanceWalk.walk(instances.bvh, objectRay, sink);
  else for (let instance = 0; instance < instances.shapes.length; instance++) sink.enter(instance);

  for (const candidate of triangles.results()) {
    const { instance } = candidate;
    instanceRay.moveFrom(objectRay, instances.matrices, 16 * instance);
    const hit = toIntersection(candidate, search, instances.poses?.[instance] ?? mesh, instanceRay);
    hit.object = mesh;
    if (isBatch(mesh)) hit.batchId = instance;
    else hit.instanceId = instance;
    search.add(hit);
  }
}

class InstanceSearch implements LeafSink {
  private readonly mesh: Instanced;
  private readonly instances: Instances;
  private readonly triangles: TriangleSearch;

  constructor(mesh: Instanced, instances: Instances, triangles: TriangleSearch) {
    this.mesh = mesh;
    this.instances = instances;
    this.triangles = triangles;
  }

  get near(): number {
    return this.triangles.near;
  }

  get far(): number {
    return this.triangles.far;
  }

  leaf(order: Uint32Array, from: number, to: number): void {
    for (let i = from; i < to; i++) this.enter(order[i] ?? 0);
  }

  enter(instance: number): void {
    const { mesh, instances } = this;
    const shape = instances.shapes[instance];
    if (!shape || !instanceRay.moveFrom(objectRay, instances.matrices, 16 * instance)) return;
    if (!instanceRay.mayHit(shape.objectBounds, this.near, this.far)) return;
    if (!isBatch(mesh) || mesh._instanceInfo[instance]?.visible)
      this.triangles.enter(shape, instanceRay, instance);
  }
}

/** Collects one object's hits as light candidates. Whole hit objects are made only for those that stay. */
class TriangleSearch implements LeafSink, TriangleSink {
  readonly near: number;
  far: number;
  private readonly search: Search;
  private readonly mesh: THREE.Mesh;
  private readonly spans: readonly Span[];
  private readonly candidates: Candidate[] = [];
  private shape: Shape;
  private instance = 0;
  private isInsideOut = false;
  /** The span that is being scanned. In a tree, a triangle may be in any. */
  private onlySpan: Span | null = null;

  constructor(search: Search, mesh: THREE.Mesh, whole: Shape) {
    this.near = search.near;
    this.far = search.far;
    this.search = search;
    this.mesh = mesh;
    this.shape = whole;
    this.spans = readSpans(mesh, whole.end);
  }

  enter(shape: Shape, ray: FlatRay, instance: number): void {
    this.shape = shape;
    this.instance = instance;
    // The renderer allows for a mirrored object, but not for a mirrored instance.
    this.isInsideOut = this.search.view !== null && ray === instanceRay && ray.isMirrored;
    triangleScan.aim(ray);

    // A span that starts in the middle of a triangle has triangles that the tree does not know.
    this.onlySpan = null;
    if (shape.bvh && this.spans.every(startsWhole)) {
      triangleWalk.walk(shape.bvh, ray, this);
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
    triangleScan.scan(this.shape, this.shape.start, order, from, to, this);
  }

  found(corner: number, t: number, u: number, v: number, isFront: boolean): void {
    const { search, spans, shape, instance, candidates } = this;
    for (let spanIndex = 0; spanIndex < spans.length; spanIndex++) {
      const span = spans[spanIndex];
      if (!span || (this.onlySpan ?? span) !== span || corner < span.start || corner + 3 > span.end)
        continue;
      if (span.side === (isFront !== this.isInsideOut ? 'back' : 'front')) continue;
      const { materialIndex } = span;
      if (search.view && !search.view.draws(search.pointAt(t), this.mesh, materialIndex)) continue;

      const candidate = { t, u, v, corner, materialIndex, spanIndex, instance, shape };
      const best = candidates[0];
      if (!search.firstHitOnly || !best) candidates.push(candidate);
      else if (inOrder(candidate, best) < 0) candidates[0] = candidate;
      if (search.firstHitOnly) this.far = t;
    }
  }

  results(): readonly Candidate[] {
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
