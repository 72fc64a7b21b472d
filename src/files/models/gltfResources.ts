import type * as THREE from 'three';
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { Gltf } from './gltfJson.ts';
import { counted, excerpt, Problem } from './problems.ts';
import { isData, isLink, shown, type Source } from './Source.ts';
import { readTexture } from './textures.ts';

/** Replaces the two methods by which the parser makes requests. */
export function readChosenFiles(parser: GLTFParser, gltf: Gltf, source: Source): GLTFLoaderPlugin {
  const readImage = async (index: number): Promise<THREE.Texture | undefined> => {
    const { uri = '', name = '', bufferView } = gltf.json.images[index] ?? {};
    if (bufferView === undefined) return readTexture(source, { uri });
    const blob = new Blob([(await parser.getDependency('bufferView', bufferView)) as ArrayBuffer]);
    return readTexture(source, { uri: name || `number ${String(index + 1)}`, blob });
  };
  const images = new Map<number, Promise<THREE.Texture | undefined>>();

  parser.loadBuffer = (index) => readBuffer(gltf, index, source);
  parser.loadImageSource = async (index) => {
    if (!images.has(index)) images.set(index, readImage(index));
    const texture = await images.get(index);
    // The parser catches this, and goes on without the texture.
    if (!texture) throw new Error('No image.');
    return texture.clone();
  };
  return { name: 'chosen files' };
}

async function readBuffer(
  { json, body }: Gltf,
  index: number,
  source: Source,
): Promise<ArrayBuffer> {
  const { uri, byteLength = 0 } = json.buffers[index] ?? {};
  const bytes = uri === undefined ? body : await readUri(uri, source);
  if (!bytes || (uri === undefined && index > 0)) {
    throw new Problem('is damaged: one of its buffers has no data.');
  }
  if (bytes.byteLength >= byteLength) return bytes;

  const sizes = `${bytes.byteLength.toLocaleString('en-US')} of its ${counted(byteLength, 'byte')}`;
  throw new Problem(
    uri === undefined || isData(uri)
      ? `is cut off: a buffer has ${sizes}.`
      : `needs ${shown(uri)}, which is cut off: it has ${sizes}.`,
  );
}

async function readUri(uri: string, source: Source): Promise<ArrayBuffer> {
  if (isLink(uri)) {
    throw new Problem(`keeps its shape at ${excerpt(uri)}, and links are not followed.`);
  }
  const blob = await source.open(uri);
  if (!blob) throw new Problem(`needs ${shown(uri)}. Choose it together with ${source.file.name}.`);
  return blob.arrayBuffer();
}
