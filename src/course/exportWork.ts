// Every lesson can download the work. This stands apart so that lessons need not load the importing too.
import { AssignedWork } from './assignment/AssignedWork.ts';
import type { Profile } from './Profile.ts';
import type { WorkFile } from './workFile.ts';

export function exportWork(profile: Profile): WorkFile {
  const questions = profile.idsOf('question').flatMap((id) => {
    const work = profile.question(id);
    return work ? [[id, work] as const] : [];
  });
  return {
    format: 'picklab-work',
    version: 1,
    name: profile.name,
    exportedAt: Date.now(),
    exercises: Object.fromEntries(
      profile.idsOf('exercise').map((id) => [id, profile.exercise(id)]),
    ),
    questions: Object.fromEntries(questions),
    assignments: AssignedWork.all(profile).map(({ saved }) => saved),
    // Last, because reading the rest is what finds damage.
    setAside: profile.shelf.unreadable(profile.prefix),
  };
}
