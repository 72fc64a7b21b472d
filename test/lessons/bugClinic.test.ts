import { describe, expect, test } from 'vitest';
import {
  chartOf,
  outcomeOf,
} from '../../lessons/6-when-picking-goes-wrong/2-bug-clinic/clinic/chart.ts';
import { DIAGNOSES } from '../../lessons/6-when-picking-goes-wrong/2-bug-clinic/diagnoses.ts';
import {
  admit,
  answerAt,
  pickOf,
  twoClicks,
} from '../../lessons/6-when-picking-goes-wrong/2-bug-clinic/examine.ts';
import questions from '../../lessons/6-when-picking-goes-wrong/2-bug-clinic/questions.ts';
import {
  patientById,
  PATIENTS,
  WARDS,
} from '../../lessons/6-when-picking-goes-wrong/2-bug-clinic/wards.ts';
import { argumentsOf } from '../../src/exercise/runtimes/plain/arguments.ts';
import { exerciseById, EXERCISES } from '../../src/exercise/manifest.ts';
import { givenFor, mark } from '../../src/exercise/question/question.ts';
import { stagesOf, TIDY } from '../../src/exercise/situation.ts';
import { computeFrame, nameOfHit } from '../../src/figure/model/frame.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { landingOf, probeField } from '../../src/figure/shapes/secondTrace.ts';
import { pixelOf } from '../../src/figure/shapes/pick.ts';
import { invert } from '../../src/picker/invert.ts';
import { transform } from '../../src/picker/matrix.ts';
import { intersectPlane } from '../../src/picker/plane.ts';
import { pointAt } from '../../src/picker/ray.ts';
import { distance, vec3 } from '../../src/picker/vector.ts';
import { loadFigureWithPractice } from '../../src/ui/lesson/loadFigure.ts';
import { expectClose } from '../support/close.ts';
import { frameOf, LESSONS, shown } from '../support/lessons.ts';
import { jobs } from '../support/sandbox.ts';

const { source, folder, figure } = LESSONS.find(({ slug }) => slug === 'bug-clinic');
const steps = [...source.matchAll(/<Step id="([\w-]+)"(.*?)<\/Step>/gs)];
const stepOf = (id) => steps.find(([, , text]) => text.includes(`<Patient id="${id}"`))[1];
const frameWith = (id, changes = {}) =>
  frameOf('bug-clinic', stepOf(id), { ...admit(patientById(id)), ...changes });
const patientChart = (frame) => figure.steps.symptom.readout(frame);
const landing = (frame, x, y) => landingOf(frame, answerAt(frame, { x, y })).pixel;

/** What the starter and the solution return in the exercise's first case. */
function firstCase(id) {
  const exercise = exerciseById(id);
  const [situation] = exercise.cases;
  const args = argumentsOf(exercise, situation);
  return { situation, wrong: patientById(id).starter(...args), right: exercise.solution(...args) };
}

/** Where a result's ray meets the plane z = 0. */
function onWall(id, result, situation) {
  const { pixel, worldRay } = patientById(id).show(result, situation);
  const ray = worldRay ?? stagesOf({ ...situation, pixel }).worldRay;
  return pointAt(ray, intersectPlane(ray, { point: vec3(0, 0, 0), normal: vec3(0, 0, 1) }));
}

