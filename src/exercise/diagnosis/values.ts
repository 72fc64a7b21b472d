// What a student sees of a failing case: their own variables, and the lesson's values beside them.
import type { AnyNode } from 'acorn';
import { NUMBER } from '../answers.ts';
import { showValue } from '../showValue.ts';
import type { LineValue, Waypoint } from '../verdict.ts';
import { isRecord, isTrivial } from './evidence.ts';
import { isFunction } from './tracing/instrument.ts';
import { lineOf, type Recording, type Step } from './tracing/Recording.ts';

const MOST_TURNS = 200;
const LONGEST_VALUE = 110;

/** A matrix or a long list is cut short. Four digits are enough to compare by eye. */
function shown(value: unknown): string {
  const text = showValue(value).replace(/\d+\.\d+/g, (digits) =>
    String(Number(Number(digits).toPrecision(Math.max(4, digits.indexOf('.') + 1)))),
  );
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function lineValueOf(step: Step, recording: Recording): LineValue | undefined {
  const { kind, node, name, value } = step;
  const parent = recording.parentOf(node);
  if (value === 'a function') return undefined;
  if (kind === 'variable' && name !== undefined) {
    // The failing case already lists the function's own arguments.
    const isGiven =
      parent &&
      isFunction(parent) &&
      recording.parentOf(parent)?.type.startsWith('Export') &&
      step.time < parent.params.length;
    const isWhole = node.type === 'VariableDeclarator' || node.type === 'ExpressionStatement';
    return isGiven
      ? undefined
      : { line: (isWhole && node.loc?.end.line) || lineOf(node), name, value: shown(value) };
  }
  if (kind !== 'value' || !parent) return undefined;
  const line = node.loc?.end.line ?? 1;
  if (parent.type === 'ReturnStatement') return { line, name: 'returns', value: shown(value) };
  const isTest = parent.type === 'IfStatement' && parent.test === node;
  return isTest ? { line, name: 'the test', value: String(Boolean(value)) } : undefined;
}

/** The values line by line. A new turn starts whenever a line is run again, by a loop or by a call. */
export function turnsOf(recording: Recording): LineValue[][] {
  const turns: LineValue[][] = [[]];
  let seen = new Set<string>();
  for (const step of recording.steps) {
    const entry = lineValueOf(step, recording);
    if (!entry) continue;
    const place = `${String(step.node.start)} ${entry.name}`;
    if (seen.has(place)) {
      if (turns.length === MOST_TURNS) break;
      turns.push([]);
      seen = new Set();
    }
    seen.add(place);
    turns.at(-1)?.push(entry);
  }
  return turns;
}

/** The steps at which our solution has this variable, or works out this expression. */
export function stepsAt(key: string, ours: Recording): Step[] {
  const bare = (text: string): string => text.replace(/[\s,]/g, '');
  const isKey = (node: AnyNode): boolean =>
    node.type !== 'Identifier' && bare(ours.source(node)) === bare(key);
  const nodes = new Set(ours.nodes.filter(isKey));
  return ours.steps.filter(({ kind, name, node }) =>
    kind === 'variable' ? name === key : kind === 'value' && nodes.has(node),
  );
}

/** The numbers of each vector, matrix or record in a value. */
function groupsIn(value: unknown): number[][] {
  if (!isRecord(value)) return [];
  const parts = Object.values(value);
  return [parts.filter((part) => typeof part === 'number'), ...parts.flatMap(groupsIn)];
}

function hasGroup(own: readonly number[], wanted: readonly number[]): boolean {
  if (wanted.length === 1)
    return own.length < 16 && own.some((it) => NUMBER.same(it, wanted[0] ?? NaN));
  const isPointOfTheirs = own.length === 3 && wanted.length === 4 && wanted[3] === 1;
  return wanted
    .slice(0, isPointOfTheirs ? 3 : undefined)
    .every((number, i) => NUMBER.same(own[i] ?? NaN, number));
}

/** `labels` says in words what each of some values of our solution is. */
export function waypointsOf(
  labels: Readonly<Record<string, string>>,
  ours: Recording,
  theirs: Recording,
): Waypoint[] {
  const theirValues = [...new Set(theirs.steps.map(({ value }) => value))];
  const theirNumbers = theirValues.filter((value) => typeof value === 'number');
  const theirGroups = theirValues.flatMap(groupsIn);
  // A vector may be kept with or without its w, or as separate numbers.
  const isMatched = ({ value }: Step): boolean =>
    (typeof value === 'number' ? [[value]] : groupsIn(value)).every(
      (group) =>
        group.every((number) => theirNumbers.some((own) => NUMBER.same(own, number))) ||
        theirGroups.some((own) => hasGroup(own, group)),
    );

  const reached = Object.entries(labels).flatMap(([key, label]) => {
    const steps = stepsAt(key, ours).slice(0, MOST_TURNS);
    const unmatched = steps.find((step) => !isMatched(step));
    const step = unmatched ?? steps.at(-1);
    const turn =
      step && steps.length > 1
        ? ` (${String(steps.indexOf(step) + 1)} of ${String(steps.length)})`
        : '';
    return step
      ? {
          label: label + turn,
          value: shown(step.value),
          isMatched: unmatched ? false : isTrivial(step.value) ? null : true,
          time: step.time,
        }
      : [];
  });
  return reached
    .sort((first, second) => first.time - second.time)
    .map(({ label, value, isMatched }) => ({ label, value, isMatched }));
}
