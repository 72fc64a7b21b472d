import { globSync, readFileSync } from 'node:fs';
import { grade } from '../../src/exercise/grade.ts';
import { runtimeOf } from '../../src/exercise/runtimes/runtimeOf.ts';

/** A right answer that is written differently from the solution. */
export function alternativeOf({ id, lessonFolder }) {
  const [file] = globSync(`lessons/${lessonFolder}/exercises/+([0-9])-${id}/alternative.js`);
  return readFileSync(file, 'utf8');
}

/** Known mistakes are functions, not text, so they are graded outside the sandbox. */
export async function gradeVersion(exercise, version, seed = 'seed') {
  return grade(exercise, '', seed, await runtimeOf(exercise).trust(exercise, version));
}