describe("each exercise's first case", () => {
  test.each([
    ['repair-in-a-page', [5, 2.5], [4, 3.125]],
    ['repair-after-scrolling', [5, 2.5], [5, 10]],
    ['repair-on-a-laptop', [5, 2.5], [-2.5, 3.75]],
    ['repair-near-the-edges', [5, 2.5], [4.7619, 2.2727]],
    ['repair-small-models', [5, 2.5], [5, -2.5]],
    ['repair-split-view', [2.5, 2.5], [-7.5, 2.5]],
    ['repair-first-person', [0, 0], [5, 2.5]],
    ['repair-small-patch', [5, 2.5], [1, 0.5]],
    ['repair-drawn-inwards', [5, 2.5], [2.0202, 1.0101]],
    ['repair-after-porting', [3.75, 2.5], [2.5, 2.5]],
    ['repair-flat-view', [5, 2.5], [0.3322, 0.1661]],
    ['repair-while-moving', [8, 2.5], [5, 2.5]],
  ])('%s should hit the wall at %j, and its starter hits %j', (id, rightPoint, wrongPoint) => {
    const { situation, right, wrong } = firstCase(id);
    expectClose(onWall(id, right, situation), vec3(...rightPoint, 0));
    expectClose(onWall(id, wrong, situation), vec3(...wrongPoint, 0), 1e-4);
  });

  test('repair-on-a-tablet gives NaN for a tap that is far from the origin', () => {
    const { situation, right, wrong } = firstCase('repair-on-a-tablet');
    expectClose(onWall('repair-on-a-tablet', right, situation), vec3(7.5, 3.75, 0));
    expect(wrong).toEqual({ x: NaN, y: NaN });
  });

  test('repair-picks-behind should find the near box at 2.75, and finds the far one at 1.25', () => {
    const { right, wrong } = firstCase('repair-picks-behind');
    expectClose(right, { index: 0, gap: 2.75 });
    expectClose(wrong, { index: 1, gap: 1.25 });
  });

  test('repair-from-inside should hit the box around the camera at 2.0017, and passes through it', () => {
    const { situation, right, wrong } = firstCase('repair-from-inside');
    expectClose(right, 2.0017, 1e-4);
    // It goes on to the block, which stands behind the box in this scene.
    expect(wrong).toBeGreaterThan(5);
    const [direction, crossings] = argumentsOf(exerciseById('repair-from-inside'), situation);
    const boxAlone = crossings.filter(({ isDoubleSided }) => isDoubleSided);
    expect(patientById('repair-from-inside').starter(direction, boxAlone)).toBeNull();
  });
});

test('every exercise has a patient, whose card is in the step that offers it', () => {
  const own = EXERCISES.filter(({ lessonFolder }) => folder.endsWith(lessonFolder));
  expect(own.map(({ id }) => id)).toEqual(PATIENTS.map(({ id }) => id));
  for (const [name, ward] of Object.entries(WARDS)) {
    const [, , text] = steps.find(([, id]) => id === stepOf(ward[0].id));
    expect(text.includes(`<Control name="${name}"`)).toBe(ward.length > 1);
    const cards = [...text.matchAll(/<Patient id="(.+?)"/g)].map(([, id]) => id);
    expect(cards).toEqual(ward.map(({ id }) => id));
  }
});

describe.each(PATIENTS)('$id', (patient) => {
  const { id, starterCode, solutionCode, mistakes } = exerciseById(patient.id);

  test('its starter is diagnosed as the first mistake', async () => {
    expect((await jobs.grade(id, starterCode, 'seed')).mistake).toBe(mistakes[0].id);
  });

  test('its step opens with the pointer on one model, and the pick elsewhere', () => {
    const frame = frameWith(id);
    expect(['teapot', 'parcel', 'crate']).toContain(nameOfHit(frame, frame.trace.hit));
    expect(pickOf(frame).hit?.meshIndex).not.toBe(frame.trace.hit.meshIndex);
  });

  test("the sandbox draws the step's own arrows for the starter, and only dots for the solution", async () => {
    const figure = await loadFigureWithPractice(folder.replace('lessons/', ''), [id]);
    const frame = computeFrame(figure, `exercise-${id}`);
    const fieldOf = async (code) => {
      const { trace } = await jobs.preview(id, code, frame.state, frame.trace);
      return flatten(probeField(frame, trace.probes, 'wrong'));
    };

    const broken = await fieldOf(starterCode);
    const { camera } = figure.steps[stepOf(id)].draw(frameWith(id));
    const inStep = flatten(camera).filter(({ shape }) => shape === 'probes');
    expect(broken.filter(({ kind }) => kind !== 'dot').length).toBeGreaterThanOrEqual(5);
    expect(broken.map(({ kind }) => kind)).toEqual(inStep.map(({ kind }) => kind));
    expectClose(
      broken.map(({ points }) => points),
      inStep.map(({ points }) => points),
      1e-6,
    );

    expect((await fieldOf(solutionCode)).map(({ kind, points }) => [kind, ...points])).toEqual(
      patient.probes(frame.state.size).map((pixel) => ['dot', pixel]),
    );
  });
});

