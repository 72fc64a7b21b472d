import type { Lesson } from '../lesson/course.ts';
import { programId } from '../program/programId.ts';

/** A step's program is saved like an exercise, but has no title of its own. So it goes by where it stands. */
export function programTitles(lessons: readonly Lesson[]): Record<string, string> {
  const titles: Record<string, string> = { 'own-picker': 'Your picker in a real program' };
  for (const { title, entry } of lessons)
    for (const section of entry.body?.split(/<(?=Step\s|InThree>)/) ?? []) {
      const [, name] = /<Program name="([\w-]+)"/.exec(section) ?? [];
      const [, stepTitle = 'In three.js'] = /^Step\s[^>]*?title="([^"]+)"/.exec(section) ?? [];
      if (name) titles[programId(entry.id, name)] = `${title} › ${stepTitle}`;
    }
  return titles;
}
