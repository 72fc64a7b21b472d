// Which mistakes the class made.
import type { Catalogue, CatalogueEntry } from '../../exercise/catalogue.ts';
import { SLIP_NAMES, slipId } from '../../exercise/diagnosis/slips/kinds.ts';
import { entryOf, keyOfItem } from '../assignment/assignment.ts';
import type { OwnQuestion } from '../assignment/format.ts';
import { isOwn } from '../assignment/ownQuestions.ts';
import type { Assessment } from './assess.ts';
import { resultsOf } from './ownResults.ts';

export interface MistakeCount {
  readonly name: string;
  /** Hand-ins that still have it, as regraded. */
  readonly handedIn: number;
  /** Hand-ins that say it was met on the way, and no longer have it. */
  readonly mended: number;
}

export interface ItemTally {
  readonly title: string;
  /** Its words are the instructor's, and may hold formulas. */
  readonly isOwn: boolean;
  readonly right: number;
  readonly notStarted: number;
  readonly total: number;
  /** Commonest first. */
  readonly mistakes: readonly MistakeCount[];
}

const SLIPS = Object.entries(SLIP_NAMES).map(
  ([kind, name]) => [slipId(kind), `Slip: ${name}`] as const,
);

/** Each option counts as a mistake, for those who wrongly chose it. */
function asEntry(question: OwnQuestion): Pick<CatalogueEntry, 'title' | 'mistakes'> {
  const options = question.kind === 'choice' ? question.options : [];
  const mistakes = Object.fromEntries(options.map(({ id, text }) => [id, `Chose: ${text}`]));
  return { title: question.prompt, mistakes };
}

/** A hand-in with two mistakes counts for each. */
export function tallyMistakes(
  { assignment, part, standings }: Assessment,
  catalogue: Catalogue,
): ItemTally[] {
  // A group's file counts once.
  const submissions = [...new Set(standings.flatMap(({ paper }) => paper?.submission ?? []))];
  const marked = submissions.map((submission) => ({
    handIn: submission.handIn,
    results: resultsOf(submission, assignment),
  }));
  return part.items.flatMap((item) => {
    const entry = isOwn(item) ? asEntry(item) : entryOf(item, catalogue);
    if (!entry) return [];
    const attempts = marked.flatMap(({ handIn, results }) => {
      const result = results[keyOfItem(item)];
      return result
        ? {
            outcome: result.outcome,
            found: result.findings ?? (result.mistake === null ? [] : [result.mistake]),
            met: (item.kind === 'exercise' && handIn?.exercises[item.id]?.mistakes) || [],
          }
        : [];
    });
    const count = (has: (attempt: (typeof attempts)[number]) => boolean): number =>
      attempts.filter(has).length;
    const known = [...Object.entries(entry.mistakes), ...SLIPS].map(([id, name]) => ({
      name,
      handedIn: count(({ found }) => found.includes(id)),
      mended: count(({ found, met }) => !found.includes(id) && met.includes(id)),
    }));
    const [right, notStarted] = [
      count(({ outcome }) => outcome === 'right'),
      count(({ outcome }) => outcome === 'missing'),
    ];
    const other = {
      name: 'Wrong in another way',
      handedIn: count(({ found }) => found.length === 0) - right - notStarted,
      mended: 0,
    };
    const size = ({ handedIn, mended }: MistakeCount): number => handedIn + mended;
    const mistakes = [...known.sort((first, second) => size(second) - size(first)), other].filter(
      size,
    );
    return {
      title: entry.title,
      isOwn: isOwn(item),
      right,
      notStarted,
      total: attempts.length,
      mistakes,
    };
  });
}