test('code that throws only at a probe is reported, and a later preview still runs', async () => {
  const { id, situation } = patientById('repair-in-a-page');
  const preview = (code) => jobs.preview(id, code, situation, stagesOf(situation));
  const fussy = `export function pointerNdc(client) {
    if (client.x < 300) throw new Error('too far left');
    return { x: 0, y: 0 };
  }`;
  expect(await preview(fussy)).toMatchObject({ kind: 'thrown' });
  expect(await preview(exerciseById(id).solutionCode)).toMatchObject({ isRight: true });
});

describe('the diagnoses', () => {
  const lists = Object.values(DIAGNOSES).map(({ causes }) => causes);
  const positionOf = (id) => DIAGNOSES[id].causes.findIndex(({ right }) => right);
  const evidence = (id, changes) => figure.steps[stepOf(id)].readout(frameWith(id, changes));

  test('each patient has one right cause, and a reason of its own against each other', () => {
    expect(Object.keys(DIAGNOSES)).toEqual(PATIENTS.map(({ id }) => id));
    for (const causes of lists) {
      expect(causes.length).toBeGreaterThanOrEqual(3);
      expect(causes.filter(({ right }) => right)).toHaveLength(1);
    }
    const reasons = lists.flat().flatMap(({ right, why }) => (right ? [] : [why]));
    expect(reasons).not.toContain(undefined);
    expect(new Set(reasons).size).toBe(reasons.length);
  });

  test('neither position nor length gives the answers away', () => {
    const positions = PATIENTS.map(({ id }) => positionOf(id));
    expect([0, 1, 2].map((at) => positions.filter((each) => each === at).length)).toEqual([
      5, 5, 5,
    ]);
    for (const ward of Object.values(WARDS).filter(({ length }) => length > 1))
      expect(new Set(ward.map(({ id }) => positionOf(id))).size).toBeGreaterThan(1);
    for (const end of [0, -1]) {
      const guesses = lists.map((causes) =>
        causes.toSorted((a, b) => a.text.length - b.text.length).at(end),
      );
      expect(guesses.filter(({ right }) => right).length / lists.length).toBeLessThan(0.46);
    }
  });

  test.each([
    ['repair-in-a-page', { Scale: '(0.625, 0.625)', Still: '(200, 240)' }],
    ['repair-on-a-laptop', { Scale: '(0.8, 0.8)', Still: '(0, 0)' }],
    ['repair-after-scrolling', { 'Off by': '(0, −110)', From: '(0, 0, 5)' }],
    ['repair-while-moving', { 'Off at depth 1.2': '(−454, 0)', 'Off at depth 2.4': '(−227, 0)' }],
    ['repair-small-models', { Scale: '(1, −1)' }],
    ['repair-first-person', { Scale: '(0, 0)', Shift: '(305, 140)' }],
    ['repair-on-a-tablet', { Scale: '—' }],
    ['repair-after-porting', { Scale: '(0.556, 1)' }],
    ['repair-picks-behind', { Patient: 'block at 11.2' }],
  ])('the readout of %s shows %j', (id, rows) => {
    expect(evidence(id)).toMatchObject(rows);
  });

  test.each([
    ['repair-small-patch', 1],
    ['repair-drawn-inwards', 2],
  ])('at two pixels, %s has %d directions', (id, count) => {
    const directions = [100, 700].map((x) => evidence(id, { pixel: { x, y: 90 } }).Direction);
    expect(new Set(directions).size).toBe(count);
  });

  test('the parcel is picked where only the floor is behind it', () => {
    const pixel = pixelOf(frameWith('repair-picks-behind'), vec3(-1.2, -1.8, 2.4));
    const { Healthy, Patient } = evidence('repair-picks-behind', { pixel });
    expect(Healthy).toMatch(/^parcel/);
    expect(Patient).toBe(Healthy);
  });
});

