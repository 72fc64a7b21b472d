import * as THREE from 'three';
import { MTLLoader, type MaterialInfo } from 'three/addons/loaders/MTLLoader.js';
import { decodeText } from '../text.ts';
import type { Source } from './Source.ts';
import { readTexture } from './textures.ts';

export type Finish = THREE.MeshStandardMaterialParameters;

/** Options that the loader leaves in front of a texture's name, such as `-clamp on`. */
const OPTIONS = /^(?:-[a-z]+(?:\s+(?:on|off|[-+\d.]+)(?=\s))+\s+)+/;

/** The colour, texture and opacity of those materials in `wanted` that an .mtl file defines. */
export async function readMtl(
  source: Source,
  uri: string,
  wanted: ReadonlySet<string>,
  encoding?: string,
): Promise<Map<string, Finish>> {
  const finishes = new Map<string, Finish>();
  const file = source.find(uri);
  if (!file) {
    source.noteMissing('material file', uri);
    return finishes;
  }
  // The loader only parses here. Asked to create a material, it would request the textures.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const { text } = decodeText(new Uint8Array(bytes), encoding);
  const library = new MTLLoader().parse(text.replaceAll('\t', ' '), '');
  const materials = Object.entries(library.materialsInfo);
  if (materials.length === 0) source.notes.add(`${file.name} holds no materials.`);

  const pictures = new Map<string, THREE.Texture | undefined>();
  const readMap = async (statement: string): Promise<THREE.Texture | undefined> => {
    const { url, scale, offset } = library.getTextureParams(statement, {});
    const uri = url.replace(OPTIONS, '').replaceAll('"', '');
    if (!pictures.has(uri)) {
      pictures.set(uri, await readTexture(source, { uri, from: file, flipY: true }));
    }
    const map = pictures.get(uri)?.clone();
    if (!map) return undefined;
    map.colorSpace = THREE.SRGBColorSpace;
    map.wrapS = map.wrapT = THREE.RepeatWrapping;
    map.repeat.copy(scale);
    map.offset.copy(offset);
    return map;
  };

  for (const [name, info] of materials) {
    if (!wanted.has(name)) continue;
    finishes.set(name, finishOf(info, info.map_kd ? await readMap(info.map_kd) : undefined));
  }
  return finishes;
}

function finishOf(info: MaterialInfo, map: THREE.Texture | undefined): Finish {
  const finish: Finish = map ? { map, color: 'white', alphaTest: info.map_d ? 0.5 : 0 } : {};
  const [red = NaN, green = NaN, blue = NaN] = info.kd ?? [];
  const brightness = red + green + blue;
  // Some exporters write black to mean that the texture gives the colour.
  if (brightness > 0 || (brightness === 0 && !info.map_kd)) {
    finish.color = new THREE.Color().setRGB(red, green, blue, THREE.SRGBColorSpace);
  }
  // Some write 0 to mean opaque.
  const opacity = Number(info.d);
  return opacity > 0 && opacity < 1 ? { ...finish, opacity, transparent: true } : finish;
}
