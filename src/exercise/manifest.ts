// Every exercise, found by its folder. The build puts this one list into both the site and the command.
import { withWords, type Words } from './exercise.ts';
import type { PlainExercise, PlainRules } from './runtimes/plain/rules.ts';
import { withoutImports } from './sourceText.ts';

const RULES = import.meta.glob<PlainRules>('/lessons/*/*/exercises/*/exercise.ts', {
  import: 'default',
  eager: true,
});
const WORDS = import.meta.glob<Words>('/lessons/*/*/exercises/*/words.yaml', {
  import: 'default',
  eager: true,
});
const CODE = import.meta.glob<string>('/lessons/*/*/exercises/*/{starter,solution}.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function contentOf<Content>(files: Record<string, Content>, file: string): Content {
  const content = files[file];
  if (content === undefined) throw new Error(`${file} is missing.`);
  return content;
}

/** In the order of the course. An exercise's folder starts with its place in the lesson. */
export const EXERCISES: readonly PlainExercise[] = Object.entries(RULES)
  .sort(([first], [second]) => first.localeCompare(second, 'en', { numeric: true }))
  .map(([file, rules]) => {
    const [, , chapter, lesson, , folder = ''] = file.split('/');
    const beside = (name: string): string => file.replace(/exercise\.ts$/, name);
    const words = contentOf(WORDS, beside('words.yaml'));
    return {
      ...rules,
      ...words,
      mistakes: withWords(rules.mistakes, words.mistakes, beside('words.yaml')),
      id: folder.replace(/^\d+-/, ''),
      lessonFolder: [chapter, lesson].join('/'),
      starterCode: withoutImports(contentOf(CODE, beside('starter.ts'))),
      solutionCode: withoutImports(contentOf(CODE, beside('solution.ts'))),
    };
  });

export function exerciseById(id: string): PlainExercise {
  const exercise = EXERCISES.find((candidate) => candidate.id === id);
  if (!exercise) throw new Error(`There is no exercise "${id}".`);
  return exercise;
}
