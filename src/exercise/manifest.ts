// Every exercise, found by its folder. The build puts this one list into both the site and the command.
import { withWords, type MistakeRules, type Words } from './exercise.ts';
import type { PlainExercise, PlainRules } from './runtimes/plain/rules.ts';
import type { ProgramExercise, ProgramRules } from './runtimes/three/rules.ts';
import { withoutImports, withoutRegions } from './sourceText.ts';

const RULES = import.meta.glob<PlainRules | ProgramRules>('/lessons/*/*/exercises/*/exercise.ts', {
  import: 'default',
  eager: true,
});
const WORDS = import.meta.glob<Words>('/lessons/*/*/exercises/*/words.yaml', {
  import: 'default',
  eager: true,
});
const CODE = import.meta.glob<string>('/lessons/*/*/exercises/*/{starter,solution}.{ts,js}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function contentOf<Content>(files: Record<string, Content>, file: string): Content {
  const content = files[file];
  if (content === undefined) throw new Error(`${file} is missing.`);
  return content;
}

export type AnyExercise = PlainExercise | ProgramExercise;

/** In the order of the course. An exercise's folder starts with its place in the lesson. */
export const EXERCISES: readonly AnyExercise[] = Object.entries(RULES)
  .sort(([first], [second]) => first.localeCompare(second, 'en', { numeric: true }))
  .map(([file, rules]) => {
    const [, , chapter, lesson, , folder = ''] = file.split('/');
    const beside = (name: string): string => file.replace(/exercise\.ts$/, name);
    const words = contentOf(WORDS, beside('words.yaml'));
    // A program's imports are part of it. A function's only let it be type-checked.
    const codeOf = (name: string): string =>
      rules.runtime === 'three'
        ? withoutRegions(contentOf(CODE, beside(`${name}.js`)))
        : withoutImports(contentOf(CODE, beside(`${name}.ts`)));
    return {
      ...rules,
      ...words,
      mistakes: withWords<MistakeRules<never, unknown>>(
        rules.mistakes,
        words.mistakes,
        beside('words.yaml'),
      ),
      id: folder.replace(/^\d+-/, ''),
      folder: beside('').slice(0, -1),
      lessonFolder: [chapter, lesson].join('/'),
      starterCode: codeOf('starter'),
      solutionCode: codeOf('solution'),
    } as AnyExercise;
  });

export const PLAIN_EXERCISES: readonly PlainExercise[] = EXERCISES.filter(
  (exercise) => exercise.runtime === 'plain',
);

export function exerciseById(id: string): AnyExercise {
  const exercise = EXERCISES.find((candidate) => candidate.id === id);
  if (!exercise) throw new Error(`There is no exercise "${id}".`);
  return exercise;
}
