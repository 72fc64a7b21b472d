// Model files made in code. Unless it says otherwise, each holds a cube from -1 to 1, of 12 triangles.
import { Document, NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { encode } from 'fast-png';
import { MeshoptEncoder } from 'meshoptimizer';

/** The shape that Playwright's `setInputFiles` takes. */
export interface ModelFile {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

export function modelFile(name: string, content: string | Uint8Array): ModelFile {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** A name with folders in it becomes the `webkitRelativePath`. */
export function toFile({ name, buffer }: ModelFile): File {
  const file = new File([new Uint8Array(buffer)], name.split('/').at(-1) ?? name);
  return Object.assign(file, { webkitRelativePath: name.includes('/') ? name : '' });
}

export function cutOff({ name, buffer }: ModelFile, bytesLost: number): ModelFile {
  return modelFile(name, buffer.subarray(0, -bytesLost));
}

export const CUBE_VERTICES = [-1, 1].flatMap((z) =>
  [-1, 1].flatMap((y) => [-1, 1].map((x) => [x, y, z])),
);
const CUBE_QUADS = [
  [4, 5, 7, 6],
  [1, 0, 2, 3],
  [5, 1, 3, 7],
  [0, 4, 6, 2],
  [6, 7, 3, 2],
  [0, 1, 5, 4],
];
export const CUBE_TRIANGLES = CUBE_QUADS.flatMap(([a, b, c, d]) => [
  [a, b, c],
  [a, c, d],
]);

const lines = (...rows: string[]): string => `${rows.join('\n')}\n`;

/** Two by two pixels: the top row red, the bottom row blue. */
export function texturePng(name = 'skin.png'): ModelFile {
  const data = new Uint8Array([255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255]);
  return modelFile(name, encode({ width: 2, height: 2, channels: 3, data }));
}

/** With `mtl`, the first two quads use the material "skin", and the other four "paint". */
export function cubeObj({ mtl }: { mtl?: string } = {}): ModelFile {
  const faces = CUBE_QUADS.map(
    (quad) => `f ${quad.map((v, at) => `${v + 1}/${at + 1}`).join(' ')}`,
  );
  const text = lines(
    ...(mtl ? [`mtllib ${mtl}`] : []),
    'o cube',
    ...CUBE_VERTICES.map((vertex) => `v ${vertex.join(' ')}`),
    ...['vt 0 0', 'vt 1 0', 'vt 1 1', 'vt 0 1'],
    ...(mtl ? ['usemtl skin', ...faces.slice(0, 2), 'usemtl paint', ...faces.slice(2)] : faces),
  );
  return modelFile('cube.obj', text);
}

/** "skin" has the texture, and "paint" is green. */
export function cubeMtl(texture = 'skin.png'): ModelFile {
  const text = lines('newmtl skin', 'Kd 1 1 1', `map_Kd ${texture}`, 'newmtl paint', 'Kd 0 1 0');
  return modelFile('cube.mtl', text);
}

export function cubeAsciiStl(): ModelFile {
  const facets = CUBE_TRIANGLES.flatMap((triangle) => [
    'facet normal 0 0 0',
    '  outer loop',
    ...triangle.map((vertex) => `    vertex ${CUBE_VERTICES[vertex].join(' ')}`),
    '  endloop',
    'endfacet',
  ]);
  return modelFile('cube.stl', lines('solid cube', ...facets, 'endsolid cube'));
}

export function cubeBinaryStl(header = 'A cube'): ModelFile {
  const buffer = Buffer.alloc(84 + 50 * CUBE_TRIANGLES.length);
  buffer.write(header);
  buffer.writeUInt32LE(CUBE_TRIANGLES.length, 80);
  CUBE_TRIANGLES.forEach((triangle, face) => {
    const numbers = triangle.flatMap((vertex) => CUBE_VERTICES[vertex]);
    numbers.forEach((value, at) => buffer.writeFloatLE(value, 84 + 50 * face + 12 + 4 * at));
  });
  return modelFile('cube.stl', buffer);
}

/** Its vertices are doubles, and red. */
export function cubePly(
  format: 'ascii' | 'binary_little_endian' | 'binary_big_endian' = 'ascii',
  faces: readonly number[][] = CUBE_QUADS,
): ModelFile {
  const header = lines(
    ...['ply', `format ${format} 1.0`, `element vertex ${CUBE_VERTICES.length}`],
    ...['x', 'y', 'z'].map((axis) => `property double ${axis}`),
    ...['red', 'green', 'blue'].map((channel) => `property uchar ${channel}`),
    ...[`element face ${faces.length}`, 'property list uchar uchar vertex_indices', 'end_header'],
  );
  const faceRows = faces.map((face) => [face.length, ...face]);
  if (format === 'ascii') {
    const rows = [...CUBE_VERTICES.map((vertex) => [...vertex, 255, 0, 0]), ...faceRows];
    return modelFile('cube.ply', header + lines(...rows.map((row) => row.join(' '))));
  }
  const vertexRows = CUBE_VERTICES.map((vertex) => {
    const row = new DataView(new ArrayBuffer(27));
    vertex.forEach((value, at) => row.setFloat64(8 * at, value, format === 'binary_little_endian'));
    row.setUint8(24, 255);
    return new Uint8Array(row.buffer);
  });
  const parts = [Buffer.from(header), ...vertexRows, Buffer.from(faceRows.flat())];
  return modelFile('cube.ply', Buffer.concat(parts));
}

export interface GltfOptions {
  readonly textured?: boolean;
  readonly compression?: 'draco' | 'meshopt';
  /** Changes the document before it is written. Its first node is the cube's. */
  readonly edit?: (document: Document) => void;
}

async function cubeDocument(options: GltfOptions): Promise<[NodeIO, Document]> {
  const document = new Document();
  const buffer = document.createBuffer().setURI('cube.bin');
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', array: Float32Array | Uint16Array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const material = document.createMaterial('gold').setBaseColorFactor([1, 0.8, 0.3, 1]);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(CUBE_VERTICES.flat())))
    .setIndices(accessor('SCALAR', new Uint16Array(CUBE_TRIANGLES.flat())))
    .setMaterial(material);
  const node = document.createNode('cube').setMesh(document.createMesh().addPrimitive(primitive));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));

  if (options.textured) {
    const uvs = CUBE_VERTICES.flatMap(([x, y]) => [(1 + x) / 2, (1 - y) / 2]);
    primitive.setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(uvs)));
    const texture = document.createTexture().setURI('skin.png').setMimeType('image/png');
    material.setBaseColorTexture(texture.setImage(new Uint8Array(texturePng().buffer)));
  }
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
  if (options.compression === 'draco') {
    io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
    document.createExtension(KHRDracoMeshCompression).setRequired(true);
  } else if (options.compression === 'meshopt') {
    await MeshoptEncoder.ready;
    io.registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
    document.createExtension(EXTMeshoptCompression).setRequired(true);
  }
  options.edit?.(document);
  return [io, document];
}

export async function cubeGlb(options: GltfOptions = {}): Promise<ModelFile> {
  const [io, document] = await cubeDocument(options);
  return modelFile('cube.glb', await io.writeBinary(document));
}

/** cube.gltf, cube.bin and, if textured, skin.png. The URIs change only what the .gltf names. */
export async function cubeGltf(
  options: GltfOptions & { readonly bufferUri?: string; readonly textureUri?: string } = {},
): Promise<ModelFile[]> {
  const [io, document] = await cubeDocument({ textured: !!options.textureUri, ...options });
  const { json, resources } = await io.writeJSON(document);
  if (options.bufferUri && json.buffers) json.buffers[0].uri = options.bufferUri;
  if (options.textureUri && json.images) json.images[0].uri = options.textureUri;
  const sideFiles = Object.keys(resources).sort();
  return [
    modelFile('cube.gltf', JSON.stringify(json, null, 2)),
    ...sideFiles.map((name) => modelFile(name, resources[name])),
  ];
}
