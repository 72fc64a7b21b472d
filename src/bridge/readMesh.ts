import * as THREE from 'three';
import type { Mesh, Side, Span } from '../picker/mesh.ts';
import { drawnVertices } from './vertices.ts';

/** A three.js mesh as the picker's plain data. It leaves the geometry untouched. */
export function readMesh(mesh: THREE.Mesh): Mesh {
  const { positions, objectBounds } = drawnVertices(mesh);
  const indices = mesh.geometry.index?.array ?? null;
  const spans = readSpans(mesh, indices?.length ?? positions.length / 3);
  return {
    positions,
    indices,
    spans,
    objectBounds,
    worldFromObject: [...mesh.matrixWorld.elements],
  };
}

/** What the renderer draws: groups only with a list of materials, and all cut to the draw range. */
export function readSpans({ geometry, material }: THREE.Mesh, cornerCount: number): Span[] {
  const start = Math.max(0, geometry.drawRange.start);
  const end = Math.min(geometry.drawRange.start + geometry.drawRange.count, cornerCount);
  // As in Raycaster, a mesh whose material was taken away is not there.
  if (!(material as THREE.Material | undefined)) return [];
  if (!Array.isArray(material)) return [{ start, end, side: readSide(material), materialIndex: 0 }];

  return geometry.groups.flatMap(({ materialIndex = 0, ...group }) => {
    const groupMaterial = material[materialIndex];
    if (!groupMaterial) return [];
    return {
      start: Math.max(start, group.start),
      end: Math.min(end, group.start + group.count),
      side: readSide(groupMaterial),
      materialIndex,
    };
  });
}

function readSide({ side }: THREE.Material): Side {
  if (side === THREE.FrontSide) return 'front';
  return side === THREE.BackSide ? 'back' : 'both';
}
