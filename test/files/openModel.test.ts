import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Document } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import * as THREE from 'three';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { CLAY, cloudsOf, type Model } from '../../src/files/models/model.ts';
import { isModelName } from '../../src/files/models/isModelName.ts';
import { openModel } from '../../src/files/models/openModel.ts';
import {
  CUBE_TRIANGLES,
  CUBE_VERTICES,
  cubeAsciiStl,
  cubeBinaryStl,
  cubeGlb,
  cubeGltf,
  cubeMtl,
  cubeObj,
  cubePly,
  cutOff,
  modelFile,
  texturePng,
  toFile,
  type ModelFile,
} from '../support/modelFiles.ts';

const open = (...files: ModelFile[]) => openModel(files.map(toFile));
const failure = (...files: ModelFile[]) => open(...files).then(String, (error) => error.message);
const renamed = (file: ModelFile, name: string) => ({ ...file, name });
const edited = (file: ModelFile, from: string | RegExp, to: string) =>
  modelFile(file.name, file.buffer.toString().replace(from, to));

function withJson(file: ModelFile, change: (json: ReturnType<typeof JSON.parse>) => unknown) {
  const json = JSON.parse(file.buffer.toString());
  change(json);
  return modelFile(file.name, JSON.stringify(json));
}

function paddedWithZeros(glb: Buffer): Buffer {
  const end = 20 + glb.readUInt32LE(12);
  const padded = Buffer.concat([glb.subarray(0, end), Buffer.alloc(4), glb.subarray(end)]);
  padded.writeUInt32LE(padded.length, 8);
  padded.writeUInt32LE(end - 16, 12);
  return padded;
}

/** The corners of every triangle, in the file's coordinates. */
function cornersOf(models: Model[]): number[][] {
  return models.flatMap(({ geometry: { index, attributes, drawRange }, matrix }) => {
    const length = Math.min(drawRange.count, (index ?? attributes.position).count);
    return Array.from({ length }, (_, at) => drawRange.start + at).map((corner) =>
      new THREE.Vector3()
        .fromBufferAttribute(attributes.position, index?.getX(corner) ?? corner)
        .applyMatrix4(matrix)
        .toArray(),
    );
  });
}

const CUBE = CUBE_TRIANGLES.flat().map((vertex) => CUBE_VERTICES[vertex]);
const movedCube = (dx: number, dy: number) => CUBE.map(([x, y, z]) => [x + dx, y + dy, z]);
const [gltf, bin, png] = await cubeGltf({ textured: true });
const glb = await cubeGlb();

beforeEach(() => {
  vi.spyOn(console, 'error');
  vi.spyOn(console, 'warn');
  // Node decodes no images. This stand-in takes a PNG, and keeps its file's path.
  vi.stubGlobal('createImageBitmap', async (blob: File) => {
    if (!(await blob.text()).includes('PNG')) throw new Error('Not an image.');
    return { path: blob.webkitRelativePath || blob.name || 'inside' };
  });
});

afterEach(() => {
  const logged = [console.error, console.warn].flatMap((log) => vi.mocked(log).mock.calls);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  expect(logged).toEqual([]);
});

it('knows a model by its name', () => {
  const names = ['a.GLB', 'a.gltf', 'a.Obj', 'a.stl', 'a.ply', 'a.mtl', 'a.obj.png', '._a.obj'];
  expect(names.filter(isModelName)).toEqual(names.slice(0, 5));
});

