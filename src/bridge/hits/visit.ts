// Goes through a scene, and hands each object to the search for its kind.
import * as THREE from 'three';
import type { Bvh } from '../../picker/tuned/bvh.ts';
import type { Instanced } from '../instances.ts';
import { objectKind } from '../objectKind.ts';
import { stillScenes, type StillScene } from '../stillScenes.ts';
import { addCustomHits } from './customHits.ts';
import type { Thin } from './measures.ts';
import { addInstanceHits, addMeshHits } from './meshHits.ts';
import type { Search } from './Search.ts';
import { sifted } from './Sieve.ts';
import { addSpriteHits } from './spriteHits.ts';
import { addThinHits } from './thinHits.ts';

export function visit(search: Search, object: THREE.Object3D, recursive: boolean): void {
  if (search.hasLayerOf(object) && !addHits(search, object)) return;
  const { view } = search;
  const { children } = object;
  // What an LOD draws is a child of it.
  if (children.length === 0 || !(recursive || (view && objectKind(object) === 'lod'))) return;

  const still = stillScenes.get(object);
  if (still?.bvh) visitStill(search, still, still.bvh);
  else
    for (const child of sifted(children, search.ray))
      if (!view || view.shows(child)) visit(search, child, true);
}

function visitStill(search: Search, { meshes, others, places }: StillScene, bvh: Bvh): void {
  const { view, hits, near, tools } = search;
  const earlier = hits.length;
  const enter = (object: THREE.Object3D | undefined, isWholeBranch = false): void => {
    if (object && (!view || view.showsBranch(object))) visit(search, object, isWholeBranch);
  };
  const sink = {
    near,
    // Any material may be set to draw on top at any time, so then no box is too far.
    far: view ? search.wholeFar : search.far,
    leaf(order: Uint32Array, from: number): void {
      enter(meshes[order[from] ?? -1]);
      if (!view) sink.far = search.far;
    },
  };
  tools.objectWalk.walk(bvh, search.ray, sink);
  for (const { object, isWholeBranch } of others) enter(object, isWholeBranch);

  // Ties go as they would with no tree.
  if (hits.length - earlier < 2) return;
  const placeOf = ({ object }: THREE.Intersection): number => places.get(object) ?? 0;
  for (const hit of hits.splice(earlier).sort((first, second) => placeOf(first) - placeOf(second)))
    hits.push(hit);
}

/** Adds one object's hits. Returns whether its children should be tested too. */
function addHits(search: Search, object: THREE.Object3D): boolean {
  const kind = objectKind(object);
  if (kind === 'mesh') addMeshHits(search, object as THREE.Mesh);
  else if (kind === 'instances') addInstanceHits(search, object as Instanced);
  else if (kind === 'line' || kind === 'points') addThinHits(search, object as Thin);
  else if (kind === 'sprite') addSpriteHits(search, object as THREE.Sprite);
  else if (kind === 'lod' && !search.view) addLevelHits(search, object as THREE.LOD);
  return kind !== 'custom' || addCustomHits(search, object);
}

/** As Raycaster does: by the distance from the ray's origin, and again among the children. */
function addLevelHits(search: Search, lod: THREE.LOD): void {
  const centre = new THREE.Vector3().setFromMatrixPosition(lod.matrixWorld);
  const level = lod.getObjectForDistance(centre.distanceTo(search.settings.ray.origin));
  if (level) addHits(search, level);
}
