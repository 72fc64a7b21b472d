import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { PlainExercise } from '../../src/exercise/runtimes/plain/rules.ts';
import { Random } from '../../src/exercise/random.ts';
import type { Jobs } from '../../src/exercise/worker/Jobs.ts';
import { mutantsOf, type Mutant } from './mutate.ts';
import { checkOf, loadNatively, type Check } from './sieve.ts';

export interface Audit {
  readonly mutants: number;
  readonly killed: number;
  readonly equivalent: number;
  readonly problems: readonly string[];
}

export interface AuditOptions {
  /** Why each mutant that may pass is as right as the solution, by its key. */
  readonly reasons?: Readonly<Record<string, unknown>>;
  /** Which mutants to run. The reasons are checked against them all. */
  readonly choose?: (mutants: readonly Mutant[]) => readonly Mutant[];
  /** The real grader confirms each equivalent mutant with these. */
  readonly seeds?: readonly string[];
}

const RANDOM_CASES = 300;

/** A student gets 40 random cases. If this share of them fails a mutant, it passes once in a million seeds. */
const RELIABLE_SHARE = 0.3;

export function reasonsFor({ id, lessonFolder }: PlainExercise): Record<string, unknown> {
  const parent = `lessons/${lessonFolder}/exercises`;
  const folder = readdirSync(parent).find((name) => name.replace(/^\d+-/, '') === id);
  const file = `${parent}/${String(folder)}/equivalent.json`;
  return existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, unknown>)
    : {};
}

/** Every mutant of the solution must either fail for every seed, or pass and have a reason. */
export async function audit(
  exercise: PlainExercise,
  jobs: Jobs,
  { reasons = reasonsFor(exercise), choose, seeds = ['one', 'two', 'three'] }: AuditOptions = {},
): Promise<Audit> {
  const all = mutantsOf(exercise.solutionCode);
  const problems = Object.entries(reasons).flatMap(([key, reason]) => {
    if (!all.some((mutant) => mutant.key === key)) return `${key}: is listed, but is no mutant`;
    return typeof reason === 'string' && reason.trim() ? [] : `${key}: is listed with no reason`;
  });

  const failingShareOf = sieveFor(exercise);
  const mutants = choose?.(all) ?? all;
  let [killed, equivalent] = [0, 0];
  for (const { key, code } of mutants) {
    const share = failingShareOf(code);
    const isListed = Object.hasOwn(reasons, key);
    if (isListed && share > 0) problems.push(`${key}: is listed, but a case fails it`);
    else if (share >= RELIABLE_SHARE) killed++;
    else if (share > 0) problems.push(`${key}: only ${percent(share)} of random cases fail it`);
    else if (!isListed) problems.push(`${key}: passes`);
    else if (await passesAll(jobs, exercise.id, code, seeds)) equivalent++;
    else problems.push(`${key}: is listed, but the grader refuses it`);
  }
  return { mutants: mutants.length, killed, equivalent, problems };
}

/** Gives the share of random cases that fail some code, or 1 if a fixed case does. */
function sieveFor(exercise: PlainExercise): (code: string) => number {
  const fixed = exercise.cases.map((testCase) => checkOf(exercise, testCase));
  const random = new Random(`mutants of ${exercise.id}`);
  let drawn: Check[] | undefined;
  return (code) => {
    const implementation = loadNatively(code, exercise.functionName);
    if (fixed.some((fails) => fails(implementation))) return 1;
    drawn ??= Array.from({ length: RANDOM_CASES }, () =>
      checkOf(exercise, exercise.randomCase(random)),
    );
    return drawn.filter((fails) => fails(implementation)).length / RANDOM_CASES;
  };
}

async function passesAll(
  jobs: Jobs,
  id: string,
  code: string,
  seeds: readonly string[],
): Promise<boolean> {
  for (const seed of seeds) if ((await jobs.grade(id, code, seed)).kind !== 'passed') return false;
  return true;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
