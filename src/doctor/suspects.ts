// The exercises' known mistakes, made ready to run on anyone's click.
import { withWords, type Exercise, type Mistake, type Words } from '../exercise/exercise.ts';
import { PLAIN_EXERCISES } from '../exercise/manifest.ts';
import type { PlainExercise } from '../exercise/runtimes/plain/rules.ts';
import type { FieldMistake, Replay } from './replay.ts';
import type { Swap } from './work.ts';

/** One way of making one mistake. */
export interface Suspect extends Swap {
  readonly exercise: Exercise;
  readonly mistake: Mistake;
}

const REPLAYS = import.meta.glob<Replay>('/lessons/*/*/exercises/*/replay.ts', {
  import: 'default',
  eager: true,
});

const REPLAYED: readonly { readonly exercise: PlainExercise; readonly replay: Replay }[] =
  PLAIN_EXERCISES.flatMap((exercise) =>
    Object.entries(REPLAYS)
      .filter(([file]) => /\/\d+-([^/]+)\/replay\.ts$/.exec(file)?.[1] === exercise.id)
      .map(([, replay]) => ({ exercise, replay })),
  );

const OF_EXERCISES: readonly Suspect[] = REPLAYED.flatMap(({ exercise, replay }) =>
  exercise.mistakes
    .filter(({ id }) => replay.mistakes?.includes(id) ?? true)
    .flatMap((mistake) =>
      mistake.versions.map((version): Suspect => ({
        exercise,
        mistake,
        stage: replay.stage,
        step: (click, earlier) => replay.run(version, click, earlier),
      })),
    ),
);

const FIELD_MISTAKES = Object.values(
  import.meta.glob<FieldMistake[]>('/lessons/fieldMistakes.ts', { import: 'default', eager: true }),
).flat();
const [FIELD_WORDS = {}] = Object.values(
  import.meta.glob<Words['mistakes']>('/lessons/fieldMistakes.yaml', {
    import: 'default',
    eager: true,
  }),
);

const OF_THE_FIELD = withWords(FIELD_MISTAKES, FIELD_WORDS, 'fieldMistakes.yaml').flatMap(
  ({ exerciseId, stage, steps, ...named }) => {
    const exercise = PLAIN_EXERCISES.find(({ id }) => id === exerciseId);
    if (!exercise) throw new Error(`There is no exercise ${exerciseId}.`);
    const mistake = { ...named, versions: [] };
    return steps.map((step): Suspect => ({ exercise, mistake, stage, step }));
  },
);

export const SUSPECTS: readonly Suspect[] = [...OF_EXERCISES, ...OF_THE_FIELD];
