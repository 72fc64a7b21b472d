import * as THREE from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { checkSizes, rootsOf } from './gltfChecks.ts';
import { relaxExtensions } from './gltfExtensions.ts';
import { unpackGltf } from './gltfJson.ts';
import { readChosenFiles } from './gltfResources.ts';
import { plainMaterial } from './materials.ts';
import { notLoaded } from './problems.ts';
import type { Source } from './Source.ts';

export async function read(bytes: ArrayBuffer, source: Source): Promise<THREE.Object3D> {
  const gltf = unpackGltf(bytes);
  const { json } = gltf;
  const scene = json.scenes[json.scene ?? 0] ?? { nodes: rootsOf(json) };
  checkSizes(json, scene.nodes ?? []);
  relaxExtensions(json);
  if (json.scenes.length > 1) source.notes.add('Only the main scene is shown.');

  // Should the loader gain another way to make a request, it stops here.
  const manager = new THREE.LoadingManager().setURLModifier(() => {
    throw new Error('A model may not make requests.');
  });
  const loader = new GLTFLoader(manager).register((parser) =>
    readChosenFiles(parser, gltf, source),
  );

  const uses = (ending: string): boolean =>
    json.extensionsUsed.some((name) => name.endsWith(ending));
  if (uses('meshopt_compression')) {
    const module = await import('three/addons/libs/meshopt_decoder.module.js').catch(notLoaded);
    loader.setMeshoptDecoder(module.MeshoptDecoder);
  }
  const draco = uses('draco_mesh_compression') ? await startDraco().catch(notLoaded) : undefined;
  if (draco) loader.setDRACOLoader(draco);

  try {
    const still = { ...json, scene: 0, scenes: [scene], animations: [] };
    // The loader takes parsed JSON too, though its types do not say so.
    return withClay(await loader.parseAsync(still as unknown as string, ''));
  } finally {
    draco?.dispose();
  }
}

async function startDraco(): Promise<DRACOLoader> {
  const { DRACOLoader, DRACO_GLTF_CONFIG } = await import('three/addons/loaders/DRACOLoader.js');
  // The decoder for glTF is the smaller one. Vite copies it into the site.
  const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).preload();
  // Wait for the download, so that its failure is not blamed on the model.
  await (draco as DRACOLoader & { decoderPending: Promise<void> }).decoderPending;
  return draco;
}

/** glTF's default material is white metal, which hardly shows on the stage. */
function withClay({ scene, parser }: GLTF): THREE.Object3D {
  scene.traverse((object) => {
    if (!(object instanceof THREE.Mesh)) return;
    const mesh = object as THREE.Mesh<THREE.BufferGeometry, THREE.Material>;
    if (parser.associations.get(mesh.material)) return;
    mesh.material = plainMaterial(mesh.geometry);
    mesh.material.side = THREE.FrontSide;
  });
  return scene;
}