describe('the same cube comes out of', () => {
  const TEXTS = [cubeObj(), cubeAsciiStl(), cubePly(), gltf];
  const SPELLINGS: Record<string, (text: string) => string | Buffer> = {
    'plain text': (text) => text,
    'a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'CR and tabs': (text) => text.replaceAll('\n', '\r').replace(/ (?![A-Z]|v\d)/g, '\t'),
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  };
  const cases: [string, ModelFile][] = [
    ...TEXTS.flatMap(({ name, buffer }) =>
      Object.entries(SPELLINGS).map(([spelling, spell]): [string, ModelFile] => [
        `${name} with ${spelling}`,
        modelFile(name.toUpperCase(), spell(buffer.toString())),
      ]),
    ),
    ['binary STL', cubeBinaryStl()],
    ['binary STL that starts with "solid"', cubeBinaryStl('solid cube')],
    ['padded binary STL', modelFile('a.stl', Buffer.from([...cubeBinaryStl('solid').buffer, 0]))],
    ['STL in capitals', modelFile('a.stl', cubeAsciiStl().buffer.toString().toUpperCase())],
    ['STL named "outer facet"', edited(cubeAsciiStl(), /cube/g, 'outer facet normal')],
    ['little-endian PLY', cubePly('binary_little_endian')],
    ['big-endian PLY', cubePly('binary_big_endian')],
    ['OBJ with comments', edited(cubeObj(), /\n/g, ' # remark\n# C:\\models\\\n')],
    ['OBJ with continued lines', edited(cubeObj(), /^f /gm, 'f\\\n')],
    ['GLB', glb],
    ['GLB padded with zeros', modelFile('a.glb', paddedWithZeros(glb.buffer))],
    ['GLB named .gltf', renamed(glb, 'cube.gltf')],
    ['glTF with no scene', withJson(gltf, (json) => delete json.scenes)],
    [
      'glTF with a data URI',
      edited(gltf, 'cube.bin', `data:;base64,${bin.buffer.toString('base64')}`),
    ],
  ];
  it.each(cases)('%s', async (_, file) => {
    const { name, models, notes } = await open(file, bin, png);
    expect(cornersOf(models)).toEqual(CUBE);
    expect([name, notes]).toEqual([file.name, []]);
    expect(models).toMatchObject([{ parent: null, children: [], matrixAutoUpdate: false }]);
    expect(models[0].geometry.attributes.position.array).toBeInstanceOf(Float32Array);
  });

  it('GLB with meshopt, which may turn each triangle', async () => {
    const { models } = await open(await cubeGlb({ compression: 'meshopt' }));
    expect(cornersOf(models).sort()).toEqual([...CUBE].sort());
  });
});

describe('text that is not Unicode', () => {
  const inCodePage = ({ name, buffer }: ModelFile, from: RegExp, to: string) =>
    modelFile(name, Buffer.from(buffer.toString().replace(from, to), 'latin1'));

  it.each([cubeObj(), gltf])('keeps the names in $name', async (file) => {
    const { models } = await open(inCodePage(file, /cube(?!\.)/g, 'Gr\xfcner W\xfcrfel'), bin, png);
    expect(models[0].name).toBe('Grüner Würfel');
  });

  it.each(['gr\xfcn', '\xe7\xe5\xeb\xb8\xed\xfb\xe9', 'zelen\xe1 \xf8\xe8', '\x97\xce', 'v\xe5r'])(
    'finds a material that the OBJ and the .mtl spell alike, case %#',
    async (name) => {
      const files = [cubeObj({ mtl: 'cube.mtl' }), cubeMtl()];
      const { models } = await open(...files.map((file) => inCodePage(file, /paint/g, name)), png);
      expect(models[1].material.color.getHex()).toBe(0x00ff00);
    },
  );

  it.each(['\n', '\r\n', '\r'])('leaves the body of a binary PLY alone, after %j', async (end) => {
    const { name, buffer } = cubePly('binary_big_endian');
    const length = buffer.indexOf('end_header') + 11;
    const header = buffer
      .toString('latin1', 0, length)
      .replace('element', 'comment W\xfcrfel, up to end_header\nelement')
      .replaceAll('\n', end);
    const bytes = Buffer.concat([Buffer.from(header, 'latin1'), buffer.subarray(length)]);
    expect(cornersOf((await open(modelFile(name, bytes))).models)).toEqual(CUBE);
  });
});

