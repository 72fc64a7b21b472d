// What a step would do to the work that is already done, so that the instructor can see it first.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { keyOfItem, titleOfItem, totalOf } from '../assignment/assignment.ts';
import type { Assessment } from './assess.ts';
import { STATES } from './standing.ts';
import { grouped } from './grouped.ts';

export interface Change {
  readonly part: string;
  readonly who: string;
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

/** A grade, a mark, an override or a comment. */
interface Fact {
  /** Two facts that share an id are about the same thing. */
  readonly ids: readonly string[];
  readonly who: string;
  readonly what: string;
  readonly value: string;
  /** False for the lack of one, whose `value` says what stands in its place. */
  readonly isSettled: boolean;
}

/** Each grade, mark, override and comment of `before` that `after` does not have. What is only added is left out. */
export function changesBetweenAssessments(
  before: readonly Assessment[],
  after: readonly Assessment[],
  catalogue: Catalogue,
): Change[] {
  return before.flatMap((earlier) => {
    const later = after.find(({ part }) => part.id === earlier.part.id);
    const byId = grouped(later ? factsOf(later, catalogue) : [], ({ ids }) => ids);
    return factsOf(earlier, catalogue).flatMap(({ ids, who, what, value, isSettled }) => {
      const heirs = ids.flatMap((id) => byId.get(id) ?? []);
      if (!isSettled || heirs.some((heir) => heir.isSettled && heir.value === value)) return [];
      const absence = !later
        ? 'The part is gone'
        : later.papers.some(({ owners }) => owners.length === 0)
          ? 'Kept until their file is given to a student'
          : 'Kept, but not shown';
      return {
        part: earlier.part.title,
        who,
        what,
        before: value,
        after: heirs[0]?.value ?? absence,
      };
    });
  });
}

export function changeAsText({ who, what, before, after }: Change): string {
  return `${who}: ${what}: ${before} → ${after}`;
}

function factsOf({ part, standings, papers }: Assessment, catalogue: Catalogue): Fact[] {
  const outOf = (points: number | null, most: number): string =>
    `${String(points)} of ${String(most)}`;
  const words = (text: string): Pick<Fact, 'value' | 'isSettled'> => ({
    value: text ? `“${text}”` : 'None',
    isSettled: text !== '',
  });

  const ofPeople = standings.flatMap(
    ({ person, keys, state, points, override, comment }): Fact[] => {
      const fact = (what: string): Pick<Fact, 'ids' | 'who' | 'what'> => ({
        ids: keys.map((key) => `${key} ${what}`),
        who: person.name,
        what,
      });
      const grade = `${outOf(points, totalOf(part.items))}${state === 'overridden' ? ', set by hand' : ''}`;
      return [
        {
          ...fact('Grade'),
          value: points === null ? STATES[state] : grade,
          isSettled: points !== null,
        },
        {
          ...fact('Override'),
          value: String(override?.points ?? 'None'),
          isSettled: override !== null,
        },
        { ...fact('Comment'), ...words(comment) },
      ];
    },
  );

  const ofPapers = papers.flatMap(
    ({ owners, copies, submission, scores, concerns, groupComment }): Fact[] => {
      const who = owners.map(({ name }) => name).join(' · ') || submission.path;
      // A mark on a file that had no student is followed by the file, and any other by the students.
      const idsOf = (thing: string): string[] =>
        [...owners, ...copies].map(({ key }) => `${key} ${thing}`);
      const marks = (scores ?? []).map(({ item, points, isByHand }) => ({
        ids: idsOf(keyOfItem(item)),
        who,
        what: `Your mark for “${titleOfItem(item, catalogue)}”`,
        value: isByHand
          ? outOf(points, item.points)
          : concerns.some(({ mark }) => mark?.item === item)
            ? 'Kept for you to review'
            : 'None',
        isSettled: isByHand,
      }));
      return [
        ...marks,
        { ids: idsOf('group comment'), who, what: 'Comment for the group', ...words(groupComment) },
      ];
    },
  );
  // What the instructor did by hand comes first, where a long list of grades cannot hide it.
  return [...ofPapers, ...ofPeople].sort(
    (a, b) => Number(a.what === 'Grade') - Number(b.what === 'Grade'),
  );
}
