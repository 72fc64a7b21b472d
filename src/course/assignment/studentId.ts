// Students' numbers follow from these functions, so what they return must never change.
import type { Assignment } from './format.ts';

/** The same however it is typed: any case, width, spacing and punctuation, and with or without leading zeros. */
export function normalisedId(typed: string): string {
  const plain = typed.normalize('NFKD').toLowerCase().replaceAll('ı', 'i');
  return plain.replace(/[^\p{L}\p{N}]/gu, '').replace(/^0+(?=.)/, '');
}

export function questionSeed({ id }: Pick<Assignment, 'id'>, studentId: string): string {
  return `${id}/${normalisedId(studentId)}`;
}

/** The same for "Yılmaz, Ayşe" and "ayse yilmaz". */
export function nameKey(name: string): string {
  return name
    .split(/[\s,]+/)
    .map(normalisedId)
    .filter(Boolean)
    .sort()
    .join(' ');
}
