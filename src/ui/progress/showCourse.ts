import type { CheckedPass } from '../../course/PassChecks.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import { codeBlock, element } from '../forms/elements.ts';
import { feedback, verdictDetails } from '../practice/feedback.ts';
import { LAPSED, whyLapsed } from '../practice/lapsedPass.ts';
import { sandboxTrouble } from '../practice/sandbox.ts';
import { replaceIfChanged } from '../work/replaceIfChanged.ts';
import { profile } from '../work/work.ts';
import { passes } from './passes.ts';

const STATE_TEXT = {
  done: '✓ Done',
  started: 'Started',
  new: 'To do',
  checking: 'Checking…',
  lapsed: LAPSED,
  unchecked: 'Not checked',
};

function stateOf({ kind, item = '' }: DOMStringMap): keyof typeof STATE_TEXT {
  if (kind === 'exercise') {
    const pass = passes.of(profile, item);
    if (pass) return pass.state === 'holds' ? 'done' : pass.state;
    return profile.exercise(item).draft ? 'started' : 'new';
  }
  const work = profile.question(item);
  return work?.solvedAt ? 'done' : work?.typed ? 'started' : 'new';
}

/** Marks each exercise and question. An exercise is done only once its saved code has passed again. */
export function showCourse(page: HTMLElement): void {
  for (const item of findAll(page, '[data-item]')) {
    const state = stateOf(item.dataset);
    item.dataset.state = state;
    setText(find(item, '.badge'), STATE_TEXT[state]);
  }
  for (const count of findAll(page, '[data-done]')) {
    setText(
      count,
      String(findAll(page, `[data-kind="${count.dataset.done ?? ''}"][data-state="done"]`).length),
    );
  }

  const saved = findAll(page, '[data-kind="exercise"]').flatMap((item) => {
    const pass = passes.of(profile, item.dataset.item ?? '');
    return pass ? { pass, link: find(item, 'a') } : [];
  });
  const cards = saved.flatMap(({ pass, link }) => lapsedCard(pass, link));
  find(page, '#lapsed').hidden = cards.length === 0;
  replaceIfChanged(find(page, '#lapsed ul'), cards);
  replaceIfChanged(find(page, '[data-pass-status]'), [
    element('span', '', ...summary(saved.map(({ pass }) => pass))),
  ]);
}

function summary(saved: readonly CheckedPass[]): (Node | string)[] {
  if (saved.some(({ state }) => state === 'checking')) return ['Running your saved code again…'];
  const unchecked = saved.find((pass) => pass.state === 'unchecked');
  if (unchecked)
    return [
      `Some saved code was not checked, so it is not counted. ${sandboxTrouble(unchecked.error)}`,
    ];
  const count = saved.filter(({ state }) => state === 'lapsed').length;
  if (count === 0) return [];
  return [
    `Your code for ${count === 1 ? 'one exercise' : `${String(count)} exercises`} passed once, and no longer does. `,
    Object.assign(element('a', '', 'See why.'), { href: '#lapsed' }),
  ];
}

function lapsedCard(pass: CheckedPass, link: HTMLElement): HTMLElement[] {
  if (pass.state !== 'lapsed') return [];
  const { verdict } = pass;
  const details = element(
    'details',
    '',
    element('summary', '', verdict.failingCase ? 'The case and your code' : 'Your code'),
    ...verdictDetails(verdict),
    codeBlock(pass.code),
  );
  return [
    element(
      'li',
      'card',
      element('h3', '', link.cloneNode(true)),
      element('p', 'note', whyLapsed(pass, 'with its exercise')),
      feedback('wrong', verdict.heading, verdict.message),
      details,
    ),
  ];
}
