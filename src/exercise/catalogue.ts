// All that can be assigned, as plain data. The command builds it, and the site's pages are given it.
import { EXERCISES } from './manifest.ts';
import { loadQuestions } from './question/loadQuestions.ts';

export interface CatalogueEntry {
  readonly kind: 'exercise' | 'question';
  readonly id: string;
  readonly title: string;
  readonly lessonFolder: string;
  readonly minutes: number;
  /** Empty for a question. */
  readonly starterCode: string;
  /** What to call each known mistake, by its id. */
  readonly mistakes: Readonly<Record<string, string>>;
}

export type Catalogue = readonly CatalogueEntry[];

const QUESTION_MINUTES = 3;

/** In the order of the course. */
export async function loadCatalogue(): Promise<Catalogue> {
  const entries: CatalogueEntry[] = [];
  for (const lessonFolder of new Set(EXERCISES.map((exercise) => exercise.lessonFolder))) {
    for (const { id, mistakes } of await loadQuestions(lessonFolder)) {
      const title = id.replaceAll('-', ' ').replace('ndc', 'NDC');
      const names = Object.fromEntries(mistakes.map((mistake) => [mistake.id, mistake.why]));
      entries.push({
        kind: 'question',
        id,
        title: `Question: ${title}`,
        lessonFolder,
        minutes: QUESTION_MINUTES,
        starterCode: '',
        mistakes: names,
      });
    }
    for (const { id, title, minutes, starterCode, mistakes } of EXERCISES.filter(
      (exercise) => exercise.lessonFolder === lessonFolder,
    )) {
      const names = Object.fromEntries(mistakes.map((mistake) => [mistake.id, mistake.name]));
      entries.push({
        kind: 'exercise',
        id,
        title,
        lessonFolder,
        minutes,
        starterCode,
        mistakes: names,
      });
    }
  }
  return entries;
}
