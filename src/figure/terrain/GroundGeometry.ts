import * as THREE from 'three';
import { gridIndices, textureUv } from '../../terrain/gridMesh.ts';
import { vertexNormal } from '../../terrain/light.ts';
import { vertexAt, type Region, type Terrain } from '../../terrain/terrain.ts';

/** A larger map is drawn with every second, third, … row and column. It is still picked in full. */
const MOST_DRAWN_CELLS = 160;

/** A terrain's mesh, for three.js to draw. */
export class GroundGeometry {
  readonly geometry = new THREE.BufferGeometry();
  readonly stride: number;
  private readonly terrain: Terrain;
  /** The terrain's rows and columns that are drawn. */
  private readonly rows: number[];
  private readonly columns: number[];
  private readonly positions: THREE.BufferAttribute;
  private readonly normals: THREE.BufferAttribute;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    const stride = Math.ceil((Math.max(terrain.rows, terrain.columns) - 1) / MOST_DRAWN_CELLS);
    const drawn = (count: number): number[] =>
      Array.from({ length: Math.ceil((count - 1) / stride) + 1 }, (_, i) =>
        Math.min(i * stride, count - 1),
      );
    [this.stride, this.rows, this.columns] = [stride, drawn(terrain.rows), drawn(terrain.columns)];

    const places = this.rows.flatMap((row) => this.columns.map((column) => [row, column] as const));
    const uvs = places.map((place) => textureUv(terrain, ...place)).flatMap(({ x, y }) => [x, y]);
    this.positions = new THREE.BufferAttribute(new Float32Array(3 * places.length), 3);
    this.normals = this.positions.clone();

    // A triangle at a void shrinks to a point, so that the others keep their numbers.
    const indices = gridIndices({
      rows: this.rows.length,
      columns: this.columns.length,
      spacing: 1,
    });
    const isVoid = places.map((place) => Number.isNaN(vertexAt(terrain, ...place).y));
    const hasVoids = isVoid.includes(true);
    for (let corner = 0; hasVoids && corner < indices.length; corner += 3) {
      if (indices.subarray(corner, corner + 3).some((vertex) => isVoid[vertex]))
        indices.fill(0, corner, corner + 3);
    }
    this.geometry
      .setAttribute('position', this.positions)
      .setAttribute('normal', this.normals)
      .setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2))
      .setIndex(new THREE.BufferAttribute(indices, 1));
  }

  /** Moves the vertices in this region, and turns the normals around it. */
  refresh({ first, last }: Region): void {
    const { terrain, positions, normals } = this;
    const touched = (all: number[], from: number, to: number): [number, number][] =>
      [...all.entries()].filter(([, index]) => index >= from - 1 && index <= to + 1);
    const columns = touched(this.columns, first.column, last.column);
    for (const [drawnRow, row] of touched(this.rows, first.row, last.row)) {
      const start = drawnRow * this.columns.length;
      for (const [drawnColumn, column] of columns) {
        const [point, normal] = [
          vertexAt(terrain, row, column),
          vertexNormal(terrain, row, column),
        ];
        positions.setXYZ(start + drawnColumn, point.x, point.y || 0, point.z);
        normals.setXYZ(start + drawnColumn, normal.x, normal.y, normal.z);
      }
      for (const attribute of [positions, normals]) {
        if (columns[0]) attribute.addUpdateRange(3 * (start + columns[0][0]), 3 * columns.length);
      }
    }
    positions.needsUpdate = normals.needsUpdate = true;
    // Raycaster would go on using the old one.
    this.geometry.boundingSphere = null;
  }
}