describe('the numbers in the text', () => {
  test.each([
    ['repair-in-a-page', { x: 0.625, y: 0.625 }, { x: 75, y: 90 }],
    ['repair-on-a-laptop', { x: 0.8, y: 0.8 }, { x: 0, y: 0 }],
    ['repair-after-scrolling', { x: 1, y: 1 }, { x: 0, y: -110 }],
    ['repair-split-view', { x: 1, y: 1 }, { x: -120, y: 0 }],
    ['repair-small-models', { x: 1, y: -1 }, { x: 0, y: 400 }],
    ['repair-first-person', { x: 0, y: 0 }, { x: 305, y: 140 }],
    ['repair-near-the-edges', { x: 800 / 880 }, { x: 400 * (1 - 800 / 880) }],
    ['repair-after-porting', { x: 1 / 1.8, y: 1 }, { x: 160, y: 0 }],
  ])('%s has the scale %j and the shift %j', (id, scale, corner) => {
    expectClose(twoClicks(frameWith(id)), { scale, corner }, 1e-6);
  });

  test('the still point lands on itself', () => {
    expect(shown('bug-clinic', 'two-clicks', 'fit.still')).toBe('(200, 240)');
    expectClose(landing(frameWith('repair-in-a-page'), 200, 240), { x: 200, y: 240 });
  });

  test('a click at 680 on the split canvas lands at 440, and row 300 is mirrored to 100', () => {
    const { situation, given, argumentsFor } = patientById('repair-split-view');
    expect(argumentsFor(situation, given)[0].x).toBe(680);
    expectClose(landing(frameWith('repair-split-view'), 560, 300).x, 440);
    expectClose(landing(frameWith('repair-small-models'), 600, 300).y, 100);
  });

  test('an old matrix starts the ray beside the eye, while a wrong pixel errs alike at both depths', () => {
    expectClose(pickOf(frameWith('repair-while-moving')).ray.origin, vec3(-1.1, 0, 5));
    const errors = figure.steps.depth.readout(frameWith('repair-split-view'));
    expect(Object.values(errors)).toEqual(['(−120, 0)', '(−120, 0)']);
  });

  test('an old matrix shifts the teapot more than the wall behind it', () => {
    const frame = frameWith('repair-while-moving');
    const shiftAt = (x, y) => x - landing(frame, x, y).x;
    expect(shiftAt(720, 310)).toBeGreaterThan(1.15 * shiftAt(720, 200));
  });

  test.each([
    ['repair-near-the-edges', 'ndc'],
    ['repair-after-porting', 'viewRay.direction'],
    ['repair-flat-view', 'viewRay.origin'],
  ])('the log of %s first departs at %s', (id, row) => {
    const logged = (path) => shown('bug-clinic', 'centre', path, admit(patientById(id)));
    const departs = (path) => logged(`logs.patient.${path}`) !== logged(`logs.healthy.${path}`);
    expect(['ndc', 'viewRay.origin', 'viewRay.direction'].find(departs)).toBe(row);
  });

  test('the inverse projection returns these values of w', () => {
    const viewFromClip = invert(stagesOf(TIDY).projection);
    const raw = (z, w) => transform(viewFromClip, { x: 0.5, y: 0.5, z, w });
    expectClose(raw(-1, 1), { x: 1, y: 0.5, z: -1, w: 1 });
    expectClose(raw(1, 1), { x: 1, y: 0.5, z: -1, w: 0.01 });
    expectClose(raw(1, 0), { x: 1, y: 0.5, z: 0, w: -0.495 });
    const undo = invert(stagesOf(TIDY).projection);
    expectClose(transform(undo, { x: 0.5, y: 0.5, z: -1, w: 1 }), { x: 1, y: 0.5, z: -1, w: 1 });
    expectClose(transform(undo, { x: 0.5, y: 0.5, z: 1, w: 1 }), { x: 1, y: 0.5, z: -1, w: 0.01 });
    expectClose(firstCase('repair-small-patch').wrong.direction, vec3(0, 0, -0.99 * 5));
    expectClose(firstCase('repair-drawn-inwards').wrong.direction, vec3(1, 0.5, -2.475));
  });

  test.each([-1.5, 1.5])('with the camera slid to %d, a wrong w still picks at the origin', (x) => {
    const slid = { eye: vec3(x, 0, 5), target: vec3(x, 0, 0) };
    const origin = pixelOf(frameWith('repair-small-patch', slid), vec3(0, 0, 0));
    expectClose(landing(frameWith('repair-small-patch', slid), origin.x, origin.y), origin);
    expectClose(landing(frameWith('repair-drawn-inwards', slid), 400, 200), origin);
  });

  test('the block is hit 11.2 units away, which counts as 2.8', () => {
    const { situation, argumentsFor, starter } = patientById('repair-picks-behind');
    const { hit } = pickOf(frameWith('repair-picks-behind'));
    expect(distance(situation.eye, hit.worldPoint)).toBeCloseTo(11.2, 1);
    expect(starter(...argumentsFor(situation, null)).gap).toBeCloseTo(2.8, 2);
  });
});

