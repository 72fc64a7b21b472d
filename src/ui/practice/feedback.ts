import type { Mark } from '../../exercise/question/question.ts';
import type { FailingCase, Verdict, Waypoint } from '../../exercise/verdict.ts';
import { button, codeBlock, element, withCode } from '../forms/elements.ts';

export function feedback(
  mood: 'right' | 'wrong' | 'neutral',
  heading: string,
  message: string,
): HTMLElement {
  return element(
    'div',
    `feedback is-${mood}`,
    element('strong', '', ...withCode(heading)),
    element('p', '', ...withCode(message)),
  );
}

const HEADINGS: Record<Mark['kind'], string> = {
  right: 'Right',
  unreadable: 'That cannot be read',
  'too-rough': 'Close, but rounded too far',
  mistake: 'Not quite',
  wrong: 'Not right yet',
};

export function markFeedback({ kind, message }: Mark): HTMLElement {
  const mood =
    kind === 'right' ? 'right' : kind === 'mistake' || kind === 'wrong' ? 'wrong' : 'neutral';
  return feedback(mood, HEADINGS[kind], message);
}

function matrixGrid(rows: readonly (readonly string[])[]): HTMLElement {
  const cells = rows.flat().map((value) => element('span', '', `${value} `));
  return element('span', 'matrix', ...cells);
}

function caseTable({ inputs, matrices, expected, got }: FailingCase): HTMLElement {
  const row = (name: string, value: string | Node, className = ''): HTMLElement =>
    element('div', className, element('dt', '', name), element('dd', '', value));
  return element(
    'dl',
    'values',
    ...inputs.map(([name, value]) =>
      row(name, matrices[name] ? matrixGrid(matrices[name]) : value),
    ),
    row('Expected', expected, 'is-result'),
    got === null ? '' : row('Yours', got, 'is-result tone-yours'),
  );
}

function waypointTable(waypoints: readonly Waypoint[]): HTMLElement {
  const parting = waypoints.find(({ isMatched }) => isMatched === false);
  const rows = waypoints.map((waypoint) => {
    const { label, value, isMatched } = waypoint;
    const [className, remark] =
      waypoint === parting
        ? ['is-parting', 'The first that none of yours matches']
        : isMatched
          ? ['is-matched', '✓ You have it']
          : ['', ''];
    const term = element('dt', '', label, element('small', '', remark));
    return element('div', className, term, element('dd', '', value));
  });
  const advice = parting
    ? 'Look for the line that should give the marked value. If your method is not the lesson’s, it may never need it.'
    : 'Each of these numbers comes up in your code too, so look at what it does with them.';
  return element(
    'div',
    'waypoints',
    element('p', 'eyebrow', 'The lesson’s values in this case'),
    element('dl', 'values', ...rows),
    element('p', 'note', advice),
  );
}

export interface CaseButton {
  readonly words: string;
  show(situation: object): void;
}

/** What goes under a verdict's message. */
export function verdictDetails(verdict: Verdict, caseButton?: CaseButton): Node[] {
  const { failingCase, logs, waypoints = [] } = verdict;
  const parts: Node[] = failingCase ? [caseTable(failingCase)] : [];
  if (failingCase && caseButton) {
    const showCase = button(caseButton.words, () => {
      caseButton.show(failingCase.situation);
    });
    parts.push(showCase);
  }
  if (waypoints.length > 0) parts.push(waypointTable(waypoints));
  if (logs.length > 0) {
    const heading = element('p', 'eyebrow', failingCase ? 'Logged in this case' : 'Logged');
    parts.push(element('div', 'logs', heading, codeBlock(logs.join('\n'))));
  }
  return parts;
}
