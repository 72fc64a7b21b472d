// A part's grades on their way back to the LMS. The instructor's choices are decisions, so each is asked once.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { titleOfPart, totalOf } from '../assignment/assignment.ts';
import type { Part } from '../assignment/format.ts';
import {
  likelyColumn,
  obstacleTo,
  planImport,
  type Choices,
  type Grade,
  type Plan,
} from '../lms/gradebook.ts';
import { importFileOf, type ImportFile } from '../lms/importFile.ts';
import type { GradeColumn, Roster } from '../lms/roster.ts';
import type { Assessment } from './assess.ts';
import { feedbackText } from './feedback.ts';
import type { Decision, Decisions } from './format.ts';
import type { Ruling } from './grading.ts';
import { TOPICS } from './topics.ts';

/** Each is 'yes' or 'no', except the thresholds, which are a list. */
export type ColumnSetting = 'pass-fail' | 'thresholds' | 'scales' | 'comments' | 'individually';

export function chooseColumn(part: Part, column: GradeColumn | undefined): Ruling[] {
  return [{ topic: TOPICS.setting(part.id, 'column'), value: column?.header ?? null }];
}

/** The page remembers whom the last gradebook left out, for the feedback that follows it. */
export function noteWithheld(part: Part, { withheld }: HandBack): Ruling[] {
  return [{ topic: TOPICS.setting(part.id, 'withheld'), value: [...withheld] }];
}

export function withheldIn(part: Part, decisions: Decisions): string[] {
  const value = decisions[TOPICS.setting(part.id, 'withheld')]?.value;
  return Array.isArray(value) ? value : [];
}

/** Null if the instructor must choose. */
export function columnFor(
  { assignment, part }: Pick<Assessment, 'assignment' | 'part'>,
  roster: Roster,
  decisions: Decisions,
): GradeColumn | null {
  const chosen = decisions[TOPICS.setting(part.id, 'column')]?.value;
  return (
    roster.gradeColumns.find(({ header }) => header === chosen) ??
    likelyColumn(roster, [titleOfPart(assignment, part), part.title])
  );
}

/** What is said of one Canvas column is not taken for another. Moodle's has a new header in each language. */
function topicOf(
  part: Part,
  roster: Roster,
  { header, scale }: GradeColumn,
  name: ColumnSetting,
): string {
  const column =
    roster.lms === 'canvas' ? (/\((\d+)\)$/.exec(header)?.[1] ?? header) : (scale ?? []).join();
  return TOPICS.setting(part.id, `${name}:${roster.lms}:${column}`);
}

export class ColumnSettings {
  private readonly topic: (name: ColumnSetting) => string;
  private readonly decisions: Decisions;
  readonly column: GradeColumn;

  constructor(part: Part, roster: Roster, column: GradeColumn, decisions: Decisions) {
    this.topic = (name) => topicOf(part, roster, column, name);
    this.decisions = decisions;
    this.column = column;
  }

  /** Null until the instructor has said. */
  is(name: Exclude<ColumnSetting, 'thresholds'>): boolean | null {
    const value = this.decisions[this.topic(name)]?.value;
    return typeof value === 'string' ? value === 'yes' : null;
  }

  /** Null where one has not been given yet. */
  get thresholds(): (number | null)[] {
    const value = this.decisions[this.topic('thresholds')]?.value;
    const count = this.column.scale ? this.column.scale.length - 1 : Number(this.is('pass-fail'));
    return Array.from({ length: count }, (_, i) =>
      Array.isArray(value) && value[i] ? Number(value[i]) : null,
    );
  }

  /** An existing grade is replaced only when that is asked for, each time. */
  get choices(): Choices {
    const { column, thresholds } = this;
    return {
      column,
      replaces: false,
      scales: this.is('scales') ?? true,
      addsComments: this.is('comments') ?? false,
      isGradedIndividually: this.is('individually') ?? false,
      thresholds: thresholds.length > 0 ? thresholds.filter((least) => least !== null) : null,
    };
  }

  set(name: ColumnSetting, value: boolean | readonly (number | null)[]): Ruling[] {
    const stored: Decision['value'] =
      typeof value === 'boolean'
        ? value
          ? 'yes'
          : 'no'
        : value.map((least) => String(least ?? ''));
    return [{ topic: this.topic(name), value: stored }];
  }
}

export interface HandBack extends Plan, ImportFile {
  /** Why it holds no grade, if that is so. */
  readonly obstacle: string | null;
  /** The keys of those whose grade it leaves out. Their feedback would contradict the LMS. */
  readonly withheld: readonly string[];
}

export function handBack(
  { part, standings }: Assessment,
  roster: Roster,
  choices: Choices,
  catalogue: Catalogue,
): HandBack {
  const grades = new Map<string, Grade>();
  for (const standing of standings) {
    const { person, points, paper = standing.papers[0] } = standing;
    const group = (paper?.owners ?? []).map(({ key }) => key);
    if (points !== null)
      grades.set(person.key, {
        points,
        group,
        comment: feedbackText(standing, part, catalogue, true),
      });
  }
  const total = totalOf(part.items);
  const plan = planImport(roster, grades, total, choices);
  const written = new Set(plan.entries.map(({ row }) => row.key));
  return {
    ...plan,
    ...importFileOf(roster, plan.entries, choices),
    obstacle: obstacleTo(choices, total),
    withheld: [...grades.keys()].filter((key) => !written.has(key)),
  };
}
