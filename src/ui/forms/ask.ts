import { button, element } from './elements.ts';

/** A dialog of choices. Each runs its action and closes it, unless the action returns 'stay'. */
export function ask(
  title: string,
  text: string,
  choices: readonly (readonly [string, () => unknown])[],
): void {
  const heading = Object.assign(element('h2', '', title), { id: 'ask-title' });
  const buttons = [...choices, ['Cancel', () => undefined] as const].map(([label, action]) =>
    button(label, () => {
      if (action() !== 'stay') dialog.close();
    }),
  );
  buttons[0]?.classList.add('is-primary');
  const dialog = element(
    'dialog',
    'ask prose',
    heading,
    element('p', '', text),
    element('div', 'toolbar', ...buttons),
  );
  dialog.setAttribute('aria-labelledby', heading.id);
  dialog.addEventListener('close', () => {
    dialog.remove();
  });
  document.body.appendChild(dialog).showModal();
}
