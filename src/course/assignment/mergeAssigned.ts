// The work in a file joins the work that is here: the student's own, or a partner's.
import { answersNow } from './askedBefore.ts';
import { isSameStudent } from './AssignedWork.ts';
import { earlierWordsIn } from './earlierWords.ts';
import { MOST, type HandedCode, type SavedAssignment, type Student } from './format.ts';
import { mergeTexts } from './mergeTexts.ts';
import { isOwn as isOwnQuestion } from './ownQuestions.ts';
import { PRINT_OF, printsOf, seeing } from './seen.ts';

export type FiledWork = Omit<SavedAssignment, 'isPutAway'>;
type Seen = ReadonlySet<string>;

/** Brings only what has not been here before, so doing it again changes nothing, even after edits. */
export function mergeAssigned(ours: SavedAssignment, file: FiledWork): SavedAssignment {
  const student = ours.student ?? file.student;
  const isOwn = !student || !file.student || isSameStudent(student, file.student);
  const theirs = isOwn ? file : groupsShareOf(file, ours);
  const seen = new Set(ours.seen);

  const unseen = Object.entries(theirs.answers).filter(
    ([id, typed]) => !ours.answers[id]?.trim() && !seen.has(PRINT_OF.answer(id, typed)),
  );
  const answers = answersNow(Object.fromEntries(unseen), theirs.assignment, ours.assignment);
  const snapshots = theirs.snapshots.filter(
    (snapshot) =>
      !seen.has(PRINT_OF.snapshot(snapshot)) &&
      !ours.snapshots.some(({ id }) => id === snapshot.id),
  );
  const texts = changedTexts(ours, theirs, seen);
  return {
    ...ours,
    student,
    members: withMembers(ours.members, theirs.members, student, seen),
    answers: { ...ours.answers, ...answers },
    texts: { ...ours.texts, ...texts },
    earlierWords: {
      ...earlierWordsIn({ ...theirs, texts, answers }, ours.assignment),
      ...ours.earlierWords,
    },
    snapshots: [...ours.snapshots, ...snapshots],
    partnersCode: withCode(ours.partnersCode, theirs.partnersCode),
    seen: seeing(ours, [...printsOf(theirs), ...(theirs.seen ?? [])]),
  };
}

/** A partner shares only what group parts ask for. Their answers to the course's questions were for other numbers. */
function groupsShareOf(file: FiledWork, { assignment }: SavedAssignment): FiledWork {
  const items = assignment.parts.flatMap(({ isGroup, items }) => (isGroup ? items : []));
  const only = <Value>(all: Record<string, Value> = {}, among = items): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(all).filter(([key]) => among.some(({ id }) => id === key.split('/')[0])),
    );
  return {
    ...file,
    members: items.length > 0 ? [file.student ?? [], file.members].flat() : [],
    answers: only(file.answers, items.filter(isOwnQuestion)),
    texts: only(file.texts),
    snapshots: items.some(({ kind }) => kind === 'report') ? file.snapshots : [],
    partnersCode: only(file.partnersCode),
    seen: [],
  };
}

function changedTexts(ours: FiledWork, theirs: FiledWork, seen: Seen): Record<string, string> {
  const author = theirs.student?.name ?? 'Guest';
  return Object.fromEntries(
    Object.entries(theirs.texts).flatMap(([key, text]) => {
      const before = ours.texts[key] ?? '';
      const merged = mergeTexts(before, text, author, (sentence) =>
        seen.has(PRINT_OF.sentence(key, sentence)),
      );
      return merged === before ? [] : [[key, merged]];
    }),
  );
}

function withMembers(
  ours: readonly Student[],
  theirs: readonly Student[],
  student: Student | null,
  seen: Seen,
): Student[] {
  const known = new Set([...seen, ...[student ?? [], ours].flat().map(PRINT_OF.member)]);
  const members = [...ours];
  for (const member of theirs) {
    if (!known.has(PRINT_OF.member(member))) members.push(member);
    known.add(PRINT_OF.member(member));
  }
  return members.slice(0, MOST.members);
}

/** Code that passed wins, and then the later code, so the order of the files makes no difference. */
function withCode(
  ours: FiledWork['partnersCode'],
  theirs: FiledWork['partnersCode'] = {},
): FiledWork['partnersCode'] {
  const isBetter = (code: HandedCode, other: HandedCode | undefined): boolean => {
    if (!other) return true;
    if (code.hasPassed !== other.hasPassed) return code.hasPassed;
    return code.savedAt === other.savedAt ? code.code > other.code : code.savedAt > other.savedAt;
  };
  const better = Object.entries(theirs).filter(([id, code]) => isBetter(code, ours?.[id]));
  return better.length === 0 ? ours : { ...ours, ...Object.fromEntries(better) };
}
