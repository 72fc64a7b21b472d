import type { GltfJson } from './gltfJson.ts';
import {
  checkLimit,
  MAX_MESHES,
  MAX_TRIANGLES,
  MAX_UNPACKED_MEGABYTES,
  MEGABYTE,
} from './limits.ts';
import { Problem } from './problems.ts';

type Node = GltfJson['nodes'][number];

const TRIANGLES = 4;
const COMPONENTS: Readonly<Record<string, number>> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

/** The nodes that are nobody's child. */
export function rootsOf({ nodes }: GltfJson): number[] {
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

/** Checks what the file declares for the scene made of `roots`, before memory is set aside for it. */
export function checkSizes(json: GltfJson, roots: readonly number[]): void {
  // The loader would wait for ever on a node that is its own ancestor.
  if (nodesUnder(json, rootsOf(json)).length < json.nodes.length) throw notATree();

  const countOf = (accessor = -1): number => json.accessors[accessor]?.count ?? 0;
  let [meshes, triangles] = [0, 0];
  for (const node of nodesUnder(json, roots)) {
    const [instances] = Object.values(node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    const copies = instances === undefined ? 1 : countOf(instances);
    for (const primitive of json.meshes[node.mesh ?? -1]?.primitives ?? []) {
      // Lower modes are points and lines. Higher ones are strips and fans.
      const { mode = TRIANGLES, indices, attributes } = primitive;
      if (mode < TRIANGLES) continue;
      const corners = countOf(indices ?? attributes.POSITION);
      triangles += copies * (mode === TRIANGLES ? corners / 3 : corners - 2);
      meshes += copies;
    }
  }
  checkLimit(triangles, MAX_TRIANGLES, 'triangles');
  checkLimit(meshes, MAX_MESHES, 'meshes');

  const accessors = json.accessors.map(({ count, type }) => 4 * count * (COMPONENTS[type] ?? 16));
  const compressed = json.bufferViews
    .flatMap((view) => Object.values(view.extensions ?? {}))
    .map(({ count = 0, byteStride = 0 }) => count * byteStride);
  for (const sizes of [accessors, compressed]) {
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    checkLimit(bytes / MEGABYTE, MAX_UNPACKED_MEGABYTES, 'MB of data once unpacked');
  }
}

function nodesUnder({ nodes }: GltfJson, roots: readonly number[]): Node[] {
  const found = new Set<Node>();
  const queue = [...roots];
  for (const index of queue) {
    const node = nodes[index];
    if (!node || found.has(node)) throw notATree();
    found.add(node);
    for (const child of node.children ?? []) queue.push(child);
  }
  return [...found];
}

function notATree(): Problem {
  return new Problem('is damaged: its nodes do not form a tree.');
}
