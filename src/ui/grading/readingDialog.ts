// One student's work, to read and to mark.
import { titleOfItem, totalOf } from '../../course/assignment/assignment.ts';
import { MOST, type HandIn } from '../../course/assignment/format.ts';
import { basisOfOverride, type Standing } from '../../course/grading/assess.ts';
import type { Paper } from '../../course/grading/papers.ts';
import { STATES } from '../../course/grading/exports.ts';
import type { Submission } from '../../course/grading/format.ts';
import type { ItemScore } from '../../course/grading/score.ts';
import { basisOf, TOPICS } from '../../course/grading/topics.ts';
import { strayWriting, writtenWork } from '../assignment/writtenWork.ts';
import { button, codeBlock, element, statusElement } from '../forms/elements.ts';
import { pointsInput, textArea } from '../forms/fields.ts';
import type { Desk } from './Desk.ts';

/** `paper` picks one of several files, or one that has no student yet. */
export function openReading(desk: Desk, personKey: string | undefined, paper?: Paper): void {
  const dialog = Object.assign(element('dialog', 'reading desk'), {
    ariaLabel: 'A student’s work',
  });
  const summary = statusElement('p', 'score');
  let key = personKey;

  function showSummary(standing: Standing | undefined): void {
    const points = standing?.points ?? null;
    summary.textContent =
      points === null
        ? STATES[standing?.state ?? 'review']
        : `${String(points)} of ${String(totalOf(desk.part.items))}`;
  }

  function show(chosen?: Paper): void {
    const { standings } = desk.assess();
    const at = standings.findIndex(({ person }) => person.key === key);
    const standing = standings[at];
    const { submission, scores } = chosen ?? standing?.paper ?? {};
    const goTo = (text: string, next: Standing | undefined): HTMLElement =>
      Object.assign(
        button(text, () => {
          key = next?.person.key;
          show();
        }),
        { disabled: !next },
      );
    const toMark = [...standings.slice(at + 1), ...standings.slice(0, Math.max(0, at))].find(
      ({ state, paper: other }) => state === 'to-mark' && other?.submission !== submission,
    );
    const handIn = submission?.handIn;
    const heading = Object.assign(
      element('h2', '', standing?.person.name ?? handIn?.student.name ?? ''),
      { tabIndex: -1 },
    );
    dialog.replaceChildren(
      element(
        'header',
        'line',
        element('div', 'name', heading, summary),
        goTo('Previous', standings[at - 1]),
        goTo('Next', standings[at + 1]),
        goTo('Next to mark', toMark),
        button('Close', () => {
          dialog.close();
        }),
      ),
      element(
        'div',
        'stack',
        element(
          'p',
          'note',
          [
            submission?.path,
            handIn &&
              `Signed ${[handIn.student, ...handIn.members].map(({ name, id }) => `${name} (${id})`).join(', ')}`,
            standing?.person.status,
          ]
            .filter(Boolean)
            .join(' · '),
        ),
        submission && handIn && scores
          ? element(
              'ol',
              'checklist',
              ...writingFirst(scores).map((score) => itemRow(desk, submission, handIn, score)),
            )
          : element('p', '', 'There is no readable hand-in for this part.'),
        handIn && scores ? strayWriting(desk.grading.assignment, handIn.texts) : '',
        standing ? wholeGrade(desk, standing) : '',
      ),
    );
    showSummary(standing);
    dialog.scrollTop = 0;
    heading.focus();
  }

  function onChange(event: Event): void {
    // A comment changes no points, so typing one need not assess the class again.
    const topic: unknown = event instanceof CustomEvent && event.detail;
    if (key !== undefined && topic === TOPICS.comment(desk.part.id, key)) return;
    showSummary(desk.assess().standings.find(({ person }) => person.key === key));
  }

  desk.addEventListener('change', onChange);
  dialog.addEventListener('close', () => {
    desk.removeEventListener('change', onChange);
    dialog.remove();
  });
  document.body.appendChild(dialog).showModal();
  show(paper);
}

/** Writing is what the instructor came to mark. */
function writingFirst(scores: readonly ItemScore[]): ItemScore[] {
  return scores.toSorted(
    (first, second) => Number('text' in second.item) - Number('text' in first.item),
  );
}

function itemRow(
  desk: Desk,
  submission: Submission,
  handIn: HandIn,
  { item, result, points, isByHand }: ItemScore,
): HTMLElement {
  const title = titleOfItem(item, desk.catalogue);
  const input = pointsInput(
    `Points for ${title}`,
    isByHand ? points : null,
    item.points,
    (value) => {
      desk.decide(TOPICS.mark(submission, item), value, basisOf(handIn, item));
    },
  );
  input.placeholder = isByHand ? '' : String(points ?? '?');
  const code = item.kind === 'exercise' ? handIn.exercises[item.id]?.code : undefined;
  const isRight = result?.outcome === 'right';
  const detail =
    result &&
    Object.assign(
      element(
        'details',
        '',
        element(
          'summary',
          isRight ? '' : 'is-wrong',
          isRight ? '✓ Right' : result.outcome === 'missing' ? result.text : '✕ Not right',
        ),
        element('p', 'as-typed note', result.text),
        code === undefined ? '' : codeBlock(code),
      ),
      { open: !isRight && result.outcome !== 'missing' },
    );
  return element(
    'li',
    '',
    element(
      'div',
      'line',
      element('b', 'name as-typed', title),
      input,
      element('span', 'note', `of ${String(item.points)}`),
    ),
    'text' in item ? writtenWork(item, handIn) : (detail ?? ''),
  );
}

function wholeGrade(desk: Desk, { person, papers, state, points, comment }: Standing): HTMLElement {
  const total = pointsInput(
    'Override the whole grade',
    state === 'overridden' ? points : null,
    200 * MOST.points,
    (value) => {
      desk.decide(TOPICS.total(desk.part.id, person.key), value, basisOfOverride(papers));
    },
  );
  return element(
    'div',
    'row',
    textArea('Comment for this student', comment, MOST.text, (text) => {
      desk.decide(TOPICS.comment(desk.part.id, person.key), text);
    }),
    element('label', 'field is-narrow', element('span', '', 'Override the whole grade'), total),
  );
}
