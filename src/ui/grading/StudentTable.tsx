import type { JSX } from 'preact';
import { titleOfItem, totalOf } from '../../course/assignment/assignment.ts';
import type { Desk } from '../../course/desk/Desk.ts';
import { FLAGS, STATES, type Standing } from '../../course/grading/standing.ts';
import { forfeitOf, type ItemScore } from '../../course/grading/score.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { Badge, type BadgeMood } from '../forms/Badge.tsx';
import type { Read } from './Reading.tsx';

const MOODS = {
  graded: 'right',
  overridden: 'right',
  review: 'wrong',
  'to-mark': 'waiting',
  nothing: 'neutral',
} as const;

export function StudentTable({
  desk,
  read,
}: {
  readonly desk: Desk;
  readonly read: Read;
}): JSX.Element {
  const { part, standings } = desk.assessment.value;
  const counts = Object.entries(STATES).flatMap(([state, words]) => {
    const count = standings.filter((standing) => standing.state === state).length;
    return count > 0 ? `${words}: ${String(count)}` : [];
  });
  return (
    <section class="stack" data-students>
      <h2>Students</h2>
      <p class="note">{counts.join(' · ')}. Lateness is flagged, never deducted.</p>
      <div class="card scrolls">
        <table class="students">
          <thead>
            <tr>
              <th>Student</th>
              <th class="marks">Items</th>
              <th>State</th>
              <th class="number">Of {totalOf(part.items)}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((standing) => (
              <StudentRow
                key={standing.person.key}
                standing={standing}
                catalogue={desk.catalogue}
                read={read}
              />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function StudentRow({
  standing,
  catalogue,
  read,
}: {
  readonly standing: Standing;
  readonly catalogue: Catalogue;
  readonly read: Read;
}): JSX.Element {
  const { person, paper, state, points, flags } = standing;
  const scores = paper?.scores ?? [];
  return (
    <tr data-person={person.key}>
      <th scope="row">
        <button
          type="button"
          class="as-link"
          onClick={() => {
            read({ personKey: person.key });
          }}
        >
          {person.name || person.key}
        </button>
      </th>
      <td class="marks">
        {scores.map((score) => {
          const [sign, mood] = signOf(score);
          return (
            <span class={`mark is-${mood}`} title={titleOfItem(score.item, catalogue)}>
              {sign}
            </span>
          );
        })}
      </td>
      <td>
        <Badge mood={MOODS[state]}>{STATES[state]}</Badge>
        {state === 'graded' && forfeitOf(scores) && <Badge mood="waiting">All or nothing</Badge>}
        {flags.map((flag) => (
          <Badge mood="waiting">{FLAGS[flag]}</Badge>
        ))}
      </td>
      <td class="number">{points}</td>
    </tr>
  );
}

function signOf({ item, points, result, isForfeit }: ItemScore): [sign: string, mood: BadgeMood] {
  if (points === null) return ['?', 'waiting'];
  if (isForfeit || (points >= item.points && (points > 0 || result?.outcome === 'right')))
    return ['✓', 'right'];
  if (points > 0) return ['½', 'waiting'];
  return result && result.outcome !== 'missing' ? ['✕', 'wrong'] : ['·', 'neutral'];
}
