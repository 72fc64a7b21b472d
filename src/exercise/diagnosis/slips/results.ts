// Slips that show only in the result.
import { showValue } from '../../showValue.ts';
import { isRecord } from '../evidence.ts';
import type { Step } from '../tracing/Recording.ts';
import { birthBehind } from './births.ts';
import { holds, kindOf, listed, slipAt, type Check, type Inquiry } from './inquiry.ts';

interface Misfit {
  readonly got: unknown;
  readonly expected: unknown;
}

/** The first part of the result whose form is not the expected one. A miss may stand for anything. */
function firstMisfit(got: unknown, expected: unknown): Misfit | undefined {
  if (got === null) return undefined;
  if (expected === null)
    return isRecord(got) || typeof got === 'number' ? undefined : { got, expected };
  if (!isRecord(expected)) return typeof got === typeof expected ? undefined : { got, expected };
  if (!isRecord(got) || Array.isArray(got) !== Array.isArray(expected)) return { got, expected };
  if (Array.isArray(got))
    return 0 in expected
      ? Array.from(got, (item) => firstMisfit(item, expected[0])).find(Boolean)
      : undefined;
  const keys = Object.keys(expected);
  if (!keys.every((key) => key in got)) return { got, expected };
  return keys.map((key) => firstMisfit(got[key], expected[key])).find(Boolean);
}

export function wrongResult({ recording, got, expected, hasThrown }: Inquiry): ReturnType<Check> {
  if (hasThrown) return;
  const { steps } = recording;
  const misfit = firstMisfit(got, expected);
  if (misfit ? misfit.got === undefined : holds(got, (part) => part === undefined)) {
    const last = steps.findLast(
      ({ kind, value }) =>
        kind !== 'turn' && value === undefined && (got === undefined || kind === 'value'),
    );
    const viaCallback = steps.findLast(({ kind }) => kind === 'end');
    const source =
      got !== undefined && Array.isArray(got) && viaCallback && !last ? viaCallback : last;
    return source && birthBehind(source, recording);
  }
  if (!misfit) return;

  // Blame the last line that wrote this value out, or else the one that returned it.
  const gives = ({ kind, value }: Step): boolean =>
    kind === 'value' && showValue(value) === showValue(misfit.got);
  const maker =
    steps.findLast(
      (step) => gives(step) && /^(Object|Array)Expression$|^Literal$/.test(step.node.type),
    ) ??
    steps.findLast((step) => gives(step) && recording.parentOf(step.node)?.type === 'Property') ??
    steps.findLast(gives);
  if (!maker) return;
  const { got: part, expected: wanted } = misfit;
  if (!isRecord(part) || !isRecord(wanted) || Array.isArray(part) || Array.isArray(wanted)) {
    const form = wanted === null ? 'a miss must be `null`' : `${kindOf(wanted)} is needed there`;
    return slipAt(
      maker.node,
      'wrong-result',
      `${recording.quoted(maker.node)} is ${kindOf(part)}, but ${form}.`,
    );
  }

  const missing = Object.keys(wanted).filter((key) => !(key in part));
  const extra = Object.keys(part).filter((key) => !(key in wanted));
  const { node } = maker;
  const stray =
    node.type === 'ObjectExpression' &&
    node.properties.find(
      (it) => it.type === 'Property' && extra.includes(recording.source(it.key)),
    );
  const instead =
    extra.length > 0 ? ` It has ${listed(extra)} instead, and the names must match exactly.` : '';
  return slipAt(stray || node, 'wrong-result', `This result has no ${listed(missing)}.${instead}`);
}
