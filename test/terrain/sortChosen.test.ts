import { zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { openModel } from '../../src/files/models/openModel.ts';
import { sortChosen } from '../../src/ui/playground/sortChosen.ts';
import { cubeMtl, cubeObj, modelFile, texturePng, toFile } from '../support/modelFiles.ts';

const zip = (name, ...files) =>
  modelFile(
    name,
    zipSync(Object.fromEntries(files.map((file) => [file.name, file.buffer])), { level: 0 }),
  );
const inFolder = (folder, file) => ({ ...file, name: `${folder}/${file.name}` });
const sort = (files) => sortChosen(files.map(toFile));

const [obj, mtl, skin] = [cubeObj({ mtl: 'cube.mtl' }), cubeMtl('maps/skin.png'), texturePng()];
const inMaps = inFolder('maps', skin);
const fbx = modelFile('Tree.FBX', 'Kaydara FBX Binary');

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['a zip', [zip('cube.zip', obj, mtl, inFolder('old', skin), inMaps)]],
  ['a zip in a zip', [zip('a.zip', inMaps, inFolder('source', zip('b.zip', obj, mtl)))]],
  ['an OBJ and a zip of the rest', [obj, zip('rest.zip', mtl, inMaps)]],
  ['a zip that also has it as FBX', [zip('cube.zip', fbx, obj, mtl, inMaps)]],
])('a model opens with its texture from %s', async (_, files) => {
  vi.stubGlobal('createImageBitmap', async (file) => ({ path: file.webkitRelativePath }));
  const { name, models, notes } = await openModel((await sort(files)).modelFiles);
  expect([name, notes]).toEqual(['cube.obj', []]);
  expect(models[0].material.map.image).toEqual({ path: 'maps/skin.png' });
});

const damaged = zip('cube.zip', obj, skin);
damaged.buffer[60] ^= 1;
const huge = zip('cube.zip', obj);
huge.buffer.writeUInt32LE(3e8, huge.buffer.lastIndexOf('PK\x01\x02') + 24);

test.each([
  [/^Cannot open "Tree.FBX". Its format/, [fbx]],
  [/^Cannot open "Tree.FBX". Its format/, [skin, fbx]],
  [/^Cannot open "Tree.FBX". Its format/, [fbx, skin, texturePng('bark.png')]],
  [/^Cannot open "Tree.FBX". Its format/, [zip('tree.zip', skin, fbx)]],
  [/^Cannot open "a.blend". Its format/, [skin, modelFile('a.blend', 'BLENDER')]],
  [/"skin.png" comes with "cube.mtl"/, [mtl, skin]],
  [/"cube.zip". The zip is cut off or damaged/, [damaged]],
  [/"cube.zip". It unpacks to 287 MB/, [huge]],
  [/several heightmaps/, [skin, modelFile('a.raw', '1234')]],
  [/an empty folder/, []],
])('no texture is taken for a terrain: %s, case %#', async (message, files) => {
  await expect(sort(files)).rejects.toThrow(message);
});

test.each([
  [[skin, texturePng('._skin.png')], 'skin.png', []],
  [[zip('map.zip', skin, modelFile('readme.txt', 'Hello'))], 'map.zip', []],
  [[modelFile('a.xyz', '1'), skin], 'skin.png', ['Not read: "a.xyz".']],
  [[fbx, modelFile('a.raw', '1234')], 'a.raw', ['Not read: "Tree.FBX".']],
])('a heightmap opens, and what came with it is named, case %#', async (files, name, notes) => {
  expect(await sort(files)).toMatchObject({ heightmap: { name }, notes });
});