describe('OBJ, STL and PLY', () => {
  it('gives an STL clay, two sides and real normals', async () => {
    const [{ material, geometry }] = (await open(cubeBinaryStl())).models;
    expect([`#${material.color.getHexString()}`, material.side]).toEqual([
      CLAY.peach,
      THREE.DoubleSide,
    ]);
    expect(geometry.attributes.normal.getZ(0)).toBe(1);
  });

  it.each([
    cubePly(),
    edited(cubeObj(), /^v .*/gm, '$& 1 0 0'),
    edited(cubeObj(), /^v .*/gm, '$& 255 0 0'),
  ])('keeps the vertex colours of $name', async (file) => {
    const [{ material, geometry }] = (await open(file)).models;
    expect([material.vertexColors, material.color.getHex()]).toEqual([true, 0xffffff]);
    expect(geometry.attributes.color.getX(0)).toBeCloseTo(1, 2);
    expect(geometry.attributes.color.getY(0)).toBe(0);
  });

  it('splits an OBJ by material, and keeps its face numbers', async () => {
    const { models, notes } = await open(
      cubeObj({ mtl: 'cube.mtl' }),
      cubeMtl('-clamp on skin.png'),
      png,
    );
    expect(notes).toEqual([]);
    expect(models).toMatchObject([
      { name: 'cube (skin)', geometry: { drawRange: { start: 0, count: 12 } } },
      { name: 'cube (paint)', geometry: { drawRange: { start: 12, count: 24 } } },
    ]);
    expect(models[0].geometry.attributes.position).toBe(models[1].geometry.attributes.position);
    expect(models[0].material.map?.image).toEqual({ path: 'skin.png' });
    expect(models[1].material.color.getHex()).toBe(0x00ff00);
  });

  it('opens a PLY or a glTF of points as a cloud, without the points that a scanner missed', async () => {
    const [gltf, bin] = await cubeGltf();
    const countIn = ({ models }) =>
      cloudsOf(models).map(({ geometry }) => geometry.attributes.position.count);
    for (const format of ['ascii', 'binary_little_endian', 'binary_big_endian'] as const)
      expect(countIn(await open(cubePly(format, [])))).toEqual([8]);
    expect(countIn(await open(edited(gltf, '"mode": 4', '"mode": 0'), bin))).toEqual([36]);

    vi.mocked(console.error).mockImplementation(() => undefined);
    await expect(
      open(edited(cubePly('ascii', []), /^\S+(?=( \S+){2} 255)/gm, 'nan')),
    ).rejects.toThrow('cube.ply has no point with a finite position.');
    const gappy = await open(edited(cubePly('ascii', []), /^\S+(?=( \S+){2} 255)/m, 'nan'));
    // three's loader complains before the points can be left out.
    vi.mocked(console.error).mockClear();
    expect([countIn(gappy), gappy.notes]).toEqual([
      [7],
      ['Ignored 1 point with no finite position.'],
    ]);
  });

  it('keeps the faces of an OBJ that also has lines', async () => {
    const { models, notes } = await open(edited(cubeObj(), /$/, 'l 1 2\n'));
    expect(cornersOf(models)).toEqual(CUBE);
    expect(notes).toEqual(['Its points and lines are left out, and its triangles are picked.']);
  });

  it.each(['ascii', 'binary_little_endian'] as const)(
    'keeps a pentagon in %s PLY',
    async (format) => {
      const [{ geometry, material }] = (await open(cubePly(format, [[0, 1, 3, 7, 6]]))).models;
      expect([...(geometry.index?.array ?? [])]).toEqual([0, 1, 3, 0, 3, 7, 0, 7, 6]);
      expect(material.flatShading).toBe(true);
    },
  );

  it('notes a vertex with no position that no face uses', async () => {
    vi.mocked(console.error).mockImplementation(() => undefined);
    const { models, notes } = await open(
      edited(cubePly('ascii', [[1, 2, 3]]), '-1 -1 -1', 'nan nan nan'),
    );
    // three's loader complains before the vertex can be mended.
    vi.mocked(console.error).mockClear();
    expect(notes).toEqual(['Ignored 1 unused vertex with no finite position.']);
    expect(models[0].geometry.boundingBox?.min.toArray()).toEqual([-1, -1, -1]);
  });

  it('notes a model too far out for 32-bit floats', async () => {
    const far = modelFile('a.obj', 'v 5000000.1 0 0\nv 5000001.2 0 0\nv 5000000.1 1 0\nf 1 2 3');
    expect((await open(far)).notes).toEqual([expect.stringContaining('visibly rounded')]);
  });
});

