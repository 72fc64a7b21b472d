// Raycaster's answer on a map that is too large to keep as one mesh. It is handed the tiles under the
// ray in turn, each with every sample. So it owes nothing to our min/max levels.
import * as THREE from 'three';
import { askRaycaster, type ReferenceHit } from '../../bridge/compare.ts';
import type { Ray } from '../../picker/ray.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { cellOfFace, firstFaceOf, gridIndices } from '../../terrain/gridMesh.ts';
import { sampleAt, type Place, type Terrain } from '../../terrain/terrain.ts';
import { cellsAlong } from '../../terrain/walkGrid.ts';

const TILE_CELLS = 32;
const TILE = { columns: TILE_CELLS + 1, rows: TILE_CELLS + 1, spacing: 1 };

const positions = new THREE.BufferAttribute(new Float32Array(3 * TILE.columns * TILE.rows), 3);
const tile = new THREE.Mesh(
  new THREE.BufferGeometry()
    .setAttribute('position', positions)
    .setIndex(new THREE.BufferAttribute(gridIndices(TILE), 1)),
  new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }),
);
tile.matrixWorldAutoUpdate = false;

/** `terrain` and `gridRay` are in grid units. */
export function raycastTiles(
  ndc: Vec2,
  camera: THREE.Camera,
  {
    terrain,
    gridRay,
    worldFromGrid,
  }: { terrain: Terrain; gridRay: Ray; worldFromGrid: THREE.Matrix4 },
): ReferenceHit | null {
  const count = (vertices: number): number => Math.ceil((vertices - 1) / TILE_CELLS) + 1;
  const tiles = { columns: count(terrain.columns), rows: count(terrain.rows), spacing: TILE_CELLS };
  tile.matrixWorld.copy(worldFromGrid);

  for (const { row, column } of cellsAlong(gridRay, tiles)) {
    const corner = { row: row * TILE_CELLS, column: column * TILE_CELLS };
    fillTile(terrain, corner);
    // Raycaster reports a triangle at a void as hit, at a distance of NaN.
    const hit = askRaycaster(ndc, camera, [tile])
      .hits.filter(({ distance }) => distance >= 0)
      .sort((a, b) => a.distance - b.distance)[0];
    if (!hit) continue;
    const cell = cellOfFace(TILE, hit.faceIndex);
    const firstFace = firstFaceOf(terrain, {
      row: corner.row + cell.row,
      column: corner.column + cell.column,
    });
    return { ...hit, faceIndex: firstFace + (hit.faceIndex % 2) };
  }
  return null;
}

/** Past the map's border, vertices fall back onto it, and their triangles have no area. */
function fillTile(terrain: Terrain, corner: Place): void {
  const bounds = new THREE.Box3();
  const point = new THREE.Vector3();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const row = Math.min(terrain.rows - 1, corner.row + Math.floor(vertex / TILE.columns));
    const column = Math.min(terrain.columns - 1, corner.column + (vertex % TILE.columns));
    point.set(column, sampleAt(terrain, row, column), row);
    positions.setXYZ(vertex, point.x, point.y, point.z);
    if (!Number.isNaN(point.y)) bounds.expandByPoint(point);
  }
  tile.geometry.boundingBox = bounds.expandByScalar(1e-6);
  tile.geometry.boundingSphere = bounds.getBoundingSphere(new THREE.Sphere());
}
