import { find, findAll } from '../../figure/live/dom.ts';
import { addressed } from '../figure/page/address.ts';
import { mountLesson } from '../lesson/mountLesson.ts';

/** It reads and writes no storage, so it works in any frame, and shows everyone the same. */
export async function mountEmbed(page: HTMLElement): Promise<void> {
  const store = await mountLesson(page);
  // The page of handouts opens this one in a frame, to take a picture of each step.
  if (location.search === '?pose') {
    (await import('../handout/posing.ts')).offerPoses(page, store);
    return;
  }

  for (const program of findAll(page, '[data-program]'))
    program.addEventListener('picklab:shown', () => {
      void import('./runGiven.ts').then(({ runGiven }) => runGiven(page));
    });

  const sections = findAll(page, '[data-step]');
  const source = find<HTMLAnchorElement>(page, '.source');
  const followAddress = (): void => {
    const { stepId, code } = addressed();
    const section = sections.find(({ id }) => id === stepId);
    (section ?? sections[0])?.dispatchEvent(new Event('picklab:open-step', { bubbles: true }));
    source.hash = location.hash;
    // A link with a state is followed by the figure itself.
    if (stepId && !section && code === undefined)
      void import('../figure/share/openLink.ts').then(({ tellProblem }) => {
        tellProblem(find(page, '.figure'), 'no-step');
      });
  };
  addEventListener('hashchange', followAddress);
  followAddress();
  // Reset goes back to what the frame's author chose.
  find(page, '[data-reset]').addEventListener('click', () => {
    dispatchEvent(new HashChangeEvent('hashchange'));
  });
}
