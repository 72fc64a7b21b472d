// Every exercise, found by its folder. The build puts this one list into both the site and the command.
import type { Exercise, ExerciseRules } from './exercise.ts';
import { withoutImports } from './sourceText.ts';

const RULES = import.meta.glob<ExerciseRules>('/lessons/*/*/exercises/*/exercise.ts', {
  import: 'default',
  eager: true,
});
const CODE = import.meta.glob<string>('/lessons/*/*/exercises/*/{starter,solution}.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function codeIn(file: string): string {
  const code = CODE[file];
  if (code === undefined) throw new Error(`${file} is missing.`);
  return withoutImports(code);
}

/** In the order of the course. An exercise's folder starts with its place in the lesson. */
export const EXERCISES: readonly Exercise[] = Object.entries(RULES)
  .sort(([first], [second]) => first.localeCompare(second, 'en', { numeric: true }))
  .map(([file, rules]) => {
    const [, , chapter, lesson, , folder = ''] = file.split('/');
    return {
      ...rules,
      id: folder.replace(/^\d+-/, ''),
      lessonFolder: [chapter, lesson].join('/'),
      starterCode: codeIn(file.replace(/exercise\.ts$/, 'starter.ts')),
      solutionCode: codeIn(file.replace(/exercise\.ts$/, 'solution.ts')),
    };
  });

export function exerciseById(id: string): Exercise {
  const exercise = EXERCISES.find((candidate) => candidate.id === id);
  if (!exercise) throw new Error(`There is no exercise "${id}".`);
  return exercise;
}
