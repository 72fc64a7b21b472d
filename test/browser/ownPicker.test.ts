import { readFileSync } from 'node:fs';
import { transform } from 'sucrase';
import { expect, test } from 'vitest';
import { EXERCISES } from '../../src/exercise/manifest.ts';
import { STAGE_NAMES } from '../../src/exercise/ownPicker/stages.ts';
import { LESSONS } from '../support/lessons.ts';
import { downloaded, reach } from './practiceSupport.ts';
import { useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

const STAGED = EXERCISES.filter(({ stage }) => stage);

/** The files that the first test downloads, by the triangle test that is in them. */
const files = {};

test("a student who passes chapters 1 and 2 has a whole picker, which gets Raycaster's object and face", async () => {
  const page = await open('');
  const home = page.url();
  for (const { folder, path } of LESSONS) {
    const exercises = STAGED.filter(({ lessonFolder }) => folder.endsWith(lessonFolder));
    if (exercises.length > 0) await page.goto(`${home}${path}#exercise-${exercises[0].id}`);
    for (const { id, solutionCode } of exercises) {
      const { enter, run, expectVerdict } = await reach(page, id);
      await enter(solutionCode);
      await run();
      await expectVerdict('Passed');
    }
  }

  await page.goto(`${home}progress/`);
  await expect.poll(() => page.locator('[data-owner="yours"]').count()).toBe(STAGE_NAMES.length);
  const { width, height } = await page.locator('.picture').boundingBox();
  for (const [triangleTest, model, across, down] of [
    ['ray-triangle', 'ball', 0.38, 0.64],
    ['area-test', 'teapot', 0.6, 0.5],
  ]) {
    await page.selectOption('[data-stage="intersectTriangle"] select', triangleTest);
    await page.click('.picture', { position: { x: across * width, y: down * height } });
    await expect
      .poll(() => page.textContent('[data-own-hit]'))
      .toMatch(new RegExp(`^${model}, triangle \\d+`));
    expect(await page.textContent('[data-own-hit]')).toBe(
      await page.textContent('[data-their-hit]'),
    );

    files[triangleTest] = (
      await downloaded(page, page.locator('[data-download-picker="ts"]'))
    ).text;
    expect(files[triangleTest]).not.toContain(": Picklab's");
  }
  expect(files['area-test']).toContain('function intersectByAreas');
  expect(files['ray-triangle']).not.toContain('function intersectByAreas');

  await page.reload();
  expect((await downloaded(page, page.locator('[data-download-picker="ts"]'))).text).toBe(
    files['area-test'],
  );
  expect(await page.inputValue('[data-stage="intersectTriangle"] select')).toBe('area-test');
});

/** Runs in the page: a small three.js project that uses the file. */
async function compareWithRaycaster(code) {
  const THREE = await import('/three/three.module.js');
  const { pick } = await import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  const canvas = document.querySelector('canvas');
  const camera = new THREE.PerspectiveCamera(40, 2, 0.5, 50);
  camera.position.set(2, 2, 5);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(1, 0.4, 32, 6));
  const box = new THREE.Mesh(new THREE.BoxGeometry(3, 2, 1).translate(1, 0, -2));
  knot.scale.set(1.3, 0.7, 1);
  knot.rotation.y = 0.4;
  const scene = new THREE.Scene().add(box, knot);
  scene.updateMatrixWorld();

  const counts = { hits: 0, disagreements: 0 };
  const raycaster = new THREE.Raycaster();
  for (let x = 7; x < 400; x += 19) {
    for (let y = 5; y < 200; y += 17) {
      raycaster.setFromCamera(new THREE.Vector2(x / 200 - 1, 1 - y / 100), camera);
      const [theirs] = raycaster.intersectObject(scene);
      const normal = theirs?.face.normal.applyNormalMatrix(
        new THREE.Matrix3().getNormalMatrix(theirs.object.matrixWorld),
      );
      const ours = pick({ clientX: 66 + x, clientY: 46 + y }, canvas, camera, scene);
      const agrees =
        theirs && ours
          ? ours.object === theirs.object &&
            ours.faceIndex === theirs.faceIndex &&
            theirs.point.distanceTo(ours.point) + normal.distanceTo(ours.normal) < 1e-8
          : !theirs && !ours;
      counts.hits += Number(Boolean(theirs));
      counts.disagreements += Number(!agrees);
    }
  }
  return counts;
}

test("the downloaded file agrees with Raycaster, and stops when any one of the student's functions is broken", async () => {
  const html =
    '<!doctype html><link rel="icon" href="data:,"><body style="margin: 40px 60px"><canvas width="400" height="200" style="display: block; border: 6px solid">';
  const page = await open('project', {
    async before(page) {
      await page.route('**/project', (route) =>
        route.fulfill({ body: html, contentType: 'text/html' }),
      );
      await page.route('**/three/*', (route) =>
        route.fulfill({
          body: readFileSync(`node_modules/three/build/${route.request().url().split('/').at(-1)}`),
          contentType: 'text/javascript',
        }),
      );
    },
  });
  // As text, because the test runner would rewrite its imports.
  const source = String(compareWithRaycaster).replace(/__vite_ssr_dynamic_import__/g, 'import');
  const run = (file) =>
    page.evaluate(
      `(${source})(${JSON.stringify(transform(file, { transforms: ['typescript'] }).code)})`,
    );

  for (const file of [files['ray-triangle'], files['area-test']]) {
    const { hits, disagreements } = await run(file);
    expect([hits > 60, disagreements]).toEqual([true, 0]);
  }
  const local = (code) => code.replace('export ', '').trim();
  for (const { id, solutionCode, starterCode } of STAGED) {
    const file = files[id] ?? files['ray-triangle'];
    expect(file).toContain(local(solutionCode));
    expect(
      (await run(file.replace(local(solutionCode), local(starterCode)))).disagreements,
      id,
    ).toBeGreaterThan(0);
  }
});
