import type { PlainExercise } from '../exercise/runtimes/plain/rules.ts';
import { EXERCISES } from '../exercise/manifest.ts';
import { UsageError } from './command.ts';

export function findExercise(id: string): PlainExercise {
  const exercise = EXERCISES.find((candidate) => candidate.id === id);
  if (exercise) return exercise;
  throw new UsageError(
    `There is no exercise "${id}". There are: ${EXERCISES.map((known) => known.id).join(', ')}.`,
  );
}
