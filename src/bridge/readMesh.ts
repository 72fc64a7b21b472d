import * as THREE from 'three';
import { boxAround, type Box } from '../picker/box.ts';
import type { Mesh, Side, Span } from '../picker/mesh.ts';

export type Attribute = THREE.BufferAttribute | THREE.InterleavedBufferAttribute;

interface Vertices {
  readonly source: ArrayLike<number>;
  readonly version: number;
  readonly positions: ArrayLike<number>;
  readonly objectBounds: Box;
}

const verticesByAttribute = new WeakMap<Attribute, Vertices>();
const NO_POSITIONS = new THREE.BufferAttribute(new Float32Array(0), 3);

/** A three.js mesh as the picker's plain data. It leaves the geometry untouched. */
export function readMesh(mesh: THREE.Mesh): Mesh {
  const { index, attributes } = mesh.geometry;
  const position = attributes.position ?? NO_POSITIONS;
  const { positions, objectBounds } = readVertices(position);
  return {
    positions,
    indices: index?.array ?? null,
    spans: readSpans(mesh, (index ?? position).count),
    objectBounds,
    worldFromObject: [...mesh.matrixWorld.elements],
  };
}

/** Kept until `needsUpdate` is set, which is also when the picture changes. */
function readVertices(attribute: Attribute): Vertices {
  const { version } = 'data' in attribute ? attribute.data : attribute;
  const known = verticesByAttribute.get(attribute);
  if (known?.version === version && known.source === attribute.array) return known;

  const positions = isPacked(attribute) ? attribute.array : unpack(attribute);
  const objectBounds = boxAround(positions);
  const vertices = { source: attribute.array, version, positions, objectBounds };
  verticesByAttribute.set(attribute, vertices);
  return vertices;
}

function isPacked(attribute: Attribute): boolean {
  return (
    !('data' in attribute) && attribute.itemSize === 3 && attribute.array instanceof Float32Array
  );
}

/** The accessors know about strides, normalised integers and half floats. */
function unpack(attribute: Attribute): Float64Array {
  const positions = new Float64Array(3 * attribute.count);
  for (let vertex = 0; vertex < attribute.count; vertex++) {
    positions[3 * vertex] = attribute.getX(vertex);
    positions[3 * vertex + 1] = attribute.getY(vertex);
    positions[3 * vertex + 2] = attribute.itemSize > 2 ? attribute.getZ(vertex) : 0;
  }
  return positions;
}

/** What the renderer draws: groups only with a list of materials, and all cut to the draw range. */
function readSpans({ geometry, material }: THREE.Mesh, cornerCount: number): Span[] {
  const { drawRange } = geometry;
  const materials = Array.isArray(material) ? material : [material];
  const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: Infinity }];

  return groups.flatMap(({ start, count, materialIndex = 0 }: THREE.GeometryGroup) => {
    const groupMaterial = materials[materialIndex];
    if (!groupMaterial) return [];
    return {
      start: Math.max(start, drawRange.start),
      end: Math.min(start + count, drawRange.start + drawRange.count, cornerCount),
      side: readSide(groupMaterial),
      materialIndex,
    };
  });
}

function readSide({ side }: THREE.Material): Side {
  if (side === THREE.FrontSide) return 'front';
  return side === THREE.BackSide ? 'back' : 'both';
}
