// An instructor may reword a question that has been answered. The answer stays, with the words it was for.
import { wordsOf } from './askedBefore.ts';
import type { Assignment, SavedAssignment } from './format.ts';
import { ownQuestionsIn } from './ownQuestions.ts';
import { sectionsOf } from './writing.ts';

type Written = Pick<SavedAssignment, 'assignment' | 'texts' | 'answers' | 'earlierWords'>;

/** What each box asks, by its key: a question's words, or the guidance under a report's heading. */
function wordsIn({ parts }: Assignment): Map<string, string> {
  const items = parts.flatMap((part) => part.items).filter((item) => 'text' in item);
  return new Map([
    ...items.flatMap((item) =>
      sectionsOf(item).map(
        ({ key, guidance }) =>
          [key, item.kind === 'written' ? item.text.trim() : guidance] as const,
      ),
    ),
    ...ownQuestionsIn({ parts }).map((question) => [question.id, wordsOf(question)] as const),
  ]);
}

/** For each text or answer that was given for other words than those of `edition`, those words. */
export function earlierWordsIn(
  { assignment, texts, answers, earlierWords = {} }: Written,
  edition: Assignment,
): Record<string, string> {
  const [before, now] = [wordsIn(assignment), wordsIn(edition)];
  return Object.fromEntries(
    Object.entries({ ...texts, ...answers }).flatMap(([key, text]) => {
      const words = earlierWords[key] ?? before.get(key);
      return text.trim() && words !== undefined && words !== now.get(key) ? [[key, words]] : [];
    }),
  );
}
