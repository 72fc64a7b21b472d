// What an open assignment changes in a lesson.
import { AssignedWork } from '../../course/assignment/AssignedWork.ts';
import { MOST } from '../../course/assignment/format.ts';
import { randomId } from '../../course/randomId.ts';
import { find, findAll, setText } from '../../figure/live/dom.ts';
import { pictureOfViews } from '../figure/share/picture.ts';
import { button, element, link, statusElement } from '../forms/elements.ts';
import { siteLink } from '../shell/links.ts';
import { profile, shelf } from '../work/work.ts';

export function obeyAssignments(lesson: HTMLElement): void {
  const open = AssignedWork.all(profile).filter(({ saved }) => !saved.isPutAway);
  const hasFigure = lesson.querySelector('[data-view]') !== null;
  const rows = open.map((work) => {
    const { id, title, parts, offersHints, offersSolutions } = work.saved.assignment;
    const items = parts.flatMap((part) => part.items);
    const assigned = (kind: string): HTMLElement[] =>
      findAll(lesson, `[data-${kind}]`).filter(({ dataset }) =>
        items.some((item) => item.kind === kind && item.id === dataset[kind]),
      );
    const href = siteLink(`assignment/#id=${id}`);

    for (const section of assigned('exercise')) {
      if (!offersHints) hide(findAll(section, '[data-next-hint], [data-hints]'));
      // The lesson's folded listings answer its exercises too.
      if (!offersSolutions)
        hide([
          find(section, '[data-solution]'),
          ...findAll(lesson, 'details.listing:not([data-solution])'),
        ]);
      const withheld = [!offersHints && 'hints', !offersSolutions && 'solutions']
        .filter(Boolean)
        .join(' or ');
      find(section, 'fieldset').before(
        element(
          'p',
          'note',
          'This counts for ',
          link(title, href),
          withheld ? `, which offers no ${withheld}.` : '.',
        ),
      );
    }
    for (const section of assigned('question')) {
      find(section, 'fieldset').before(
        element(
          'p',
          'note',
          'This one is for practice. The one that counts has your own numbers, in ',
          link(title, href),
          '.',
        ),
      );
    }
    return element(
      'div',
      '',
      link(`← ${title}`, href),
      hasFigure && items.some(({ kind }) => kind === 'report') ? snapshotButton(lesson, work) : '',
    );
  });
  if (rows.length === 0) return;
  lesson.append(
    Object.assign(element('nav', 'way-back', ...rows), { ariaLabel: 'Back to your assignment' }),
  );
  document.documentElement.classList.add('has-way-back');
}

/** Small, because a browser stores only about 5 MB for a site. */
const SNAPSHOT_WIDTH = 1100;

function snapshotOf(lesson: HTMLElement): string {
  const views = findAll(lesson, '[data-view]');
  const width = views.reduce((sum, { offsetWidth }) => sum + offsetWidth, 0);
  return pictureOfViews(views, SNAPSHOT_WIDTH / width).toDataURL('image/jpeg', 0.82);
}

function hide(elements: readonly HTMLElement[]): void {
  for (const each of elements) each.hidden = true;
}

function snapshotButton(lesson: HTMLElement, work: AssignedWork): HTMLElement {
  const status = statusElement('span', 'note');
  const take = button('Snapshot', () => {
    const count = work.saved.snapshots.length + 1;
    if (count > MOST.snapshots) {
      setText(status, `A report holds ${String(MOST.snapshots)}. Remove one first.`);
      return;
    }
    const snapshot = {
      id: randomId(),
      caption: find(lesson, 'h1').textContent,
      image: snapshotOf(lesson),
    };
    work.change(({ snapshots }) => ({ snapshots: [...snapshots, snapshot] }));
    setText(status, shelf.hasUnsaved ? 'Not saved' : `Figure ${String(count)} is in your report`);
  });
  return element('span', '', take, status);
}