describe('glTF', () => {
  const cubeNode = (document: Document) => document.getRoot().listNodes()[0];
  const primitive = (document: Document) => document.getRoot().listMeshes()[0].listPrimitives()[0];
  const accessor = (document: Document, type: 'VEC3' | 'VEC4', array: Float32Array | Uint8Array) =>
    document
      .createAccessor()
      .setType(type)
      .setArray(array)
      .setBuffer(document.getRoot().listBuffers()[0]);
  const eachVertex = (...values: number[]) => CUBE_VERTICES.flatMap(() => values);
  const openEdited = async (edit: (document: Document) => void) => open(await cubeGlb({ edit }));

  it('places each instance under its parents', async () => {
    const { models } = await openEdited((document) => {
      const offsets = accessor(document, 'VEC3', new Float32Array([0, 0, 0, 5, 0, 0]));
      const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
      cubeNode(document).setExtension(
        'EXT_mesh_gpu_instancing',
        instances.setAttribute('TRANSLATION', offsets),
      );
      const parent = document.createNode().setTranslation([0, 3, 0]).addChild(cubeNode(document));
      document.getRoot().listScenes()[0].addChild(parent);
    });
    expect(cornersOf(models)).toEqual([...movedCube(0, 3), ...movedCube(5, 3)]);
    expect(models.map(({ name }) => name)).toEqual(['cube', 'cube #2']);
  });

  it('freezes morphs and bones where the file rests them', async () => {
    const { models, notes } = await openEdited((document) => {
      const shift = accessor(document, 'VEC3', new Float32Array(eachVertex(4, 0, 0)));
      primitive(document)
        .addTarget(document.createPrimitiveTarget().setAttribute('POSITION', shift))
        .setAttribute(
          'JOINTS_0',
          accessor(document, 'VEC4', new Uint8Array(eachVertex(0, 0, 0, 0))),
        )
        .setAttribute(
          'WEIGHTS_0',
          accessor(document, 'VEC4', new Float32Array(eachVertex(1, 0, 0, 0))),
        );
      const bone = document.createNode().setTranslation([0, 7, 0]);
      document.getRoot().listScenes()[0].addChild(bone);
      cubeNode(document).setSkin(document.createSkin().addJoint(bone)).getMesh()?.setWeights([0.5]);
    });
    expect(cornersOf(models)).toEqual(movedCube(2, 7));
    expect(models[0].geometry.morphAttributes).toEqual({});
    expect(notes).toEqual(['Skinned and morphing meshes are frozen in their rest pose.']);
  });

  it('tones down metal, lights an unlit material, and gives clay to a mesh with none', async () => {
    expect((await open(glb)).models[0].material.metalness).toBe(0.3);
    const unlit = await openEdited((document) => {
      const extension = document.createExtension(KHRMaterialsUnlit).createUnlit();
      primitive(document).getMaterial()?.setExtension('KHR_materials_unlit', extension);
    });
    expect(unlit.models[0].material).toMatchObject({
      type: 'MeshStandardMaterial',
      color: { g: 0.8 },
    });
    const bare = await openEdited((document) => primitive(document).setMaterial(null));
    expect(`#${bare.models[0].material.color.getHexString()}`).toBe(CLAY.peach);
  });

  it('opens without a texture that needs KTX2', async () => {
    const ktx = withJson(gltf, (json) => {
      json.extensionsUsed = json.extensionsRequired = ['KHR_texture_basisu'];
      json.textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }];
      json.images = [{ uri: 'skin.ktx2' }];
    });
    expect((await open(ktx, bin, modelFile('skin.ktx2', 'KTX 20'))).notes).toEqual([
      'The texture skin.ktx2 is left out: the browser cannot decode it.',
    ]);
  });
});

