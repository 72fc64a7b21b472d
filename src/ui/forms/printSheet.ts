import { render, type ComponentChild } from 'preact';
import { element } from './elements.ts';

/** Prints this in place of the page. */
export async function printSheet(content: ComponentChild): Promise<void> {
  const sheet = element('article', 'print-sheet');
  render(content, sheet);
  document.querySelector('.print-sheet')?.remove();
  document.body.append(sheet);
  document.body.classList.add('prints-sheet');
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  // A browser prints the address at the foot of each sheet, and a quiz's address would give its key away.
  const address = location.href;
  history.replaceState(history.state, '', location.pathname);
  const restorePage = (): void => {
    history.replaceState(history.state, '', address);
    sheet.remove();
    document.body.classList.remove('prints-sheet');
  };
  addEventListener('afterprint', restorePage, { once: true });
  print();
}
