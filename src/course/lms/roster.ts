// A Canvas gradebook or a Moodle offline grading worksheet, as far as grading needs it.

export type Lms = 'canvas' | 'moodle';

export const LMS_NAMES: Readonly<Record<Lms, string>> = { canvas: 'Canvas', moodle: 'Moodle' };

export const NO_GRADE_COLUMN: Readonly<Record<Lms, string>> = {
  canvas: 'The roster has no assignment column. Create the assignment in Canvas, and export again.',
  moodle:
    'No column of the worksheet has one maximum grade or scale in every row, so there is no grade to give. Check the assignment’s grade type in Moodle, and download it again.',
};

export interface Person {
  /** Such as `canvas:1234`. */
  readonly key: string;
  readonly name: string;
  /** Whatever they might type as their student id. */
  readonly ids: readonly string[];
}

export interface RosterRow extends Person {
  /** As they came, one for each header. */
  readonly cells: readonly string[];
}

export interface GradeColumn {
  readonly index: number;
  readonly header: string;
  /** Null if the file does not say. */
  readonly maximum: number | null;
  /** The labels of a Moodle scale, lowest first. */
  readonly scale: readonly string[] | null;
  /** Why nothing can be written to it. */
  readonly problem: string | null;
}

interface Sheet {
  /** As they came. */
  readonly headers: readonly string[];
  readonly people: readonly RosterRow[];
  readonly gradeColumns: readonly GradeColumn[];
}

export interface CanvasSheet extends Sheet {
  readonly lms: 'canvas';
  readonly sectionColumn: number;
}

/** A column that the worksheet lacks is -1. */
export interface MoodleSheet extends Sheet {
  readonly lms: 'moodle';
  /** The status and the group are among these, but only the files' names can show which is the group. */
  readonly detailColumns: readonly number[];
  readonly changeableColumn: number;
  /** What students typed into Moodle. */
  readonly onlineTextColumns: readonly number[];
  readonly modifiedColumn: number;
  readonly feedbackColumn: number;
}

export type Roster = (CanvasSheet | MoodleSheet) & { readonly encoding: string };

/** The LMS's own number for this person, or '' if the key is not an LMS's. */
export function lmsNumberOf({ key }: Pick<Person, 'key'>): string {
  return /^(?:canvas|moodle)(?:-file)?:(\d+)/.exec(key)?.[1] ?? '';
}

/** An address's first part is often the student's id. */
export function withLogins(ids: readonly string[]): string[] {
  return ids.flatMap((id) => [id, id.replace(/@.*/, '')]).filter(Boolean);
}
