// Who the LMS says that a file is from.
import type { Lms } from './roster.ts';

export interface Origin {
  readonly lms: Lms;
  /** For a Moodle group submission this is the group's number, which may equal some student's. */
  readonly number: string;
  readonly name: string;
  readonly isLate: boolean;
}

const MOODLE = /^(.*?)_(\d+)_assignsubmission_/;
const CANVAS = /^([^_]*)_(LATE_)?(\d+)_(?:\d+_(?!assignsubmission_).|text\.html$|link\.html$)/;

/** Null for a file that the LMS did not name, or named anonymously. */
export function originOf(path: string): Origin | null {
  // The LMS's part of a path comes first. A student can choose what follows it.
  const steps = path.normalize('NFC').split(/[/\\]/);
  const step = steps.slice(0, -1).find((folder) => MOODLE.test(folder)) ?? steps.at(-1) ?? '';
  if (/^(LATE_)?anon_/.test(step)) return null;

  const [, canvasName = '', late, userId] = CANVAS.exec(step) ?? [];
  if (userId)
    return {
      lms: 'canvas',
      number: String(BigInt(userId)),
      name: canvasName,
      isLate: Boolean(late),
    };
  const [, name = '', number] = MOODLE.exec(step) ?? [];
  return number ? { lms: 'moodle', number: String(BigInt(number)), name, isLate: false } : null;
}
