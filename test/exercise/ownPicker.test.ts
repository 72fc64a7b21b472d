import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as THREE from 'three';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { buildCamera } from '../../src/bridge/buildCamera.ts';
import { EXERCISES } from '../../src/exercise/manifest.ts';
import { stageToBlame } from '../../src/exercise/ownPicker/blame.ts';
import { Random } from '../../src/exercise/random.ts';
import { withAnyLens } from '../../src/exercise/situation.ts';
import { STILL_LIFE } from '../../src/figure/scenes/stillLife.ts';
import { alternativeOf } from '../support/exercises.ts';
import { jobs } from '../support/sandbox.ts';

mkdirSync('dist', { recursive: true });
const folder = resolve(mkdtempSync('dist/own-picker-'));
afterAll(() => rmSync(folder, { recursive: true }));

const STAGED = EXERCISES.filter(({ stage }) => stage);
const stagesWith = (codeOf) =>
  Object.fromEntries(
    STAGED.map((exercise) => [
      exercise.stage,
      { code: codeOf(exercise), functionName: exercise.functionName },
    ]),
  );

let files = 0;
function save(stages) {
  const file = `${folder}/picker-${files++}.ts`;
  writeFileSync(file, jobs.ownPickerFile(stages));
  return file;
}

// A canvas at (30, 70), with a 5 px border, drawn at half size.
beforeEach(() => {
  vi.stubGlobal('getComputedStyle', () => ({
    getPropertyValue: (name) => (name.startsWith('border') ? '5px' : '0px'),
  }));
  for (const name of ['innerWidth', 'innerHeight', 'scrollX', 'scrollY', 'devicePixelRatio'])
    vi.stubGlobal(name, 2);
});
const canvasOf = ({ width, height }) => ({
  offsetWidth: width + 10,
  offsetHeight: height + 10,
  getBoundingClientRect: () => ({
    left: 30,
    top: 70,
    width: (width + 10) / 2,
    height: (height + 10) / 2,
  }),
});

const scene = new THREE.Group().add(...STILL_LIFE.build());
scene.children[0].scale.set(0.9, 0.5, 0.6);
scene.updateMatrixWorld();

/** How many of 150 clicks hit something, and on how many the file disagrees with Raycaster. */
async function compareWithRaycaster(file) {
  const { pick } = await import(file);
  const random = new Random('own picker');
  const counts = { hits: 0, disagreements: 0 };
  for (let i = 0; i < 150; i++) {
    const situation = { ...withAnyLens(random), fov: 25 };
    const { pixel, size } = situation;
    const camera = buildCamera(situation);
    const raycaster = new THREE.Raycaster();
    raycaster.setFromCamera(
      new THREE.Vector2((2 * pixel.x) / size.width - 1, 1 - (2 * pixel.y) / size.height),
      camera,
    );
    const [theirs] = raycaster.intersectObject(scene);
    const ours = pick(
      { clientX: 30 + (5 + pixel.x) / 2, clientY: 70 + (5 + pixel.y) / 2 },
      canvasOf(size),
      camera,
      scene,
    );

    const normal = theirs?.face.normal
      .clone()
      .applyNormalMatrix(new THREE.Matrix3().getNormalMatrix(theirs.object.matrixWorld));
    const agrees =
      theirs && ours
        ? ours.object === theirs.object &&
          ours.faceIndex === theirs.faceIndex &&
          theirs.point.distanceTo(ours.point) +
            normal.distanceTo(ours.normal) +
            Math.abs(ours.distance - theirs.distance) <
            1e-8
        : !theirs && !ours;
    counts.hits += Number(Boolean(theirs));
    counts.disagreements += Number(!agrees);
  }
  return counts;
}

