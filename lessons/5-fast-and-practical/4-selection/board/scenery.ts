import * as THREE from 'three';
import { BOARD } from './layout.ts';
import { block, column, painted, WOOD, type Part } from './parts.ts';

export const BOARD_THICKNESS = 0.22;

const STONE = '#ddd6c8';

export function boardParts(): Part[] {
  const { halfWidth, halfDepth, square } = BOARD;
  // The soil stops just short of the grass, so that no ray finds the two at the same t.
  const soil = block('#cdb493', 2 * halfWidth, BOARD_THICKNESS - 0.002, 2 * halfDepth);
  const parts = [soil.translate(0, -0.001 - BOARD_THICKNESS / 2, 0)];
  for (let file = 0; file < (2 * halfWidth) / square; file++) {
    for (let rank = 0; rank < (2 * halfDepth) / square; rank++) {
      const grass = new THREE.PlaneGeometry(square, square)
        .rotateX(-Math.PI / 2)
        .translate((file + 0.5) * square - halfWidth, 0, (rank + 0.5) * square - halfDepth);
      parts.push(painted(grass, (file + rank) % 2 === 0 ? '#e6efd3' : '#d8e6c1'));
    }
  }
  return parts;
}

export function towerParts(radius: number): Part[] {
  const battlements = Array.from({ length: 8 }, (_, i) =>
    block(STONE, 0.19, 0.15, 0.09)
      .translate(0, 1.47, radius - 0.03)
      .rotateY((i * Math.PI) / 4),
  );
  return [
    column('#c5bdad', [0, 0.14], [radius + 0.03, radius + 0.01]),
    column(STONE, [0.14, 1.14], [radius - 0.01, radius - 0.07]),
    column('#c5bdad', [1.14, 1.26], [radius - 0.07, radius + 0.03]),
    column(STONE, [1.26, 1.4], [radius + 0.03, radius + 0.03]),
    ...battlements,
    block(WOOD, 0.24, 0.42, 0.12)
      .translate(0, 0.21, radius - 0.02)
      .rotateY(-0.4),
    block('#5d6374', 0.08, 0.2, 0.08)
      .translate(0, 0.86, radius - 0.08)
      .rotateY(-0.4),
  ];
}

/** Its height follows from its radius. */
export function treeParts(radius: number): Part[] {
  return [
    column(WOOD, [0, 0.7], [0.2, 0.16], 7),
    column('#6fa27c', [0.6, 2], [1, 0.3], 9),
    column('#7db088', [1.5, 2.7], [0.8, 0.2], 9),
    column('#8dbd94', [2.3, 3.5], [0.56, 0], 9),
  ].map((part) => part.scale(radius, radius, radius));
}
