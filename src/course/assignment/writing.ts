// Written answers and reports.
import type { Assignment, WrittenItem } from './format.ts';

export interface Section {
  /** Where the student's text is kept. */
  readonly key: string;
  readonly heading: string;
  readonly guidance: string;
}

/** In a template, a line that starts with `#` opens a section. The lines under it say what to write. */
export function sectionsOf(
  item: WrittenItem,
  texts: Readonly<Record<string, string>> = {},
): Section[] {
  if (item.kind === 'written') return [{ key: `${item.id}/`, heading: '', guidance: '' }];
  const [before = '', ...rest] = item.text.split(/^#+ */m);
  const blocks = before.trim() || rest.length === 0 ? [`Report\n${before}`, ...rest] : rest;
  const sections = new Map<string, Section>();
  for (const [heading = '', ...lines] of blocks.map((block) => block.split('\n'))) {
    const key = `${item.id}/${heading.trim()}`;
    sections.set(key, { key, heading: heading.trim(), guidance: lines.join('\n').trim() });
  }

  // Text under a heading that the template no longer has is still shown.
  for (const [key, text] of Object.entries(texts)) {
    if (key.startsWith(`${item.id}/`) && text.trim() && !sections.has(key))
      sections.set(key, { key, heading: key.slice(item.id.length + 1), guidance: '' });
  }
  return [...sections.values()];
}

/** What was written for a question that the assignment no longer has. */
export function strayTexts(
  { parts }: Assignment,
  texts: Readonly<Record<string, string>>,
): string[] {
  const ids = parts.flatMap(({ items }) => items.map(({ id }) => id));
  return Object.entries(texts)
    .filter(([key, text]) => text.trim() && !ids.includes(key.split('/')[0] ?? ''))
    .map(([, text]) => text);
}
