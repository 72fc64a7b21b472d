import type { Assignment, HandIn, WrittenItem } from '../../course/assignment/format.ts';
import { sectionsOf, strayTexts } from '../../course/assignment/writing.ts';
import { element } from '../forms/elements.ts';

export function snapshotImage(image: string, caption: string): HTMLImageElement {
  return Object.assign(element('img', ''), {
    src: image,
    alt: caption || 'A snapshot of a figure',
  });
}

/** A written answer or a report, to read or to print. */
export function writtenWork(
  item: WrittenItem,
  { texts, snapshots }: Pick<HandIn, 'texts' | 'snapshots'>,
): HTMLElement {
  const sections = sectionsOf(item, texts).flatMap(({ key, heading }) => [
    heading ? element('h3', '', heading) : '',
    texts[key]?.trim()
      ? element('p', 'as-typed', texts[key])
      : element('p', 'note', 'Nothing written.'),
  ]);
  const figures = (item.kind === 'report' ? snapshots : []).map(({ image, caption }, i) =>
    element(
      'figure',
      '',
      snapshotImage(image, caption),
      element('figcaption', '', `Figure ${String(i + 1)}. ${caption}`),
    ),
  );
  return element('div', 'written-work', ...sections, ...figures);
}

export function strayWriting(assignment: Assignment, texts: HandIn['texts']): HTMLElement | '' {
  const paragraphs = strayTexts(assignment, texts).map((text) => element('p', 'as-typed', text));
  return paragraphs.length === 0
    ? ''
    : element(
        'section',
        'card stack',
        element('h3', '', 'Written for questions that were since removed'),
        ...paragraphs,
      );
}