test('the chart tells a wrong pixel from a wrong origin, by comparing the wall with a model', () => {
  const errors = (id) =>
    [
      { x: 460, y: 240 },
      { x: 550, y: 300 },
    ].map((pixel) => patientChart(frameWith(id, { pixel }))['Ray off by']);
  expect(errors('repair-split-view')).toEqual(['(−120, 0)', '(−120, 0)']);
  expect(new Set(errors('repair-while-moving')).size).toBe(2);
  expect(patientChart(frameWith('repair-in-a-page'))).toMatchObject({
    Healthy: 'teapot',
    Patient: 'jar',
  });
});

test('a scale with the shift left in is named, however it was rounded afterwards', () => {
  const question = questions.find(({ id }) => id === 'still-point');
  const { second, s, b } = givenFor(question, 'first');
  const rounded = (s + b / second).toFixed(2);
  expect(mark(question, 'first', `${rounded}; ${b / (1 - rounded)}`).mistake).toBe('shift-left-in');
  expect(mark(question, 'first', `${s}; 1`).mistake).toBeNull();
});

test('the last repair says when a case has put the camera inside a cube', async () => {
  const [id, stepId] = ['repair-from-inside', 'exercise-repair-from-inside'];
  const withRepair = await loadFigureWithPractice(exerciseById(id).lessonFolder, [id]);
  const { set, draw } = withRepair.steps[stepId];
  const captions = exerciseById(id).cases.map((loaded) => {
    const frame = computeFrame(withRepair, stepId, { ...figure.state, ...set, ...loaded });
    return flatten(draw(frame).camera)[0]?.text;
  });
  expect(captions).toEqual([
    'the camera is inside the crate',
    undefined,
    'the camera is inside the block',
    undefined,
    'the camera is inside the block',
  ]);
});

test('a hit on no drawn surface is not charted as a miss', () => {
  const frame = frameWith('repair-from-inside');
  const { worldRay } = frame.trace;
  const named = (hit) => chartOf(frame, 'Yours', outcomeOf(frame, { worldRay, hit })).Yours;
  expect(named({ worldPoint: pointAt(worldRay, 1) })).toBe('unseen point');
  expect(named(frame.trace.hit)).toBe('crate');
  expect(named(null)).toBe('nothing');
});

test.each([
  ['event.touches[0]', 'mistake', 'resting-finger'],
  ['event.changedTouches[1]', 'thrown', null],
  ['event.fingers[0]', 'thrown', null],
])('reading a tap from %s throws, and is graded as %s: %s', async (read, kind, mistake) => {
  const code = exerciseById('repair-on-a-tablet').solutionCode.replace(
    'event.changedTouches[0]',
    read,
  );
  const verdict = await jobs.grade('repair-on-a-tablet', code, 'seed');
  expect(verdict).toMatchObject({ kind, mistake, line: expect.any(Number) });
  expect(verdict.message).toContain('TypeError');
});
