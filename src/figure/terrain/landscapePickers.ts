// Our picker and Raycaster, on a landscape and the models that stand with it.
import type { Matrix4 } from 'three';
import { askRaycaster } from '../../bridge/compare.ts';
import { nearestHit, type Hit } from '../../picker/intersectScene.ts';
import { frontNormal } from '../../picker/mesh.ts';
import { pointAt, type Ray } from '../../picker/ray.ts';
import { normalize } from '../../picker/vector.ts';
import { intersectWatertight } from '../../picker/watertight.ts';
import { faceTriangle, faceVertices } from '../../terrain/gridMesh.ts';
import type { Pickers } from '../model/scene.ts';
import type { Ground } from './Ground.ts';
import { raycastTiles } from './raycastTiles.ts';

interface PlacedGround {
  readonly ground: Ground;
  readonly worldFromGrid: Matrix4;
  toGridRay(worldRay: Ray): Ray;
}

export function pickersOf(landscape: PlacedGround): Pickers {
  return {
    ours(worldRay, meshes) {
      const onGround = groundHit(landscape, worldRay);
      const other = nearestHit(worldRay, meshes.slice(1), {
        near: 0,
        far: onGround?.t ?? Infinity,
      });
      return other ? { ...other, meshIndex: other.meshIndex + 1 } : onGround;
    },
    theirs(ndc, camera, models) {
      const { ground, worldFromGrid } = landscape;
      if (ground.mesh.stride === 1) return askRaycaster(ndc, camera, models);

      const reference = askRaycaster(ndc, camera, models.slice(1));
      const gridRay = landscape.toGridRay(reference.worldRay);
      const hits = [
        raycastTiles(ndc, camera, { terrain: ground.terrain, gridRay, worldFromGrid }) ?? [],
        reference.hits.map((hit) => ({ ...hit, meshIndex: hit.meshIndex + 1 })),
      ]
        .flat()
        .sort((first, second) => first.distance - second.distance);
      return { ...reference, hits, hit: hits[0] ?? null };
    },
  };
}

export function groundHit(landscape: PlacedGround, worldRay: Ray): Hit | null {
  const { picker, terrain } = landscape.ground;
  const objectRay = landscape.toGridRay(worldRay);
  const hit = picker.intersect(objectRay);
  if (!hit) return null;

  // The terrain picker gives only t and the face. The rest follows from that one triangle.
  const { a, b, c } = faceTriangle(terrain, hit.faceIndex);
  const { u = 0, v = 0 } = intersectWatertight(objectRay, a, b, c) ?? {};
  return {
    ...hit,
    u,
    v,
    objectRay,
    meshIndex: 0,
    materialIndex: 0,
    vertices: faceVertices(terrain, hit.faceIndex),
    objectNormal: normalize(frontNormal([a, b, c])),
    worldPoint: pointAt(worldRay, hit.t),
  };
}
