import { EXERCISES, type AnyExercise } from '../exercise/manifest.ts';
import { UsageError } from './command.ts';

export function findExercise(id: string): AnyExercise {
  const exercise = EXERCISES.find((candidate) => candidate.id === id);
  if (exercise) return exercise;
  throw new UsageError(
    `There is no exercise "${id}". There are: ${EXERCISES.map((known) => known.id).join(', ')}.`,
  );
}
