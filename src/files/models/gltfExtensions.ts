import type { GltfJson } from './gltfJson.ts';
import { excerpt, Problem } from './problems.ts';

const GEOMETRY =
  /^(KHR|EXT)_(draco_mesh_compression|meshopt_compression|mesh_quantization|mesh_gpu_instancing)$/;
const LOOKS = /material|texture|light|technique|animation/i;

/** Rewrites the file so that an extension which changes only its looks cannot stop it opening. */
export function relaxExtensions(json: GltfJson): void {
  const unknown = json.extensionsRequired.find((name) => !GEOMETRY.test(name) && !LOOKS.test(name));
  if (unknown) throw new Problem(`needs the extension ${excerpt(unknown)}, which cannot be read.`);
  json.extensionsUsed = [...new Set([...json.extensionsUsed, ...json.extensionsRequired])];
  json.extensionsRequired = json.extensionsRequired.filter((name) => GEOMETRY.test(name));

  // An image in a format such as KTX2 is tried like any other, and so gets its note.
  for (const texture of json.textures) {
    texture.source ??= Object.values(texture.extensions ?? {})[0]?.source;
  }

  // The loader has dropped this older kind of material, but many downloads still have it.
  for (const material of json.materials) {
    const older = material.extensions?.KHR_materials_pbrSpecularGlossiness;
    if (!older) continue;
    material.pbrMetallicRoughness ??= {
      baseColorFactor: older.diffuseFactor,
      baseColorTexture: older.diffuseTexture,
      metallicFactor: 0,
    };
  }
}
