// From files, results and decisions to each student's grade.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { totalOf } from '../assignment/assignment.ts';
import type { Part } from '../assignment/format.ts';
import { normalisedId } from '../assignment/studentId.ts';
import { originOf } from '../lms/fileName.ts';
import type { Person, Roster } from '../lms/roster.ts';
import { DRAFT, LATE } from '../lms/words.ts';
import type { Grading, Submission } from './format.ts';
import { currentPapers, grouped, type Paper } from './papers.ts';
import { TOPICS } from './topics.ts';

/** They change no grade. */
export const FLAGS = { late: 'Late', draft: 'Draft', signed: 'Signed by another student' } as const;

export interface Standing {
  readonly person: Person;
  /** Their latest files, and the one that counts. */
  readonly papers: readonly Paper[];
  readonly paper: Paper | undefined;
  readonly state: 'graded' | 'overridden' | 'review' | 'to-mark' | 'nothing';
  /** Null leaves their cell as it is. It is never a zero that nobody chose. */
  readonly points: number | null;
  readonly flags: readonly (keyof typeof FLAGS)[];
  readonly comment: string;
}

export interface Assessment {
  readonly part: Part;
  readonly papers: readonly Paper[];
  readonly setAside: readonly Submission[];
  readonly standings: readonly Standing[];
}

export function assess(
  grading: Grading,
  part: Part,
  roster: Roster | null,
  catalogue: Catalogue,
): Assessment {
  const { decisions } = grading;
  const collected = grading.submissions.filter(({ partId }) => partId === part.id);
  const setAside = collected.filter(
    (submission) => decisions[TOPICS.status(submission)]?.value === 'ignore',
  );
  const papers = currentPapers(
    collected.filter((submission) => !setAside.includes(submission)),
    { grading, part, roster, catalogue },
  );
  flagSharedIds(papers);

  const byPerson = grouped(papers, ({ owners }) => owners.map(({ key }) => key));
  const people =
    roster?.people ??
    new Map(papers.flatMap(({ owners }) => owners).map((person) => [person.key, person])).values();
  const entries = [...people].map((person) => {
    const own = byPerson.get(person.key) ?? [];
    flagDuplicates(person, own);
    return { person, own, override: overrideOf(grading, part, person, own) };
  });

  // A grade that was set by hand settles whatever was wrong with the file.
  const overridden = new Set(
    entries.filter(({ override }) => override !== null).map(({ person }) => person.key),
  );
  for (const { owners, concerns } of papers)
    if (owners.length > 0 && owners.every(({ key }) => overridden.has(key))) concerns.length = 0;

  const standings = entries.map(({ person, own, override }) => {
    const comment = decisions[TOPICS.comment(part.id, person.key)]?.value;
    return {
      ...standingOf(person, own, override),
      comment: typeof comment === 'string' ? comment : '',
    };
  });
  return { part, papers, setAside, standings };
}

/** What an override was decided on. */
export function basisOfOverride(papers: readonly Paper[]): string {
  return papers.map(({ submission }) => submission.key).join('\n');
}

/** It lapses when a file comes that the instructor had not seen. */
function overrideOf(
  { decisions }: Grading,
  part: Part,
  person: Person,
  papers: readonly Paper[],
): number | null {
  const { value, basis = '' } = decisions[TOPICS.total(part.id, person.key)] ?? {};
  if (typeof value !== 'number') return null;
  const unseen = papers.filter(({ submission }) => !basis.split('\n').includes(submission.key));
  for (const { concerns } of unseen.filter(({ isAccepted }) => !isAccepted)) {
    concerns.push({
      kind: 'changed',
      text: `You set the grade of ${person.name} to ${String(value)} before this file came.`,
    });
  }
  return unseen.length === 0 ? value : null;
}

function flagDuplicates({ name }: Person, papers: readonly Paper[]): void {
  const readable = papers.filter(({ scores }) => scores);
  for (const { concerns } of readable.length > 1 ? readable : []) {
    concerns.push({
      kind: 'duplicate',
      text: `${name} has ${String(readable.length)} hand-ins. Choose which one counts.`,
    });
  }
}

/** One id gives one set of numbers, so its answers can be passed around. */
function flagSharedIds(papers: readonly Paper[]): void {
  const readable = papers.filter(({ scores, owners }) => scores && owners.length > 0);
  for (const sharers of grouped(readable, ({ submission }) => [
    normalisedId(submission.handIn?.student.id ?? ''),
  ]).values()) {
    for (const paper of sharers.filter(({ isAccepted }) => !isAccepted)) {
      const others = sharers.filter(
        ({ owners }) => !owners.some(({ key }) => paper.owners.some((own) => own.key === key)),
      );
      const names = others
        .slice(0, 5)
        .map(({ owners }) => owners[0]?.name)
        .join('; ');
      if (others.length > 0)
        paper.concerns.push({
          kind: 'same-id',
          text: `The id “${paper.submission.handIn?.student.id ?? ''}” is also in the file of ${names}.`,
        });
    }
  }
}

function standingOf(
  person: Person,
  papers: readonly Paper[],
  override: number | null,
): Omit<Standing, 'comment'> {
  // A stray PDF beside a good hand-in is listed for review, but holds up nothing.
  const paper = papers.find(({ scores }) => scores);
  const raised = {
    late:
      papers.some(({ submission }) => originOf(submission.path)?.isLate) ||
      LATE.test(person.status),
    draft: DRAFT.test(person.status),
    signed: paper?.suggestion !== undefined && !paper.owners.includes(paper.suggestion),
  };
  const flags = (Object.keys(FLAGS) as Standing['flags']).filter(
    (flag) => papers.length > 0 && raised[flag],
  );
  const standing = { person, papers, paper, flags, points: null };

  if (override !== null) return { ...standing, state: 'overridden', points: override };
  if (papers.length === 0) return { ...standing, state: 'nothing' };
  if (!paper?.scores || paper.concerns.length > 0) return { ...standing, state: 'review' };
  if (paper.scores.some(({ points }) => points === null)) return { ...standing, state: 'to-mark' };
  return { ...standing, state: 'graded', points: totalOf(paper.scores) };
}