describe('side files', () => {
  it.each([
    ['maps/My%20Skin.PNG', 'my skin.png'],
    ['C:\\work\\maps\\skin.png', 'skin.png'],
    ['file:///home/skin.png', 'skin.png'],
    ['100%.png', '100%.png'],
    ['caf\u00e9.png', 'cafe\u0301.png'],
    ['../new/skin.png', 'top/new/skin.png'],
  ])('takes %s to mean %s', async (textureUri, path) => {
    const [model] = await cubeGltf({ textureUri });
    const decoys = path.includes('/') ? [texturePng('top/old/skin.png')] : [];
    const files = [renamed(model, 'top/model/cube.gltf'), bin, ...decoys, texturePng(path)];
    const { models, notes } = await open(...files);
    expect([models[0].material.map?.image, notes]).toEqual([{ path }, []]);
  });

  it.each([
    [[gltf, bin], 'The texture skin.png is missing. Choose it together with cube.gltf.'],
    [
      [gltf, bin, modelFile('skin.png', '?')],
      'The texture skin.png is left out: the browser cannot decode it.',
    ],
    [
      [cubeObj({ mtl: 'a b.mtl' })],
      'The material file a b.mtl is missing. Choose it together with cube.obj.',
    ],
    [
      [cubeObj({ mtl: 'cube.mtl' }), cubeMtl()],
      'The texture skin.png is missing. Choose it together with cube.obj.',
    ],
    [[cubeObj(), cubePly()], 'Opened cube.obj, the first of 2 models.'],
  ])('opens with a note, case %#', async (files, note) => {
    const { models, notes } = await open(...files);
    expect([cornersOf(models), notes]).toEqual([CUBE, [note]]);
  });

  it('requests nothing that a model names', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(requests++)));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const host = `//127.0.0.1:${(server.address() as AddressInfo).port}`;
    const fetched = vi.spyOn(globalThis, 'fetch');
    try {
      for (const link of [`http:${host}/a`, `${host}/a`]) {
        const note = (what: string) => [
          `The ${what} ${link} is a link, and links are not followed.`,
        ];
        expect((await open(...(await cubeGltf({ textureUri: link })))).notes).toEqual(
          note('texture'),
        );
        expect((await open(cubeObj({ mtl: 'cube.mtl' }), cubeMtl(link))).notes).toEqual(
          note('texture'),
        );
        expect((await open(cubeObj({ mtl: link }))).notes).toEqual(note('material file'));
        expect(await failure(...(await cubeGltf({ bufferUri: link })))).toBe(
          `cube.gltf keeps its shape at ${link}, and links are not followed.`,
        );
      }
      expect([requests, fetched.mock.calls]).toEqual([0, []]);
    } finally {
      server.close();
    }
  });
});

