// What the build tells a page about the course. loadCourseData.ts makes it.
import type { Catalogue } from '../../exercise/catalogue.ts';

export interface LessonOutline {
  readonly folder: string;
  readonly slug: string;
  readonly number: string;
  readonly title: string;
  readonly href: string;
  readonly minutes: number;
}

export interface CourseData {
  readonly catalogue: Catalogue;
  readonly chapters: readonly {
    readonly number: number;
    readonly title: string;
    readonly lessons: readonly LessonOutline[];
  }[];
}

export function lessonIn(
  { chapters }: CourseData,
  folder: string | undefined,
): LessonOutline | undefined {
  return chapters.flatMap(({ lessons }) => lessons).find((lesson) => lesson.folder === folder);
}

export function lessonNamed({ chapters }: CourseData, slug: string): LessonOutline | undefined {
  return chapters.flatMap(({ lessons }) => lessons).find((lesson) => lesson.slug === slug);
}
