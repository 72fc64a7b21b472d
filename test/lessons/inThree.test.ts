// The program that closes each lesson does what its text says, and so does the edit that shows its trap.
import { expect, test } from 'vitest';
import { at, by, click, drag, look, move, on, press, release, resize, touch } from '#kit/program';
import { LESSONS } from '../support/lessons.ts';
import { played } from '../support/programs.ts';

const CONE = at('the cone', 1.6, 0.75, 1.3);
const CENTRE = on('the centre', 'canvas');
const BALL = at('the ball', -0.55, 0.65, 1);
const BALL_AND_PILLAR = at('the top of the ball', -0.55, 1.1, 1);
const PILLAR = at('the top of the pillar', -1.1, 1.8, -0.7);
const SKY = at('the sky', 3, 2, 0);

const LABEL = "document.querySelector('#label')";
/** The last thing that the program added to the scene. */
const ADDED = 'app.scene.children.at(-1)';
const GLOWING = 'app.shapes.filter((it) => it.material.emissive.r > 0).map((it) => it.name)';

/** The value of `expression` at each look, with each of these pieces of the program replaced. */
function looks(slug, gestures, expression, edits = {}) {
  const edit = (code) =>
    Object.entries(edits).reduce((text, [from, to]) => {
      expect(text).toContain(from);
      return text.replace(from, to);
    }, code);
  return played(`${slug}/in-three`, gestures, expression, edit);
}

const last = async (...args) => (await looks(...args)).at(-1);
const header = (slug, gestures, edits) => last(slug, gestures, undefined, edits);
const numbersIn = (text) => text.match(/-?\d+(\.\d+)?(e[-+]\d+)?/g).map(Number);
/** These numbers, each within half a unit of its last digit. */
const about = (numbers, digits = 1) => numbers.map((it) => expect.closeTo(it, digits));

test.each(LESSONS)('$slug closes with a program, after its exercises', ({ source }) => {
  expect(source).toMatch(
    /<Exercise [^]*<InThree>[^]*<Program name="in-three"[^]*<\/InThree>\s*<Recap>/,
  );
});

test('pipeline', async () => {
  // The third shape is the cone, whose first vertex is its tip. The pointer's lesson finds that pixel too.
  const thrice = [click(SKY), click(SKY), click(SKY)];
  const [x, y, z] = numbersIn(await header('pipeline', thrice));
  const tip = numbersIn(await header('pointer', [click(at('the tip', 1.6, 1.3, 1.1))]));
  expect([x, y]).toEqual(tip.slice(0, 2));
  expect(z).toBeLessThan(1);
  const label = `[${LABEL}.textContent, ...['left', 'top'].map((it) => parseFloat(${LABEL}.style[it]))]`;
  expect(await last('pipeline', thrice, label)).toEqual(['cone', ...about([x, y], 0)]);

  const behind = { 'let clicks': 'shapes[0].position.set(1.5, 4, 14); let clicks' };
  const [left, top, depth] = numbersIn(await header('pipeline', [click(SKY)], behind));
  expect([left > 0 && left < 688, top > 0 && top < 384, depth > 1]).toEqual([true, true, true]);
});

test('pointer', async () => {
  const place = `[${LABEL}.style.left, ${LABEL}.style.top]`;
  expect(await header('pointer', [click(CENTRE)])).toBe('Pixel (344, 192) of 688 × 384');
  expect(await last('pointer', [click(CENTRE)], place)).toEqual(['50%', '50%']);
  const byBuffer = { getSize: 'getDrawingBufferSize' };
  for (const before of [[], [resize(500, 400)]])
    expect(await last('pointer', [...before, click(CENTRE)], place, byBuffer)).toEqual([
      '25%',
      '25%',
    ]);
});

test('screen-to-ndc', async () => {
  expect(await header('screen-to-ndc', [click(CONE)])).toMatch(/picks: cone/);
  expect(await header('screen-to-ndc', [click(CENTRE)])).toMatch(/^NDC \(0.00, 0.00\)/);
  const byWindow = { 'rect.width': 'innerWidth', 'rect.height': 'innerHeight' };
  expect(await header('screen-to-ndc', [click(CENTRE)], byWindow)).toMatch(/^NDC \(-0.04, 0.13\)/);
});

test('ndc-to-view', async () => {
  const dot = 'app.camera.children[0].getWorldPosition(app.scene.up.clone()).project(app.camera)';
  const gestures = [move(CENTRE), click(by(172, -96))];
  expect(await last('ndc-to-view', gestures, `[${dot}.x, ${dot}.y]`)).toEqual(about([0.5, 0.5], 6));
  expect(numbersIn(await header('ndc-to-view', gestures))).toEqual([0.23, 0.13, -0.96]);
  const asDirection = { applyMatrix4: 'transformDirection' };
  expect(await header('ndc-to-view', gestures, asDirection)).toMatch(/, -?0.00\)$/);
});

