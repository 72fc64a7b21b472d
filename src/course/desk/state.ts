// All that is on the desk for one assignment, and the steps that change it.
import type { Catalogue } from '../../exercise/catalogue.ts';
import type { Part } from '../assignment/format.ts';
import { assess, type Assessment } from '../grading/assess.ts';
import { changesBetweenAssessments, type Change } from '../grading/changes.ts';
import type { Decisions, Grading, Submission } from '../grading/format.ts';
import { compared } from '../grading/grading.ts';
import { readRoster } from '../lms/readRoster.ts';
import type { Roster } from '../lms/roster.ts';
import type { RosterFile, Setup, Step } from './format.ts';

export interface DeskState {
  readonly grading: Grading;
  readonly rosterFiles: Setup['rosterFiles'];
}

const rosters = new WeakMap<RosterFile, Roster>();

/** Throws if it cannot be read. */
export function rosterIn(file: RosterFile): Roster {
  const roster = rosters.get(file) ?? readRoster(file.bytes, file.encoding);
  rosters.set(file, roster);
  return roster;
}

/** A Canvas gradebook has a column for every part, so one serves them all. */
export function rosterFileFor({ rosterFiles }: DeskState, { id }: Part): RosterFile | null {
  if (Object.hasOwn(rosterFiles, id)) return rosterFiles[id] ?? null;
  return (
    Object.values(rosterFiles).findLast((file) => file && rosterIn(file).lms === 'canvas') ?? null
  );
}

export function withRoster(
  state: DeskState,
  parts: readonly Part[],
  file: RosterFile | null,
): DeskState {
  return {
    ...state,
    rosterFiles: { ...state.rosterFiles, ...Object.fromEntries(parts.map(({ id }) => [id, file])) },
  };
}

export function assessPart(state: DeskState, part: Part, catalogue: Catalogue): Assessment {
  const file = rosterFileFor(state, part);
  return assess(state.grading, part, file && rosterIn(file), catalogue);
}

export function assessAll(state: DeskState, catalogue: Catalogue): Assessment[] {
  return state.grading.assignment.parts.map((part) => assessPart(state, part, catalogue));
}

/** In every part, not only the one that is shown. */
export function changesBetweenStates(
  before: DeskState,
  after: DeskState,
  catalogue: Catalogue,
): Change[] {
  return changesBetweenAssessments(
    assessAll(before, catalogue),
    assessAll(after, catalogue),
    catalogue,
  );
}

const isSame = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

export function isSameFile(
  first: RosterFile | null | undefined,
  second: RosterFile | null | undefined,
): boolean {
  if (!first || !second) return first === second;
  const hasSameBytes =
    first.bytes.length === second.bytes.length &&
    first.bytes.every((byte, i) => byte === second.bytes[i]);
  return hasSameBytes && first.name === second.name && first.encoding === second.encoding;
}

/** The step that turns `before` into `after`. Null if they are the same. */
export function stepBetween(before: DeskState, after: DeskState): Step | null {
  const headOf = ({ grading: { assignment, salt, startedAt } }: DeskState): Step['head'] => ({
    assignment,
    salt,
    startedAt,
  });
  const keysOf = (first: object, second: object): string[] => Object.keys({ ...first, ...second });
  const [oldFiles = {}, newFiles = {}] = [before, after].map(({ grading }) =>
    Object.fromEntries(grading.submissions.map((file) => [file.key, file])),
  );
  const [oldDecisions, newDecisions] = [before.grading.decisions, after.grading.decisions];

  const submissions = keysOf(oldFiles, newFiles).flatMap(
    (key): [string, Partial<Submission> | null][] => {
      const [old, file] = [oldFiles[key], newFiles[key]];
      if (!old || !file) return [[key, file ?? null]];
      const changed = Object.entries(file).filter(
        ([field, value]) => !isSame(value, old[field as keyof Submission]),
      );
      return changed.length > 0 ? [[key, Object.fromEntries(changed)]] : [];
    },
  );
  const decisions = keysOf(oldDecisions, newDecisions)
    .filter((topic) => !isSame(oldDecisions[topic], newDecisions[topic]))
    .map(
      (topic) =>
        [
          topic,
          { decision: newDecisions[topic] ?? null, unlessAfter: oldDecisions[topic]?.madeAt ?? 0 },
        ] as const,
    );
  const rosters = keysOf(before.rosterFiles, after.rosterFiles)
    .filter((partId) => !isSameFile(before.rosterFiles[partId], after.rosterFiles[partId]))
    .map((partId) => ({ partId, file: after.rosterFiles[partId] }));
  const head = isSame(headOf(before), headOf(after)) ? undefined : headOf(after);

  if (!head && submissions.length + decisions.length + rosters.length === 0) return null;
  return {
    head,
    submissions: Object.fromEntries(submissions),
    decisions: Object.fromEntries(decisions),
    rosters,
  };
}

export function stepThatDecides(decisions: Decisions): Step {
  const entries = Object.entries(decisions).map(
    ([topic, decision]) => [topic, { decision, unlessAfter: decision.madeAt }] as const,
  );
  return { submissions: {}, rosters: [], decisions: Object.fromEntries(entries) };
}

export function decisionsAfter(decisions: Decisions, step: Step): Decisions {
  const result = new Map(Object.entries(decisions));
  for (const [topic, { decision, unlessAfter }] of Object.entries(step.decisions)) {
    if ((result.get(topic)?.madeAt ?? 0) > unlessAfter) continue;
    if (decision) result.set(topic, decision);
    else result.delete(topic);
  }
  return Object.fromEntries(result);
}

export function stateAfter({ grading, rosterFiles }: DeskState, step: Step): DeskState {
  const files = new Map(grading.submissions.map((file) => [file.key, file]));
  for (const [key, fields] of Object.entries(step.submissions)) {
    if (!fields) files.delete(key);
    else if (files.has(key) || fields.key)
      files.set(key, { ...files.get(key), ...fields } as Submission);
  }
  const rosters = new Map(Object.entries(rosterFiles));
  for (const { partId, file } of step.rosters) {
    if (file === undefined) rosters.delete(partId);
    else rosters.set(partId, file);
  }
  const submissions = [...files.values()].sort((a, b) => compared(a.key, b.key));
  return {
    grading: {
      ...grading,
      ...step.head,
      submissions,
      decisions: decisionsAfter(grading.decisions, step),
    },
    rosterFiles: Object.fromEntries(rosters),
  };
}
