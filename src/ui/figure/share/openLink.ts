import { find, findAll } from '../../../figure/live/dom.ts';
import type { FigureStore } from '../../../figure/live/FigureStore.ts';
import { button, element } from '../../forms/elements.ts';
import { addressed } from '../page/address.ts';
import { readState } from './stateLink.ts';

const PROBLEMS = {
  damaged: 'This link is damaged or cut off, so the figure is as its step opens.',
  newer: 'This link is from a newer Picklab, so the figure is as its step opens.',
  'no-step': 'This link names a step that is not here, so the figure is at its first step.',
};

/** Puts the figure in the state that the page's address holds. */
export async function openLink(page: HTMLElement, store: FigureStore): Promise<void> {
  const root = find(page, '.figure');
  const { stepId, code = '' } = addressed();
  if (!Object.hasOwn(store.figure.steps, stepId)) {
    tellProblem(root, 'no-step');
    return;
  }
  // The text must have its final size, or the step would slide out of reach, and take its state with it.
  const [linked] = await Promise.all([readState(store.figure, stepId, code), document.fonts.ready]);
  const section = findAll(page, '[data-step]').find(({ id }) => id === stepId);
  (section ?? root).scrollIntoView({ block: section ? 'start' : 'nearest' });
  section?.dispatchEvent(new Event('picklab:open-step', { bubbles: true }));
  if (typeof linked === 'string') {
    store.open(stepId);
    tellProblem(root, linked);
    return;
  }
  root.querySelector('.link-problem')?.remove();
  store.restore({ stepId, state: linked.state });
  root.dataset.lead = linked.lead;
  if (linked.state.revealed) section?.querySelector<HTMLElement>('[data-is-right]')?.click();
}

export function tellProblem(root: HTMLElement, problem: keyof typeof PROBLEMS): void {
  root.querySelector('.link-problem')?.remove();
  const dismiss = button('Dismiss', () => {
    notice.remove();
  });
  const notice = element('p', 'link-problem', PROBLEMS[problem], dismiss);
  root.append(Object.assign(notice, { role: 'alert' }));
}
