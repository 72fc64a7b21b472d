// What has come in or gone out in a file is remembered, so that a file cannot undo a later edit.
// These fingerprints are stored, so what they follow from must never change.
import { Random } from '../../exercise/random.ts';
import type { HandedCode, SavedAssignment, Snapshot, Student } from './format.ts';
import { sentencesOf } from './mergeTexts.ts';
import { nameKey, normalisedId } from './studentId.ts';

export type Writing = Pick<SavedAssignment, 'members' | 'answers' | 'texts' | 'snapshots'>;

function fingerprint(...parts: string[]): string {
  const text = JSON.stringify(parts);
  return new Random(text).between(0, 2 ** 32 - 1, 1).toString(36) + text.length.toString(36);
}

export const PRINT_OF = {
  sentence: (key: string, sentence: string) => fingerprint('sentence', key, sentence),
  answer: (id: string, typed: string) => fingerprint('answer', id, typed),
  snapshot: ({ id }: Snapshot) => fingerprint('snapshot', id),
  member: ({ id, name }: Student) => fingerprint('member', normalisedId(id) || nameKey(name)),
  code: (id: string, { code, hasPassed }: HandedCode) =>
    fingerprint('code', id, code, String(hasPassed)),
};

export function printsOf({ members, answers, texts, snapshots }: Writing): string[] {
  return [
    ...Object.entries(texts).flatMap(([key, text]) =>
      sentencesOf(text).map((sentence) => PRINT_OF.sentence(key, sentence)),
    ),
    ...Object.entries(answers).map(([id, typed]) => PRINT_OF.answer(id, typed)),
    ...snapshots.map(PRINT_OF.snapshot),
    ...members.map(PRINT_OF.member),
  ];
}

export function seeing({ seen = [] }: SavedAssignment, prints: readonly string[]): string[] {
  return [...new Set([...seen, ...prints])];
}