describe('a bad file is named, with the cause', () => {
  const page = '<!DOCTYPE html>\n<html><body>Not found</body></html>';
  const absurdStl = cubeBinaryStl();
  absurdStl.buffer.writeUInt32LE(4e9, 80);
  const nanStl = cubeBinaryStl();
  nanStl.buffer.writeFloatLE(NaN, 96);
  const badIndex = modelFile('cube.bin', Buffer.alloc(bin.buffer.length, 1));

  it.each<[string, ...ModelFile[]]>([
    ['cube.mtl is not a model. Choose a .gltf, .glb, .obj, .stl or .ply file.', cubeMtl()],
    ['a.glb is empty.', modelFile('a.glb', '')],
    ['a.obj is a web page, not an OBJ model.', modelFile('a.obj', page)],
    ['a.stl is a web page, not an STL model.', modelFile('a.stl', page)],
    ['a.gltf is a web page, not a glTF model.', modelFile('a.gltf', page)],
    ['a.obj is a PNG image, not an OBJ model.', texturePng('a.obj')],
    ['a.stl is a PNG image, not an STL model.', texturePng('a.stl')],
    ['a.ply is a GLB model, not a PLY model.', renamed(glb, 'a.ply')],
    ['a.obj is not an OBJ model.', modelFile('a.obj', 'Dear reader,\nhello.')],
    ['a.gltf is JSON, but not a glTF model.', modelFile('a.gltf', '{}')],
    [
      'cube.stl is cut off: its header counts 12 triangles, but it holds 11.',
      cutOff(cubeBinaryStl('solid'), 1),
    ],
    [
      'cube.stl is cut off, or is not an STL model: its header counts 4,000,000,000 triangles, but it holds 12.',
      absurdStl,
    ],
    [
      'cube.stl is cut off: its last facet is not followed by "endsolid".',
      cutOff(cubeAsciiStl(), 14),
    ],
    [
      'cube.stl is damaged: facet 1 needs three vertices, each of three numbers such as 1.5.',
      edited(cubeAsciiStl(), '-1 -1 1', '-1 -1 1,5'),
    ],
    ['cube.stl is damaged: a triangle has a corner that is infinite or not a number.', nanStl],
    ['cube.ply is cut off: it ends after 5 of 6 face rows.', cutOff(cubePly(), 10)],
    [
      'cube.ply is cut off: it ends after 5 of 6 face rows.',
      cutOff(cubePly('binary_big_endian'), 1),
    ],
    [
      'cube.ply is damaged: it holds more than its header counts.',
      edited(cubePly(), 'face 6', 'face 5'),
    ],
    [
      'cube.ply is damaged: a face names vertex 8, which is missing.',
      cubePly('ascii', [[0, 1, 8]]),
    ],
    [
      'cube.ply has 9,000,000,000 faces. The limit is 5,000,000.',
      edited(cubePly(), 'face 6', 'face 9000000000'),
    ],
    [
      'cube.ply is damaged: its header has the line "elements face 6".',
      edited(cubePly(), 'element face', 'elements face'),
    ],
    [
      'cube.ply has 6,000,000 points. The limit is 5,000,000.',
      edited(cubePly('ascii', []), 'vertex 8', 'vertex 6000000'),
    ],
    [
      'cube.obj is damaged or cut off: line 14, "f 9/1 6/2 8/3 7/4", names a missing vertex.',
      edited(cubeObj(), 'f 5', 'f 9'),
    ],
    [
      'cube.obj is damaged or cut off: line 19, "f 1/1 2/2", needs three or more vertex numbers.',
      cutOff(cubeObj(), 9),
    ],
    [
      'cube.obj is damaged or cut off: line 2, "v -1,5 -1 -1", needs three numbers such as 1.5.',
      edited(cubeObj(), '-1', '-1,5'),
    ],
    [
      'cube.obj has no triangles to pick. It is only points, lines or curves, or is cut off.',
      edited(cubeObj(), /^f/gm, 'l'),
    ],
    [
      `cube.glb is cut off: it has ${glb.buffer.length - 4} of its ${glb.buffer.length} bytes.`,
      cutOff(glb, 4),
    ],
    ['cube.gltf is cut off or damaged: its text is not valid JSON.', cutOff(gltf, 9)],
    ['cube.gltf needs cube.bin. Choose it together with cube.gltf.', gltf],
    [
      'cube.gltf needs cube.bin, which is cut off: it has 228 of its 232 bytes.',
      gltf,
      cutOff(bin, 4),
    ],
    ['cube.gltf is damaged: a face names vertex 257, which is missing.', gltf, badIndex],
    [
      'cube.gltf is not glTF 2.0, the only version that can be read.',
      edited(gltf, '"2.0"', '"1.0"'),
    ],
    [
      'cube.gltf has 1,000,000,000 triangles. The limit is 5,000,000.',
      edited(gltf, '"count": 36', '"count": 3e9'),
    ],
    [
      'cube.gltf has 11,445 MB of data once unpacked. The limit is 1,024.',
      edited(gltf, '"count": 8', '"count": 1e9'),
    ],
    [
      'cube.gltf is damaged: its nodes do not form a tree.',
      withJson(gltf, (json) => (json.nodes[0].children = [0])),
    ],
    [
      'cube.gltf needs the extension ACME_voxels, which cannot be read.',
      withJson(gltf, (json) => (json.extensionsRequired = ['ACME_voxels'])),
    ],
    [
      'cube.gltf has only lines, and no triangles or points to pick.',
      edited(gltf, '"mode": 4', '"mode": 1'),
      bin,
    ],
  ])('%s', async (message, ...files) => {
    expect(await failure(...files)).toBe(message);
  });

  it('refuses more than 256 MB without reading it', async () => {
    const files = [gltf, bin].map(toFile);
    const reads = files.map((file) => vi.spyOn(file, 'arrayBuffer'));
    Object.defineProperty(files[1], 'size', { value: 256 * 2 ** 20 });
    await expect(openModel(files)).rejects.toThrow(
      'cube.gltf and the files with it come to 257 MB. The limit is 256 MB.',
    );
    expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});