test('view-to-world', async () => {
  const cone = (edits) => header('view-to-world', [click(CONE)], edits);
  expect(await cone()).toBe('Picks cone. Rays differ by 0.000000');
  const asPoint = { transformDirection: 'applyMatrix4' };
  expect(await cone(asPoint)).toMatch(/^Picks nothing. Rays differ by [1-9]/);
  const forwards = 'say(String(direction.dot(theirs.ray.direction))); return; const [hit]';
  expect(Number(await cone({ ...asPoint, 'const [hit]': forwards }))).toBeLessThan(0);

  // Only one of the two calls hears that the camera's parent has moved.
  const carried = (update) => ({
    'const ndc': `new THREE.Group().add(camera).position.y = 9; camera.${update}; const ndc`,
  });
  expect(await cone(carried('updateMatrixWorld()'))).toMatch(/^Picks cone/);
  expect(await cone(carried('updateWorldMatrix(true, false)'))).toMatch(/^Picks nothing/);
});

test('world-to-object', async () => {
  const box = [click(at('the box', 1.2, 1.2, -0.72))];
  const [ours, theirs] = numbersIn(await header('world-to-object', box));
  expect([ours, theirs]).toEqual([8.38, 8.38]);
  expect(await header('world-to-object', [click(SKY)])).toBe('The box is missed');
  const local = { 'ray.origin.distanceTo(world)': 'localRay.origin.distanceTo(local)' };
  expect(numbersIn(await header('world-to-object', box, local))[0]).toBeGreaterThan(2 * theirs);
});

test('conventions', async () => {
  const ball = (edits) => header('conventions', [click(BALL)], edits);
  expect(await ball()).toBe('Starts 4.0 away, picks ball');
  const fromZero = { 'unproject(ndc, -1)': 'unproject(ndc, 0)' };
  expect(await ball(fromZero)).toMatch(/^Starts 8.\d away, picks (nothing|pillar)/);
  const usualNear = { 'camera.near = 4;': '' };
  expect(await ball({ ...fromZero, ...usualNear })).toBe('Starts 0.2 away, picks ball');
  const orthographic = {
    'camera.updateProjectionMatrix();': `camera.projectionMatrix.makeOrthographic(-4, 4, 2, -2, 4, 20);
      camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();`,
  };
  expect(await header('conventions', [click(CONE)], orthographic)).toMatch(/picks cone/);
});

test('screen-rectangles', async () => {
  const pick = (aim, edits) => header('screen-rectangles', [click(aim)], edits);
  const [top, front] = [at('its top', 1.2, 1.4, -1), at('its front', 0.9, 0.7, -0.3)];
  expect(await pick(top)).toBe('By rectangles: box');
  expect(await pick(at('beside the tip', 2, 1.2, 1.1))).toBe('By rectangles: cone');
  expect(await pick(SKY)).toBe('By rectangles: nothing');
  const twoCorners = { 'setFromPoints(corners)': 'setFromPoints([corners[0], corners[7]])' };
  expect(await pick(front, twoCorners)).toBe('By rectangles: box');
  expect(await pick(top, twoCorners)).toBe('By rectangles: nothing');
});

test('spheres-and-boxes', async () => {
  const pick = (aim, edits) => header('spheres-and-boxes', [click(aim)], edits);
  expect(await pick(BALL)).toBe('Ball 6.5, box missed, floor 9.3');
  expect(await pick(CONE)).toMatch(/^Ball missed, box 6.2,/);
  expect(await pick(CONE, { 'box.applyMatrix4(cone.matrixWorld);': '' })).toMatch(/box missed/);
});

test('triangles', async () => {
  const nearB = [click(at('u = 0.8, v = 0.1', 1.4, 0.31, 0.4))];
  const dot = `${ADDED}.position.toArray()`;
  expect(await header('triangles', nearB)).toBe('u = 0.80, v = 0.10');
  expect(await last('triangles', nearB, dot)).toEqual(about([1.4, 0.31, 0.4]));
  const firstTwo = { '{ y: u, z: v }': '{ x: u, y: v }' };
  expect(await last('triangles', nearB, dot, firstTwo)).toEqual(about([0, 1.78, -0.3]));
});

test('area-test', async () => {
  const dozen = Array.from({ length: 12 }, () => [click(by(7, 0)), look]).flat();
  const inside = (edits) =>
    looks('area-test', [move(CENTRE), move(by(-40, -30)), ...dozen], undefined, edits);
  expect((await inside()).filter((it) => !it.startsWith('Inside'))).toEqual([]);
  expect(await header('area-test', [click(SKY)])).toMatch(/^Outside: sum − whole = \d\.\d$/);
  const bySum = await inside({ 'triangle.containsPoint(p)': 'sum === whole' });
  const refused = bySum.filter((it) => it.startsWith('Outside'));
  expect(refused.length).toBeGreaterThan(2);
  expect(refused.length).toBeLessThan(12);
  for (const text of refused) expect(text).toMatch(/e-1[56]$/);
});

test('meshes', async () => {
  expect(await header('meshes', [click(BALL_AND_PILLAR)])).toMatch(
    /^Hits: ball 6.\d, pillar 8.\d$/,
  );
  const both = [click(BALL), click(PILLAR)];
  expect(await last('meshes', both, GLOWING)).toEqual(['pillar']);
  expect(await last('meshes', both, GLOWING, { 'hits.length = 0;': '' })).toEqual(['ball']);
});

