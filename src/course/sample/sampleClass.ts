// A made-up class, with the troubles of a real one.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { exerciseById } from '../../exercise/manifest.ts';
import { loadQuestion } from '../../exercise/question/loadQuestions.ts';
import { givenFor } from '../../exercise/question/question.ts';
import { Random } from '../../exercise/random.ts';
import { entryOf } from '../assignment/assignment.ts';
import type { Assignment, HandIn } from '../assignment/format.ts';
import { questionSeed } from '../assignment/studentId.ts';
import { jsonBytes } from '../readJson.ts';

/** For each exercise and mistake: what to replace in the solution to make it, and with what. */
export type Slips = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

export interface SampleStudent {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly studentId: string;
  readonly isLate: boolean;
  readonly isInRoster: boolean;
  readonly uploads: readonly { readonly name: string; readonly bytes: Uint8Array }[];
}

const CLASS_SIZE = 40;
const MADE_AT = Date.UTC(2026, 2, 2, 9);
const REMARKS = [
  'I forgot that pixels count down. The pick was mirrored, which the figure showed at once.',
  'I moved the direction like a point. It only worked while the camera stood at the origin.',
  'The sphere was hit on its far side, until I tried the smaller root first.',
];

export function slipped(exerciseId: string, [right = '', wrong = '']: readonly string[]): string {
  return exerciseById(exerciseId).solutionCode.replace(right, wrong);
}

export async function sampleClass(
  assignment: Assignment,
  slips: Slips,
  catalogue: Catalogue,
): Promise<SampleStudent[]> {
  const students: SampleStudent[] = [];
  for (let number = 1; number <= CLASS_SIZE + 1; number++) {
    const digits = String(number).padStart(3, '0');
    const [name, studentId] = [`Student ${digits}`, `s${digits}`];
    // Student 024 types the id of Student 023.
    const handIn = await handInOf(
      { name, id: number === 24 ? 's023' : studentId },
      number,
      assignment,
      slips,
      catalogue,
    );
    const uploads = contentsOf(number, handIn).map((bytes, i) => ({
      name: `hand-in${i > 0 ? '-1' : ''}.json`,
      bytes,
    }));
    students.push({
      number,
      name,
      studentId,
      uploads,
      isLate: number % 11 === 0,
      isInRoster: number <= CLASS_SIZE,
    });
  }
  return students;
}

async function handInOf(
  student: HandIn['student'],
  number: number,
  assignment: Assignment,
  slips: Slips,
  catalogue: Catalogue,
): Promise<HandIn> {
  const random = new Random(student.name);
  const slipRate = number === 1 ? 0 : random.oneOf(0, 0.1, 0.2, 0.45);
  const happens = (chance: number): boolean => random.between(0, 0.99, 0.01) < chance;
  // Earlier mistakes in a list are the commoner ones.
  const someOf = <Thing>(things: readonly Thing[]): Thing | undefined =>
    things.find(() => happens(0.6)) ?? things[0];

  const [part] = assignment.parts;
  const work: Pick<HandIn, 'exercises' | 'answers' | 'texts'> = {
    exercises: {},
    answers: {},
    texts: {},
  };
  for (const item of part?.items ?? []) {
    if (item.kind === 'exercise' && !happens(slipRate / 5)) {
      const [mistake, slip] = someOf(Object.entries(slips[item.id] ?? {})) ?? [];
      const hasPassed = !slip || !happens(slipRate);
      const code = `// ${student.name}\n${hasPassed ? exerciseById(item.id).solutionCode : slipped(item.id, slip)}`;
      work.exercises[item.id] = {
        code,
        savedAt: MADE_AT,
        hasPassed,
        mistakes: mistake && (!hasPassed || happens(0.3)) ? [mistake] : [],
      };
    } else if (item.kind === 'question') {
      const question = await loadQuestion(entryOf(item, catalogue)?.lessonFolder ?? '', item.id);
      const way = (happens(slipRate + 0.1) && number > 1 && someOf(question.mistakes)) || question;
      const numbers = way.answer(givenFor(question, questionSeed(assignment, student.id)));
      work.answers[item.id] = numbers.map((value) => value.toFixed(3)).join('; ');
    } else if (item.kind === 'written' && number % 13 === 0) {
      work.texts[`${item.id}/`] = REMARKS[number / 13 - 1] ?? '';
    }
  }
  return {
    format: 'picklab-hand-in',
    version: 1,
    partId: part?.id ?? '',
    student,
    members: [],
    madeAt: MADE_AT,
    seed: student.id,
    ...work,
    snapshots: [],
    assignment,
  };
}

/** What each student uploads. A few get it wrong. */
function contentsOf(number: number, handIn: HandIn): Uint8Array[] {
  const [id = '', first] = Object.entries(handIn.exercises)[0] ?? [];
  const exercise = exerciseById(id);
  if (exercise.runtime !== 'plain')
    throw new Error('The made-up class must start with a function.');
  const { solutionCode, functionName, cases } = exercise;
  const withCode = (code: string): Uint8Array =>
    jsonBytes({ ...handIn, exercises: { ...handIn.exercises, [id]: { ...first, code } } });
  const ownCases = cases.length + 40;
  const troubles: Partial<Record<number, () => Uint8Array[]>> = {
    7: () => [],
    9: () => [jsonBytes(handIn).slice(0, 700)],
    15: () => [withCode(`export function ${functionName}() {\n  while (true);\n}\n`)],
    18: () => [
      jsonBytes({
        ...handIn,
        assignment: { ...handIn.assignment, id: 'last-term', title: 'Last term’s lab' },
      }),
    ],
    28: () => [jsonBytes({ ...handIn, answers: {} }), jsonBytes(handIn)],
    31: () => [
      withCode(
        `${solutionCode.replace(`export function ${functionName}`, 'function solve')}\nlet calls = 0;\nexport const ${functionName} = (...args) =>\n  ++calls > ${String(ownCases)} ? null : solve(...args);\n`,
      ),
    ],
    36: () => [],
  };
  return troubles[number]?.() ?? [jsonBytes(handIn)];
}
