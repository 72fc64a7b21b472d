import type { JSX } from 'preact';
import type { ItemProgress, PartProgress } from '../../../course/assignment/progress.ts';
import type { Catalogue } from '../../../exercise/catalogue.ts';
import { ItemTitle } from '../ItemTitle.tsx';
import { counted } from '../wording.ts';

interface Props {
  readonly progress: PartProgress;
  readonly catalogue: Catalogue;
}

/** What the hand-in would earn, and what it lacks. */
export function Standing({ progress, catalogue }: Props): JSX.Element {
  const { items, earned, possible, rightCount, count, withheld, byHand, byKey, lacksMembers } =
    progress;
  const missing = items
    .filter(({ state }) => !['right', 'written', 'answered'].includes(state))
    .map((each) => (
      <>
        <ItemTitle item={each.item} catalogue={catalogue} />
        {whatIsMissing(each)}
      </>
    ));
  if (lacksMembers) missing.push(<>The other members of your group</>);
  return (
    <>
      <p class="score">
        {count > 0 && `So far: ${String(earned)} of ${counted(possible, 'point')}. `}
        {byKey > 0 &&
          `Your instructor’s own questions are marked after you hand in, for ${counted(byKey, 'point')}. `}
        {byHand > 0 && `Your instructor marks the writing, for ${counted(byHand, 'point')}.`}
      </p>
      {withheld > 0 && (
        <div class="feedback is-waiting">
          <strong>This part is scored “All or nothing”</strong>
          <p>
            You have {rightCount} of {count} right, worth {counted(withheld, 'point')}. Nothing is
            earned until every exercise and question is right.
          </p>
        </div>
      )}
      {missing.length === 0 ? (
        <p>Nothing is missing.</p>
      ) : (
        <div>
          Still missing:
          <ul>
            {missing.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function whatIsMissing({ state, emptyHeadings }: ItemProgress): string {
  const sections = emptyHeadings.length > 0 ? `: ${emptyHeadings.join(', ')}` : '';
  if (state === 'reworded') return `${sections} (check what you wrote for its earlier words)`;
  return state === 'no-longer-passes' ? ' (no longer passes)' : sections;
}
