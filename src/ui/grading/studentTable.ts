import { titleOfItem, totalOf } from '../../course/assignment/assignment.ts';
import { FLAGS, type Assessment, type Standing } from '../../course/grading/assess.ts';
import { STATES } from '../../course/grading/exports.ts';
import type { ItemScore } from '../../course/grading/score.ts';
import type { Catalogue } from '../../exercise/catalogue.ts';
import { button, element } from '../forms/elements.ts';
import { badge } from '../forms/fields.ts';

const MOODS = {
  graded: 'right',
  overridden: 'right',
  review: 'wrong',
  'to-mark': 'waiting',
  nothing: 'neutral',
} as const;

function markOf({ item, points, result }: ItemScore): [sign: string, mood: string] {
  if (points === null) return ['?', 'waiting'];
  if (points >= item.points && (points > 0 || result?.outcome === 'right')) return ['✓', 'right'];
  if (points > 0) return ['½', 'waiting'];
  return result && result.outcome !== 'missing' ? ['✕', 'wrong'] : ['·', 'neutral'];
}

export function studentTable(
  { part, standings }: Assessment,
  catalogue: Catalogue,
  read: (standing: Standing) => void,
): HTMLElement[] {
  const rows = standings.map((standing) => {
    const { person, paper, state, points, flags } = standing;
    const marks = (paper?.scores ?? []).map((score) => {
      const [sign, mood] = markOf(score);
      return Object.assign(element('span', `mark is-${mood}`, sign), {
        title: titleOfItem(score.item, catalogue),
      });
    });
    const name = Object.assign(
      button(person.name || person.key, () => {
        read(standing);
      }),
      { className: 'as-link' },
    );
    const row = element(
      'tr',
      '',
      Object.assign(element('th', '', name), { scope: 'row' }),
      element('td', 'marks', ...marks),
      element(
        'td',
        '',
        badge(STATES[state], MOODS[state]),
        ...flags.map((flag) => badge(FLAGS[flag], 'waiting')),
      ),
      element('td', 'number', String(points ?? '')),
    );
    row.dataset.person = person.key;
    return row;
  });
  const headings = ['Student', 'Items', 'State', `Of ${String(totalOf(part.items))}`].map(
    (text, i) => element('th', ['', 'marks', '', 'number'][i] ?? '', text),
  );
  const counts = Object.entries(STATES).map(
    ([state, words]) =>
      [words, standings.filter((standing) => standing.state === state).length] as const,
  );
  return [
    element('h2', '', 'Students'),
    element(
      'p',
      'note',
      counts
        .filter(([, count]) => count > 0)
        .map((pair) => pair.join(': '))
        .join(' · '),
      '. Lateness is flagged, never deducted.',
    ),
    element(
      'div',
      'card scrolls',
      element(
        'table',
        'students',
        element('thead', '', element('tr', '', ...headings)),
        element('tbody', '', ...rows),
      ),
    ),
  ];
}
