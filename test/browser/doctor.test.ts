import { expect, test } from 'vitest';
import { withLibrary } from './library.ts';
import { expectAccessibleAndFitting, PHONE, useSiteWithoutPixels } from './support.ts';

const open = useSiteWithoutPixels();

/** Someone's own program, on a styled canvas in a scrolled page. With Shift, it has a bug. With Alt, it picks a line. */
const program = (snippet) => `
  <body style="height: 200vh; margin: 0">
  <canvas style="margin: 220px 70px; width: 640px; height: 300px; border: 7px solid; padding: 5px; scale: 0.9"></canvas>
  <script type="module">
    import * as THREE from 'three';
    import { pointerToNdc } from '/lib/index.js';
    const canvas = document.querySelector('canvas');
    const camera = new THREE.PerspectiveCamera(50, 640 / 300);
    camera.position.set(2, 3, 6);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(90, 90));
    const line = new THREE.Line(new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(-9, 0, 0), new THREE.Vector3(9, 0, 0)]));
    scrollTo(0, 130);
    canvas.onpointerdown = (event) => {
      const pointer = event.shiftKey
        ? new THREE.Vector2((event.clientX / innerWidth) * 2 - 1, 1 - (event.clientY / innerHeight) * 2)
        : pointerToNdc(event, canvas);
      const raycaster = new THREE.Raycaster();
      raycaster.setFromCamera(pointer, camera);
      raycaster.params.Line.threshold = 9;
      const hits = raycaster.intersectObject(event.altKey ? line : wall);
      ${snippet}
    };
    canvas.id = 'ready';
  </script>`;

test("the page's snippet, run in a real program, tells a right pick from one that measures the window", async () => {
  const doctor = await open('doctor/', PHONE);
  const snippet = (await doctor.locator('.doctor .ec-line').allTextContents()).join('\n');
  const theirs = await open('canvas', { before: withLibrary(program(snippet)) });
  const consult = async (modifiers) => {
    const printed = theirs.waitForEvent('console');
    await theirs.click('#ready', { position: { x: 470, y: 90 }, modifiers });
    await doctor.fill('[data-report]', (await printed).text());
    return doctor.textContent('[data-headline]');
  };

  expect(await consult([])).toContain('All that you gave is right');
  expect(await consult(['Alt'])).toContain('All that you gave is right');
  expect(await consult(['Shift'])).toContain('Your NDC is wrong');
  expect(await doctor.locator('[data-findings] h3').allTextContents()).toEqual([
    'It measures the window, not the canvas',
  ]);
  expect(await doctor.textContent('.is-first th')).toBe('Pixel');
  expect(
    await doctor
      .locator('[data-findings] a')
      .first()
      .evaluate(({ pathname }) => pathname),
  ).toBe('/lessons/pointer/');
  await expectAccessibleAndFitting(doctor);

  // An edit counts, though the report gave a matrix for the same thing.
  await consult([]);
  await doctor.fill('[name="eye"]', '2, 3, 9');
  expect(await doctor.textContent('[data-headline]')).toContain('No verdict');
  await doctor.press('[name="eye"]', 'Enter');
  expect(await doctor.textContent('[data-headline]')).toContain("Your ray's origin is wrong");
  await consult([]);

  // Bad input names its cause, stays text, and costs nothing that was filled in.
  const size = await doctor.inputValue('[name="size"]');
  await doctor.fill('[data-report]', '{"client":[1,');
  expect(await doctor.textContent('[data-paste-status]')).toContain('cut off');
  await doctor.getByRole('button', { name: 'Examine' }).click();
  expect(await doctor.textContent('[data-headline]')).toContain('No verdict');
  expect(await doctor.textContent('[data-findings]')).toBe('');
  await doctor.fill('[name="ndc"]', '1; <img/src>');
  await doctor.press('[name="ndc"]', 'Enter');
  expect(await doctor.textContent('[data-headline]')).toMatch(/NDC: x, y\. .* is not one number/);
  expect(await doctor.inputValue('[name="size"]')).toBe(size);
});

test('a right pick in a viewport is told which box to fill in, and is then cleared', async () => {
  const doctor = await open('doctor/');
  const inTheRightHalf = {
    client: [713, 71],
    corner: [0, 0],
    size: [800, 400],
    window: [800, 400],
    eye: [0, 0, 5],
    fov: 90,
    ndc: [0.565, 0.645],
  };
  await doctor.fill('[data-report]', JSON.stringify(inTheRightHalf));
  const verdict = await doctor.textContent('[data-headline]');
  expect(verdict).toContain('unless the camera draws in a viewport');

  await doctor.getByRole('button', { name: 'Go to the box' }).first().click();
  const box = doctor.getByLabel(/fill in “(.*?)”/.exec(verdict)[1]);
  await doctor.keyboard.insertText('400, 0, 400, 400');
  await box.press('Enter');
  expect(await doctor.textContent('[data-headline]')).toContain('All that you gave is right');
});

test('numbers typed over the example are judged alone, also after a reload', async () => {
  const doctor = await open('doctor/', PHONE);
  const verdict = () => doctor.textContent('[data-headline] strong');
  await doctor.reload();
  expect(await doctor.textContent('[data-whose]')).toBe('for an example');

  const own = {
    client: '900, 300',
    corner: '0, 80',
    size: '1280, 720',
    eye: '0, 2, 5',
    fov: '60',
    direction: '0.3769, −0.1472, −0.9145',
  };
  for (const [name, text] of Object.entries(own)) await doctor.fill(`[name="${name}"]`, text);
  await doctor.keyboard.press('Enter');
  expect(await verdict()).toMatch(/is right for this click, unless the camera has a parent$/);
  await expectAccessibleAndFitting(doctor);
  await doctor.getByRole('button', { name: 'It has no parent' }).click();
  await doctor.reload();
  expect(await verdict()).toBe('All that you gave is right for this click');
  expect(await doctor.isVisible('[data-whose]')).toBe(false);

  await doctor.getByRole('button', { name: 'Off on a sharp screen' }).click();
  await doctor.getByRole('button', { name: 'Put them back' }).click();
  expect(await doctor.inputValue('[name="direction"]')).toBe(own.direction);
});
