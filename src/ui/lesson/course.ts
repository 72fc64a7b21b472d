import { getCollection, type CollectionEntry } from 'astro:content';
import { EXERCISES, type AnyExercise } from '../../exercise/manifest.ts';
import { loadQuestions } from '../../exercise/question/loadQuestions.ts';
import type { Question } from '../../exercise/question/question.ts';
import { siteLink } from '../shell/links.ts';

export type Lesson = CollectionEntry<'lessons'>['data'] & {
  readonly entry: CollectionEntry<'lessons'>;
  readonly slug: string;
  /** Such as `1.3`. It follows from the folders' order, and is in no address. */
  readonly number: string;
  readonly href: string;
  readonly chapterTitle: string;
  /** The numbered ones. */
  readonly steps: readonly { readonly id: string; readonly title: string }[];
  readonly exercises: readonly AnyExercise[];
  readonly questions: readonly Question[];
};

export type Chapter = CollectionEntry<'chapters'>['data'] & {
  /** The quick start is chapter 0. */
  readonly number: number;
  /** Such as `1-pointer-to-ray`, and the same without its number. */
  readonly folder: string;
  readonly slug: string;
  readonly lessons: readonly Lesson[];
};

const byFolder = (a: { id: string }, b: { id: string }): number =>
  a.id.localeCompare(b.id, 'en', { numeric: true });

/** `place` is a lesson's slug, a slash and a step's id. It fails the build if there is no such step. */
export async function findStep(
  place: string,
): Promise<{ lesson: Lesson; step: Lesson['steps'][number] }> {
  const [slug, stepId] = place.split('/');
  const lesson = (await loadCourse())
    .flatMap(({ lessons }) => lessons)
    .find((each) => each.slug === slug);
  const step = lesson?.steps.find(({ id }) => id === stepId);
  if (!lesson || !step) throw new Error(`"${place}" is no step of the course.`);
  return { lesson, step };
}

export function minutesOf(list: readonly { readonly minutes: number }[]): number {
  return list.reduce((sum, { minutes }) => sum + minutes, 0);
}

let builtCourse: Promise<Chapter[]> | undefined;

/** A build asks for it thousands of times. The dev server must see each edit. */
export function loadCourse(): Promise<Chapter[]> {
  return import.meta.env.DEV ? findCourse() : (builtCourse ??= findCourse());
}

/** The course, as found in the folders under lessons/. */
async function findCourse(): Promise<Chapter[]> {
  const chapters = (await getCollection('chapters')).sort(byFolder);
  const entries = (await getCollection('lessons')).sort(byFolder);
  const questions = new Map(
    await Promise.all(entries.map(async ({ id }) => [id, await loadQuestions(id)] as const)),
  );

  return chapters.map((chapter) => {
    const number = parseInt(chapter.id);
    const lessons = entries
      .filter(({ id }) => id.startsWith(`${chapter.id}/`))
      .map((entry, index): Lesson => {
        const slug = entry.id.replace(/^.*\/\d+-/, '');
        return {
          ...entry.data,
          entry,
          slug,
          number: [number, index + 1].join('.'),
          href: siteLink(`lessons/${slug}/`),
          chapterTitle: chapter.data.title,
          steps: Array.from(
            entry.body?.matchAll(/<Step\s+id="([\w-]+)"\s+title="([^"]+)"/g) ?? [],
            ([, id = '', title = '']) => ({ id, title }),
          ),
          exercises: EXERCISES.filter(({ lessonFolder }) => lessonFolder === entry.id),
          questions: questions.get(entry.id) ?? [],
        };
      });
    return {
      ...chapter.data,
      number,
      folder: chapter.id,
      slug: chapter.id.replace(/^\d+-/, ''),
      lessons,
    };
  });
}
