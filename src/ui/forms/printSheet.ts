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
  const restorePage = (): void => {
    sheet.remove();
    document.body.classList.remove('prints-sheet');
  };
  addEventListener('afterprint', restorePage, { once: true });
  print();
}
