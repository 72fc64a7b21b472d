import * as THREE from 'three';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import { gridIndices, gridPositions } from '../../terrain/gridMesh.ts';
import { islandSamples } from '../../terrain/island.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { CLAY, type Model } from '../../files/models/model.ts';
import type { PickState, Scene } from '../model/scene.ts';
import { model } from '../scenes/models.ts';
import { AT_THE_TABLE, STILL_LIFE, table } from '../scenes/stillLife.ts';
import type { NamedSamples } from './Landscape.ts';

/** The course's 8-bit island, with `side` samples each way. */
export function island(side = 129): NamedSamples {
  return {
    name: 'island.raw',
    columns: side,
    rows: side,
    bits: 8,
    samples: islandSamples(side, 255),
  };
}

/** The pointer rests on the island's tallest mountain. */
export const OVER_THE_ISLAND: PickState = {
  ...AT_THE_TABLE,
  pixel: { x: 350, y: 150 },
  eye: vec3(0.7, 2.5, 4.7),
  target: vec3(0, 0.15, 0.1),
  fov: 34,
  orbit: { azimuth: 62, elevation: 26 },
};

/** A small terrain on the table, with its first vertex at `corner`. */
export function facetedScene(terrain: Terrain, corner: Vec3): Scene {
  const build = (): Model[] => {
    const ground = facetedModel(terrain);
    ground.position.copy(corner);
    return [ground, table()];
  };
  return { ...STILL_LIFE, isOutdoors: true, build };
}

/** A terrain so small that its single triangles show. Its first vertex is the model's origin. */
export function facetedModel(terrain: Terrain): Model {
  const geometry = new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(gridPositions(terrain), 3))
    .setIndex(new THREE.BufferAttribute(gridIndices(terrain), 1));
  geometry.computeVertexNormals();
  const ground = model('ground', geometry, CLAY.sage, vec3(0, 0, 0));
  ground.material.setValues({ flatShading: true, roughness: 1 });
  ground.receiveShadow = false;
  // The dark theme's marks are pale, and would be lost on pale ground.
  ground.userData.colours = { light: CLAY.sage, dark: '#5f7d63' };
  return ground;
}
