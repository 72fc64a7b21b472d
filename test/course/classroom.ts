import { zipSync } from 'fflate';
import { assignmentFrom } from '../../src/course/assignment/recipe.ts';
import { assess } from '../../src/course/grading/assess.ts';
import { startGrading, withRulings } from '../../src/course/grading/grading.ts';
import { readBatches, withBatch } from '../../src/course/grading/intake.ts';
import { Marker } from '../../src/course/grading/Marker.ts';
import { readRoster } from '../../src/course/lms/readRoster.ts';
import { jsonBytes } from '../../src/course/readJson.ts';
import { loadCatalogue } from '../../src/exercise/catalogue.ts';
import { exerciseById } from '../../src/exercise/manifest.ts';
import { jobs } from '../support/sandbox.ts';

export const CATALOGUE = await loadCatalogue();
export const RIGHT = exerciseById('screen-to-ndc').solutionCode;
export const UNFLIPPED = RIGHT.replace(
  '1 - (2 * pixel.y) / size.height',
  '(2 * pixel.y) / size.height - 1',
);

const ITEMS = [
  { kind: 'exercise', id: 'screen-to-ndc', points: 6 },
  { kind: 'question', id: 'pixel-to-ndc', points: 1.5 },
  { kind: 'written', id: 'why', points: 2.5, text: 'Why?' },
];
export const LAB = assignmentFrom(
  {
    title: 'Lab',
    instructions: '',
    parts: [
      { id: 'solo', title: 'Solo', items: ITEMS },
      { id: 'team', title: 'Team', isGroup: true, items: ITEMS },
    ],
  },
  CATALOGUE,
  'lab',
  null,
);

export const CANVAS = readRoster(
  Buffer.from(
    [
      'Student,ID,SIS Login ID,Section,Lab: Solo (7)',
      ...[1, 2, 3].map((i) => `"Student, 00${i}",${i},s00${i},A,`),
    ].join('\n'),
  ),
);

/** Student `number` has passed the exercise, and done no more. */
export function handIn(number, { code = RIGHT, ...changes } = {}) {
  return {
    format: 'picklab-hand-in',
    version: 1,
    partId: 'solo',
    student: { name: `Student 00${number}`, id: `s00${number}` },
    madeAt: 1,
    seed: 'guest',
    exercises: { 'screen-to-ndc': { code, savedAt: 1, hasPassed: true, mistakes: [] } },
    members: [],
    answers: {},
    texts: {},
    snapshots: [],
    assignment: LAB,
    ...changes,
  };
}

/** A worker that is this thread. */
function startWorker(onReply) {
  queueMicrotask(() => onReply({ result: undefined }));
  return {
    send: async ({ name, args }) => onReply({ result: await jobs[name](...args) }),
    end() {},
  };
}

export const newMarker = () => new Marker(CATALOGUE, startWorker, 1);

export const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : typeof content === 'string'
      ? Buffer.from(content)
      : jsonBytes(content);

/** `files` has a hand-in, text or bytes for each name. */
export const named = (files) =>
  Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) }));

export const zipOf = (files) =>
  zipSync(Object.fromEntries(named(files).map(({ name, bytes }) => [name, bytes])));

export async function collect(files, grading = startGrading(LAB), partIndex = 0) {
  const part = grading.assignment.parts[partIndex];
  const batches = await readBatches(named(files));
  return newMarker().markAll(
    batches.reduce((next, batch) => withBatch(next, part, batch), grading),
    () => {},
  );
}

export function summary(assessment) {
  return {
    ...assessment,
    grades: assessment.standings.map(({ points, state }) => points ?? state),
    concerns: assessment.papers.flatMap(({ concerns }) => concerns.map(({ kind }) => kind)),
  };
}

export function outcome(grading, roster = CANVAS, partIndex = 0) {
  return summary(assess(grading, grading.assignment.parts[partIndex], roster, CATALOGUE));
}

/** Changes `grading` in place. */
export function decide(grading, rulings) {
  grading.decisions = withRulings(grading, rulings).decisions;
}
