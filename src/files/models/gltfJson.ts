import * as z from 'zod/mini';
import { decodeText } from '../text.ts';
import { counted, excerpt, Problem } from './problems.ts';
import { openingText, wrongKind } from './wrongKind.ts';

const whole = z.number().check(z.nonnegative(), z.multipleOf(1));
const maybe = z.optional;
const list = <Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniDefault<z.ZodMiniArray<z.ZodMiniObject<Shape, z.core.$loose>>> =>
  z._default(z.array(z.looseObject(shape)), () => []);
const extensions = <Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString, z.ZodMiniObject<Shape, z.core.$loose>>> =>
  maybe(z.record(z.string(), z.looseObject(shape)));
const accessors = z.record(z.string(), whole);

/** The parts of glTF that we look at. The rest passes through to the loader. */
const GLTF = z.looseObject({
  extensionsUsed: z._default(z.array(z.string()), []),
  extensionsRequired: z._default(z.array(z.string()), []),
  scene: maybe(whole),
  scenes: list({ nodes: maybe(z.array(whole)) }),
  nodes: list({
    mesh: maybe(whole),
    children: maybe(z.array(whole)),
    matrix: maybe(z.array(z.number()).check(z.length(16))),
    translation: maybe(z.array(z.number()).check(z.length(3))),
    rotation: maybe(z.array(z.number()).check(z.length(4))),
    scale: maybe(z.array(z.number()).check(z.length(3))),
    extensions: extensions({ attributes: maybe(accessors) }),
  }),
  meshes: list({
    primitives: list({ attributes: accessors, indices: maybe(whole), mode: maybe(whole) }),
  }),
  accessors: list({ count: whole, type: z.string() }),
  bufferViews: list({ extensions: extensions({ count: maybe(whole), byteStride: maybe(whole) }) }),
  buffers: list({ uri: maybe(z.string()), byteLength: whole }),
  images: list({ uri: maybe(z.string()), bufferView: maybe(whole), name: maybe(z.string()) }),
  textures: list({ source: maybe(whole), extensions: extensions({ source: maybe(whole) }) }),
  materials: list({ extensions: extensions({}) }),
});

export type GltfJson = z.infer<typeof GLTF>;

export interface Gltf {
  readonly json: GltfJson;
  /** The buffer inside a GLB. */
  readonly body?: ArrayBuffer;
}

const OLD = 'is not glTF 2.0, the only version that can be read.';

/** Goes by the content, as .gltf and .glb are often named for each other. */
export function unpackGltf(bytes: ArrayBuffer): Gltf {
  const opening = openingText(bytes);
  if (opening.startsWith('glTF')) return unpackGlb(bytes);
  if (opening.startsWith('{')) return { json: readJson(decodeText(new Uint8Array(bytes)).text) };
  throw wrongKind(bytes, 'a glTF model');
}

/** A GLB is a header of 12 bytes, then chunks that each start with their length and their type. */
function unpackGlb(bytes: ArrayBuffer): Gltf {
  if (bytes.byteLength < 20) throw new Problem('is cut off inside its header.');
  const view = new DataView(bytes);
  if (view.getUint32(4, true) !== 2) throw new Problem(OLD);

  const upTo = (end: number): number => {
    if (end <= bytes.byteLength) return end;
    const held = bytes.byteLength.toLocaleString('en-US');
    throw new Problem(`is cut off: it has ${held} of its ${counted(end, 'byte')}.`);
  };
  const chunkAt = (start: number): ArrayBuffer =>
    bytes.slice(upTo(start + 8), upTo(start + 8 + view.getUint32(start, true)));

  const length = upTo(view.getUint32(8, true));
  const chunk = new Uint8Array(chunkAt(12));
  const next = 20 + chunk.length;
  // Some exporters pad the chunk with zeros, where the format asks for spaces.
  const unpadded = chunk.subarray(0, chunk.findLastIndex((byte) => byte !== 0) + 1);
  const { text } = decodeText(unpadded, 'utf-8');
  return { json: readJson(text), body: next < length ? chunkAt(next) : undefined };
}

function readJson(text: string): GltfJson {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Problem('is cut off or damaged: its text is not valid JSON.');
  }
  const head = z.object({ asset: z.object({ version: z.coerce.string() }) }).safeParse(json);
  if (!head.success) throw new Problem('is JSON, but not a glTF model.');
  if (!head.data.asset.version.startsWith('2')) throw new Problem(OLD);

  const result = GLTF.safeParse(json);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join('.') ?? '';
  throw new Problem(`is damaged: ${excerpt(path)} is missing or not valid.`);
}
