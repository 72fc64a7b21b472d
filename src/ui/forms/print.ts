import { element } from './elements.ts';

/** Prints this in place of the page. */
export async function printSheet(...content: (Node | string)[]): Promise<void> {
  const sheet = element('article', 'print-sheet', ...content);
  document.querySelector('.print-sheet')?.remove();
  document.body.append(sheet);
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  addEventListener('afterprint', sheet.remove.bind(sheet), { once: true });
  print();
}
