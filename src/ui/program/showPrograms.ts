import { find, findAll } from '../../figure/live/dom.ts';

/** Puts the current step's program on the stage. Where there is no figure, a step without one keeps the last. */
export function showPrograms(page: HTMLElement): void {
  const root = find(page, '.figure');
  const stage = find(root, '.program-stage');
  const hasFigure = root.querySelector('[data-view]') !== null;
  const sections = findAll(page, '[data-step]');
  const programIn = (section: HTMLElement): HTMLElement | null =>
    section.matches('[data-program]') ? section : section.querySelector('[data-program]');

  let shown: HTMLElement | null | undefined = null;
  const update = (): void => {
    const index = sections.findIndex(({ classList }) => classList.contains('is-current'));
    const program =
      sections
        .slice(hasFigure ? index : 0, index + 1)
        .map(programIn)
        .findLast(Boolean) ?? null;
    if (program === shown) return;
    shown?.removeAttribute('data-is-shown');
    shown?.dispatchEvent(new Event('picklab:hidden'));
    shown = program;
    stage.hidden = !program;
    stage.dataset.status = 'starting';
    program?.setAttribute('data-is-shown', '');
    program?.dispatchEvent(new Event('picklab:shown'));
  };
  page.addEventListener('picklab:step', update);
  update();

  // On a phone, the view from outside takes room that the program needs.
  const toggle = find(root, '[data-show-ray]');
  const showRay = (isOn: boolean): void => {
    toggle.ariaPressed = String(isOn);
    stage.classList.toggle('shows-ray', isOn);
  };
  toggle.addEventListener('click', () => {
    showRay(toggle.ariaPressed !== 'true');
  });
  showRay(matchMedia('(width >= 60rem) and (height >= 30rem)').matches);
}
