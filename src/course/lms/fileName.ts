// Who the LMS says that a file is from.
import type { Lms } from './roster.ts';

export interface Origin {
  readonly lms: Lms;
  readonly name: string;
  /**
   * In Moodle a group's file has the group's number, which may equal some student's. Null for Moodle's
   * default group, and for an anonymous file from Canvas.
   */
  readonly number: string | null;
  /** Canvas numbers its uploads in order. */
  readonly attachment: string | null;
  readonly isLate: boolean;
}

const MOODLE = /^([^_]*)(?:_(\d+))?_assignsubmission_/;
const DIGITS = /^\d+$/;

/** The part of a path that the LMS wrote. It comes first, and a student can choose what follows it. */
export function lmsLabelOf(path: string): string {
  const steps = path.normalize('NFC').split(/[/\\]/);
  return steps.find((step) => MOODLE.test(step)) ?? steps.at(-1) ?? '';
}

/** Each way of reading the name. There is none if no LMS wrote it. */
export function originsOf(path: string): Origin[] {
  const label = lmsLabelOf(path);
  const [, name, number] = MOODLE.exec(label) ?? [];
  if (name !== undefined)
    return [
      {
        lms: 'moodle',
        name,
        number: number ? String(BigInt(number)) : null,
        attachment: null,
        isLate: false,
      },
    ];

  const [, late] = /^(LATE_)?anon_/.exec(label) ?? [];
  if (/^(LATE_)?anon_/.test(label))
    return [{ lms: 'canvas', name: 'anon', number: null, attachment: null, isLate: Boolean(late) }];
  return canvasOrigins(label.split('_'));
}

/** In `<name>[_LATE]_<ID>_<attachment>_<file>`, the name and the file may hold digits and underscores too. */
function canvasOrigins(pieces: readonly string[]): Origin[] {
  return pieces.flatMap((number, i): Origin | [] => {
    const [next = '', ...rest] = pieces.slice(i + 1);
    const isUpload = DIGITS.test(next) && rest.length > 0;
    const isEntry = /^(text|link)\.html$/.test(next) && rest.length === 0;
    const isLate = pieces[i - 1] === 'LATE';
    const name = pieces.slice(0, isLate ? i - 1 : i).join('_');
    if (
      i === 0 ||
      !DIGITS.test(number) ||
      !(isUpload || isEntry) ||
      /[^\p{L}\p{M}\p{N}_]/u.test(name)
    )
      return [];
    return {
      lms: 'canvas',
      name,
      number: String(BigInt(number)),
      attachment: isUpload ? next : null,
      isLate,
    };
  });
}

/** What a student typed or linked in the LMS, beside or in place of a file. */
export function isTextEntry(path: string): boolean {
  const label = lmsLabelOf(path);
  return MOODLE.test(label)
    ? /^[^_]*(_\d+)?_assignsubmission_onlinetext/.test(label)
    : /_(text|link)\.html$/.test(label) && originsOf(path).length > 0;
}

/** The name under which the LMS's bulk upload takes a feedback file back. Null if it has none. */
export function feedbackNameFor({ lms, name, number, attachment }: Origin): string | null {
  if (number === null) return null;
  if (lms === 'canvas') return attachment && `feedback_${number}_${attachment}_feedback.txt`;
  // Moodle reads only the number, splits at underscores, and skips a name that starts with `.` or `~`.
  const plain = name
    .replace(/[\p{Cc}_/\\:*?"<>|]/gu, ' ')
    .replace(/^[\s.~]+/, '')
    .slice(0, 60);
  return `${plain || 'Participant'}_${number}_assignsubmission_file_feedback.txt`;
}
