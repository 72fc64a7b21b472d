import { render, type ComponentChild } from 'preact';
import { element } from './elements.ts';

/** Some browsers let the page go on while they print, so a second print may start before the first ends. */
let hiddenEnding = '';

const addressEnding = (): string => location.search + location.hash;

function restorePage(): void {
  if (!addressEnding()) history.replaceState(history.state, '', location.pathname + hiddenEnding);
  hiddenEnding = '';
  document.querySelector('.print-sheet')?.remove();
  document.body.classList.remove('prints-sheet');
}

/** Prints this in place of the page. */
export async function printSheet(content: ComponentChild): Promise<void> {
  const sheet = element('article', 'print-sheet');
  render(content, sheet);
  document.querySelector('.print-sheet')?.remove();
  document.body.append(sheet);
  document.body.classList.add('prints-sheet');
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  // A browser prints the address at the foot of each sheet, and a quiz's address would give its key away.
  hiddenEnding = addressEnding() || hiddenEnding;
  history.replaceState(history.state, '', location.pathname);
  addEventListener('afterprint', restorePage, { once: true });
  print();
}