test('heightmaps', async () => {
  // The top of a hill: x is -2 + 25 / 8, and z is -2 + 19 / 8.
  const top = [click(at('row 19, column 25', 1.125, 254 * 0.004, 0.375))];
  const stale = { 'grid.computeVertexNormals();': '' };
  for (const edits of [{}, stale])
    expect(await header('heightmaps', top, edits)).toBe('Row 19, column 25: byte 254');
  const steepest = `Math.min(...${ADDED}.geometry.attributes.normal.array.filter((_, k) => k % 3 === 1))`;
  expect(await last('heightmaps', [], steepest)).toBeLessThan(0.8);
  expect(await last('heightmaps', [], steepest, stale)).toBe(1);
});

test('picking-terrain', async () => {
  const across = [click(at('right of the hill', 1.7, 0.06, 0.8))];
  const cone = (edits) =>
    last('picking-terrain', across, 'app.shapes[2].position.toArray()', edits);
  const height = 0.02 + 1.3 * Math.exp(-0.8 * 0.8);
  expect(await cone()).toEqual(about([0, height + 0.26, 0.8]));
  expect(numbersIn(await header('picking-terrain', across))).toEqual(about([height]));
  const fromUnit = { '.setY(3)': '' };
  expect(await header('picking-terrain', across, fromUnit)).toBe('No ground under the cone');
  expect((await cone(fromUnit))[1] + 0.26).toBeLessThan(height);
});

test('bvh', async () => {
  const right = [click(at('the right of the knot', 0.95, 1.15, 0))];
  const face = await header('bvh', right);
  expect(face).toMatch(/^Hit face \d+$/);
  expect(await header('bvh', right, { 'knot.raycast = acceleratedRaycast;': '' })).toBe(face);
  const stale = { 'geometry.boundsTree.refit();': '' };
  expect(await header('bvh', right, stale)).toBe('Missed');
  const moved = { 'geometry.translate(1.5, 0, 0);': 'knot.position.x += 1.5;' };
  expect(await header('bvh', right, { ...stale, ...moved })).toBe(face);
});

// gpu-picking needs a GPU, so test/browser/gpuProgram.test.ts has it.

test('beyond-meshes', async () => {
  const spot = (i) => [1.6 * Math.sin(i / 7), 0.2 + i / 48, 1.6 * Math.cos(i / 7)];
  const back = [click(at('point 22', ...spot(22)))];
  expect(await header('beyond-meshes', back)).toBe('Point 22, of 1 in the cylinder');
  expect(await last('beyond-meshes', back, `${ADDED}.position.toArray()`)).toEqual(
    about(spot(22), 6),
  );
  expect(await header('beyond-meshes', [click(SKY)])).toBe('No point is near');
  const byDefault = { 'raycaster.params.Points.threshold = 0.1;': '' };
  const [index, count] = numbersIn(await header('beyond-meshes', back, byDefault));
  expect(spot(index)[2]).toBeGreaterThan(1);
  expect(count).toBeGreaterThan(5);
});

test('selection', async () => {
  const around = [
    touch(at('below the cone', 2.2, 0.2, 1.1)),
    drag(at('above the box', 0.6, 1.5, -1)),
    release,
  ];
  expect(await header('selection', around)).toBe('Selected: cone, box');
  expect(await last('selection', [...around, move(BALL)], GLOWING)).toEqual(['cone', 'box']);
  expect(await header('selection', [...around, click(SKY)])).toBe('Selected: nothing');
  const noWidth = { 'expandByScalar(1)': 'expandByScalar(0)' };
  expect(await last('selection', [click(SKY)], GLOWING, noWidth)).toHaveLength(5);

  const beside = [press(at('beside the tip', 2, 1.1, 1.1)), drag(by(10, 10)), release];
  expect(await header('selection', beside)).toBe('Selected: nothing');
  const touching = { 'containsPoint(shape.position)': 'intersectsObject(shape)' };
  expect(await header('selection', beside, touching)).toMatch(/^Selected: cone/);
});

test('raycaster-surprises', async () => {
  const foot = [click(at('the foot of the pillar', -1, 0.2, -0.66))];
  expect(await header('raycaster-surprises', foot)).toBe(
    'First ball, filter pillar, Picker pillar',
  );
  expect(await header('raycaster-surprises', foot, { 'ball.visible': 'group.visible' })).toBe(
    'First ball, filter ball, Picker pillar',
  );
});

test('bug-clinic', async () => {
  const corner = [move(CENTRE), click(by(300, -150))];
  for (const gestures of [corner, [click(CONE)]])
    expect(await header('bug-clinic', gestures)).toBe('Error: (0, 0) px');
  const fault = { 'setFromCamera(ndc,': 'setFromCamera(ndc.multiplyScalar(0.9),' };
  expect(await header('bug-clinic', [click(CENTRE)], fault)).toBe('Error: (0, 0) px');
  expect(await header('bug-clinic', corner, fault)).toBe('Error: (-30, 15) px');
});