describe('the downloaded file', () => {
  test.each([
    ['none of its own', {}],
    ['the solutions', stagesWith(({ solutionCode }) => solutionCode)],
    ['other styles', stagesWith(alternativeOf)],
  ])("with %s for stages, gives Raycaster's hits", async (_, stages) => {
    const { hits, disagreements } = await compareWithRaycaster(save(stages));
    expect(hits).toBeGreaterThan(60);
    expect(disagreements).toBe(0);
  });

  test.each(STAGED)('disagrees with Raycaster when $id is broken', async (broken) => {
    const stages = {
      ...stagesWith(({ solutionCode }) => solutionCode),
      [broken.stage]: { code: broken.starterCode, functionName: broken.functionName },
    };
    expect((await compareWithRaycaster(save(stages))).disagreements).toBeGreaterThan(0);
  });

  test("keeps the student's own text, and says whose each stage is", () => {
    const code =
      '// Mine!\nexport function screenToNdc(pixel: Vec2, size: Size): Vec2 {\n  return pixel;\n}';
    const text = jobs.ownPickerFile({ screenToNdc: { code, functionName: 'screenToNdc' } });
    expect(text).toContain(code.replace('export ', ''));
    expect(text.match(/: YOURS$/gm)).toHaveLength(1);
    expect(text.match(/: Picklab's$/gm)).toHaveLength(8);
  });

  test('has types in a strict project', () => {
    const file = save(stagesWith(alternativeOf));
    const user = `import * as THREE from 'three';
      import { pick } from '${file.replace(/\.ts$/, '')}';
      const hit = pick(new MouseEvent('click'), document.createElement('canvas'), new THREE.Camera(), new THREE.Scene());
      export const x: number | undefined = hit?.point.x;
      // @ts-expect-error The types are real, not any.
      hit?.point.nothing;`;
    writeFileSync(`${folder}/user.ts`, user);
    const options = [
      '--ignoreConfig',
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--module',
      'preserve',
    ];
    const output = execFileSync(process.execPath, [
      'node_modules/typescript-native/bin/tsc',
      ...options,
      `${folder}/user.ts`,
    ]);
    expect(String(output)).toBe('');
  });
});

describe('in the sandbox', () => {
  const wall = {
    positions: [-9, -9, 0, 9, -9, 0, 9, 9, 0],
    corners: [0, 1, 2],
    side: 'front',
    worldFromObject: new THREE.Matrix4().elements,
  };
  const camera = buildCamera({
    ...withAnyLens(new Random('')),
    ...{
      size: { width: 800, height: 400 },
      eye: { x: 0, y: 0, z: 5 },
      target: { x: 0, y: 0, z: 0 },
    },
    fov: 90,
    roll: 0,
    lensShift: 0,
    lensRise: 0,
    orthographic: false,
  });
  const click = {
    client: { x: 610, y: 120 },
    layout: {
      left: 10,
      top: 20,
      inset: { x: 0, y: 0 },
      scale: { x: 1, y: 1 },
      size: { width: 800, height: 400 },
    },
    projection: camera.projectionMatrix.elements,
    viewFromWorld: camera.matrixWorldInverse.elements,
  };

  test('one load serves many picks', async () => {
    expect(await jobs.loadOwnPicker(stagesWith(alternativeOf), [wall])).toBeNull();
    for (let i = 0; i < 2000; i++) expect(jobs.pickWithOwn(click).hit.t).toBeCloseTo(7.5, 9);
  });

  const pickWith = async (stages, meshes = [wall]) =>
    (await jobs.loadOwnPicker(stages, meshes)) ?? jobs.pickWithOwn(click);
  const startingWith = (statement, { solutionCode, functionName }) =>
    `${solutionCode.replace(`export function ${functionName}`, 'function solve')}
    export function ${functionName}(...args) { ${statement}; return solve(...args); }`;

  test('logging that is left in the stages does not stop a pick of many triangles', async () => {
    const logging = 'console.log(args); globalThis.console.warn(1); console.assert(false)';
    const walls = { ...wall, corners: Array(600).fill(wall.corners).flat() };
    const result = await pickWith(
      stagesWith((exercise) => startingWith(logging, exercise)),
      [walls],
    );
    expect(result).toMatchObject({ hit: { t: expect.closeTo(7.5, 9) } });
  });

  test('a stage may start with #!', async () => {
    const stages = stagesWith(({ solutionCode }) => `#!/usr/bin/env node\n${solutionCode}`);
    expect(await pickWith(stages)).toMatchObject({ hit: { t: expect.closeTo(7.5, 9) } });
  });

  test.each([
    ['clientToCanvas', 'throw new Error()'],
    ['rayToWorld', 'return null'],
    ['intersectTriangle', 'for (;;);'],
    ['normalToWorld', 'throw new Error()'],
  ])('%s is named when it stops the pick with `%s`', async (stage, statement) => {
    const stages = stagesWith((exercise) =>
      exercise.stage === stage ? startingWith(statement, exercise) : exercise.solutionCode,
    );
    expect(await stageToBlame(stages, async (some) => 'kind' in (await pickWith(some)))).toBe(
      stage,
    );
  });

  test('no stage is named if the picker stops without them too', async () => {
    expect(await stageToBlame(stagesWith(alternativeOf), async () => true)).toBeNull();
  });

  test('a stage that never ends is stopped', async () => {
    await jobs.loadOwnPicker(
      { screenToNdc: { code: 'export function f() { for (;;); }', functionName: 'f' } },
      [wall],
    );
    expect(jobs.pickWithOwn(click).kind).toBe('time');
  });
});
