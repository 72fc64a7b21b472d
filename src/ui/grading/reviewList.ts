import type { Assessment } from '../../course/grading/assess.ts';
import { CONCERNS, type Paper } from '../../course/grading/papers.ts';
import { clearGroups, confirmClearGroups } from '../../course/grading/grading.ts';
import { TOPICS } from '../../course/grading/topics.ts';
import { counted } from '../assignment/wording.ts';
import { button, element } from '../forms/elements.ts';
import { badge, checkbox, selectField } from '../forms/fields.ts';
import type { Desk } from './Desk.ts';

const ACCEPTABLE = ['same-id', 'own-only', 'timed-out', 'changed', 'old-link', 'wrong-part'];

export function reviewList(
  desk: Desk,
  assessment: Assessment,
  read: (paper: Paper) => void,
): (HTMLElement | string)[] {
  const { papers, setAside } = assessment;
  const open = papers.filter(({ concerns }) => concerns.length > 0);
  const clear = clearGroups(assessment);
  const confirmAll = button(
    `Confirm ${counted(clear.length, 'group')} whose members all match`,
    () => {
      confirmClearGroups(desk.grading, assessment);
      void desk.saveDecisions();
    },
  );
  const early = open.filter(({ concerns }) => concerns.every(({ kind }) => kind === 'old-link'));
  const acceptEarly = button(
    `Accept all ${String(early.length)} from an earlier link, with 0 for what they lack`,
    () => {
      for (const { submission } of early) desk.decide(TOPICS.status(submission), 'accept');
    },
  );
  const settled = [
    ...setAside.map((submission) => [submission, 'Set aside', TOPICS.status(submission)] as const),
    ...papers.flatMap(({ submission }) =>
      (
        [
          ['Accepted', TOPICS.status(submission)],
          ['Students chosen', TOPICS.owners(submission)],
        ] as const
      )
        .filter(([, topic]) => desk.grading.decisions[topic]?.value)
        .map((pair) => [submission, ...pair] as const),
    ),
  ].map(([{ path }, what, topic]) =>
    element(
      'li',
      'line',
      element('span', 'name', `${what}: ${path}`),
      button('Undo', () => {
        desk.decide(topic, null);
      }),
    ),
  );

  return [
    element('h2', '', `To review (${String(open.length)})`),
    element(
      'p',
      'note',
      open.length === 0
        ? 'Nothing needs a decision.'
        : 'These students’ grades stay blank until you decide, unless they also have a good file.',
    ),
    element(
      'div',
      'toolbar',
      clear.length > 0 ? confirmAll : '',
      early.length > 1 ? acceptEarly : '',
    ),
    open.length > 0
      ? element('ul', 'card checklist', ...open.map((paper) => reviewRow(desk, paper, read)))
      : '',
    settled.length > 0
      ? element(
          'details',
          '',
          element('summary', '', `Decided (${String(settled.length)})`),
          element('ul', 'checklist', ...settled),
        )
      : '',
  ];
}

function reviewRow(desk: Desk, paper: Paper, read: (paper: Paper) => void): HTMLElement {
  const { submission, concerns, owners } = paper;
  const has = (...kinds: string[]): boolean => concerns.some(({ kind }) => kinds.includes(kind));
  const status = (value: string) => (): void => {
    desk.decide(TOPICS.status(submission), value);
  };
  const author = submission.handIn?.student;
  return element(
    'li',
    'review-row',
    element(
      'div',
      'stack',
      element(
        'b',
        '',
        owners.map(({ name }) => name).join(' · ') ||
          (author ? `Signed “${author.name}” (${author.id})` : 'Unknown sender'),
      ),
      ...concerns.map(({ kind, text }) =>
        element('p', '', badge(CONCERNS[kind], kind === 'group' ? 'waiting' : 'wrong'), ` ${text}`),
      ),
      element(
        'p',
        'note',
        submission.path,
        submission.handIn ? ` · made ${new Date(submission.handIn.madeAt).toLocaleString()}` : '',
      ),
      has('unmatched', 'group') || (has('duplicate') && desk.part.isGroup)
        ? ownerChooser(desk, paper)
        : '',
    ),
    element(
      'div',
      'toolbar',
      paper.scores || owners.length > 0
        ? button(paper.scores ? 'Read it' : 'Grade by hand', () => {
            read(paper);
          })
        : '',
      has(...ACCEPTABLE)
        ? button(has('wrong-part') ? 'Grade it as this part' : 'Accept its marks', status('accept'))
        : '',
      button('Set aside', status('ignore')),
    ),
  );
}

function ownerChooser(desk: Desk, { submission, owners, suggestion }: Paper): HTMLElement {
  const people = desk.roster?.people ?? owners;
  const chosen = new Set(
    (owners.length > 0 ? owners : [suggestion ?? []].flat()).map(({ key }) => key),
  );
  const ticks = element('div', 'toolbar');
  const confirm = button(
    desk.part.isGroup ? 'Confirm these members' : 'Give it to this student',
    () => {
      desk.decide(TOPICS.owners(submission), [...chosen]);
    },
  );
  const show = (): void => {
    confirm.disabled = chosen.size === 0;
    ticks.replaceChildren(
      ...people
        .filter(({ key }) => chosen.has(key))
        .map(({ key, name }) =>
          checkbox(name, true, (isTicked) => {
            if (isTicked) chosen.add(key);
            else chosen.delete(key);
            confirm.disabled = chosen.size === 0;
          }),
        ),
    );
  };
  const add = selectField(
    'Student',
    '',
    [
      ['', 'Choose…'],
      ...people.map(({ key, name, ids }) => [key, `${name} (${ids.at(-1) ?? key})`] as const),
    ],
    (key) => {
      if (!desk.part.isGroup) chosen.clear();
      if (key) chosen.add(key);
      show();
    },
  );
  show();
  return element('div', 'stack', ticks, element('div', 'row', add, confirm));
}
