import { loadCatalogue } from '../../exercise/catalogue.ts';
import { loadCourse } from '../lesson/course.ts';
import type { CourseData } from './courseData.ts';

/** Runs at build time. A page gives the result to its component. */
export async function loadCourseData(): Promise<CourseData> {
  return {
    catalogue: await loadCatalogue(),
    chapters: (await loadCourse()).map(({ number, title, lessons }) => ({
      number,
      title,
      lessons: lessons.map(({ entry, slug, number, title, href, minutes }) => ({
        folder: entry.id,
        slug,
        number,
        title,
        href,
        minutes,
      })),
    })),
  };
}
