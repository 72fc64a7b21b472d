import type { AnyNode } from 'acorn';
import { isRecord } from '../evidence.ts';
import { lineOf, type Recording, type Step } from '../tracing/Recording.ts';
import type { Slip } from './kinds.ts';

/** One failing case, and what the code did in it. */
export interface Inquiry {
  readonly recording: Recording;
  readonly got: unknown;
  readonly expected: unknown;
  readonly hasThrown: boolean;
  /** The names of the functions that the code is given, which change none of their arguments. */
  readonly helpers: readonly string[];
  /** It names every field that the arguments may have. */
  readonly starterCode: string;
}

/** Looks at one step, and gives the slip that shows there. */
export type Check = (step: Step, inquiry: Inquiry) => Slip | undefined | false;

/** Looks at one part of the code's text, whether or not it ran. */
export type TextCheck = (node: AnyNode, recording: Recording) => ReturnType<Check>;

export function slipAt(node: AnyNode, kind: Slip['kind'], message: string): Slip {
  return { kind, line: lineOf(node), message };
}

export function listed(names: readonly string[]): string {
  const quoted = names.map((name) => `\`${name}\``);
  return [quoted.slice(0, -1).join(', '), quoted.at(-1)].filter(Boolean).join(' and ');
}

export function kindOf(value: unknown): string {
  if (Array.isArray(value)) return value.length === 16 ? 'a matrix' : 'a list';
  if (isRecord(value)) return 'x' in value ? 'a vector' : 'an object';
  if (value === 'a function') return value;
  return typeof value === 'string'
    ? 'text'
    : value == null
      ? `\`${String(value)}\``
      : `a ${typeof value}`;
}

/** The name of the method that this calls, if it calls one. */
export function methodOf(node: AnyNode | undefined): string | undefined {
  if (node?.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const { property, computed } = node.callee;
  return !computed && property.type === 'Identifier' ? property.name : undefined;
}

export function holds(value: unknown, test: (part: unknown) => boolean): boolean {
  return isRecord(value) ? Object.values(value).some((part) => holds(part, test)) : test(value);
}
