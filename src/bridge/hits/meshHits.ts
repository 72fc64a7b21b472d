// Meshes of every kind: plain, morphed, skinned, instanced and batched.
import type * as THREE from 'three';
import type { LeafSink } from '../../picker/tuned/BvhWalk.ts';
import { instancesOf, isBatch, type Instanced, type Instances } from '../instances.ts';
import { shapeOf } from '../shapes.ts';
import { skinBounds } from '../skinBounds.ts';
import { canBeRead } from '../unreadable.ts';
import { isSkinned } from '../vertices.ts';
import { type Search } from './Search.ts';
import { TriangleSearch } from './TriangleSearch.ts';

export function addMeshHits(search: Search, mesh: THREE.Mesh): void {
  const {
    near,
    view,
    tools: { objectRay },
  } = search;
  if (
    !canBeRead(mesh, view !== null) ||
    !objectRay.moveFrom(search.ray, mesh.matrixWorld.elements, 0)
  )
    return;
  const far = search.farFor(mesh);
  const aroundBones = isSkinned(mesh) && skinBounds(mesh);
  if (aroundBones && !objectRay.mayHit(aroundBones, near, far)) return;
  const shape = shapeOf(mesh);
  if (!objectRay.mayHit(shape.objectBounds, near, far)) return;

  const triangles = new TriangleSearch(search, mesh, shape, null);
  triangles.enter(shape, objectRay, 0);
  triangles.addHits();
}

export function addInstanceHits(search: Search, mesh: Instanced): void {
  const { objectRay, instanceWalk } = search.tools;
  if (!canBeRead(mesh, false) || !objectRay.moveFrom(search.ray, mesh.matrixWorld.elements, 0))
    return;
  const instances = instancesOf(mesh);
  const triangles = new TriangleSearch(search, mesh, shapeOf(mesh), instances);
  const sink = new InstanceSearch(search, mesh, instances, triangles);
  if (instances.bvh) instanceWalk.walk(instances.bvh, objectRay, sink);
  else for (let instance = 0; instance < instances.shapes.length; instance++) sink.enter(instance);
  triangles.addHits();
}

class InstanceSearch implements LeafSink {
  private readonly search: Search;
  private readonly mesh: Instanced;
  private readonly instances: Instances;
  private readonly triangles: TriangleSearch;

  constructor(search: Search, mesh: Instanced, instances: Instances, triangles: TriangleSearch) {
    this.search = search;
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
    const { objectRay, instanceRay } = this.search.tools;
    const shape = instances.shapes[instance];
    if (!shape || !instanceRay.moveFrom(objectRay, instances.matrices, 16 * instance)) return;
    if (!instanceRay.mayHit(shape.objectBounds, this.near, this.far)) return;
    if (!isBatch(mesh) || mesh._instanceInfo[instance]?.visible)
      this.triangles.enter(shape, instanceRay, instance);
  }
}
