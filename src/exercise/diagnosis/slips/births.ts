// Finds where an `undefined` was born.
import type { AnyNode, MemberExpression } from 'acorn';
import { showValue } from '../../showValue.ts';
import { isRecord } from '../evidence.ts';
import { isFunction, namesIn } from '../tracing/instrument.ts';
import { lineOf, type Recording, type Step } from '../tracing/Recording.ts';
import { kindOf, listed, methodOf, slipAt } from './inquiry.ts';
import type { Slip } from './kinds.ts';

function whatItHas(name: string, owner: unknown): string {
  if (Array.isArray(owner))
    return owner.length === 16
      ? `${name} is a flat list of 16 numbers, which \`entry\` reads by row and column`
      : `${name} is a list of ${String(owner.length)}, which has a \`length\` and numbered items`;
  return isRecord(owner)
    ? `${name} has ${listed(Object.keys(owner))}`
    : `${name} is ${kindOf(owner)}, \`${showValue(owner)}\``;
}

function badIndex(
  node: MemberExpression,
  list: readonly unknown[],
  index: unknown,
  recording: Recording,
): Slip {
  const [read, owner] = [recording.quoted(node), recording.quoted(node.object)];
  if (isRecord(index))
    return slipAt(
      node,
      'bad-index',
      `In ${read}, ${recording.quoted(node.property)} is ${kindOf(index)}, and not a number. \`for…of\` gives a list's items, not their places.`,
    );
  const range =
    list.length === 0
      ? `${owner} is empty`
      : `the items of ${owner} are numbered 0 to ${String(list.length - 1)}`;
  const message = `${read} asks for item ${showValue(index)}, but ${range}.`;
  // A loop that runs one turn too many is to blame, rather than the line that reads.
  const loop = recording
    .around(node)
    .find(
      (it) =>
        it.type === 'ForStatement' &&
        namesIn(it.init ?? null).includes(recording.source(node.property)),
    );
  if (loop?.type !== 'ForStatement' || !loop.test || !(Number(index) >= list.length))
    return slipAt(node, 'bad-index', message);
  return slipAt(
    loop,
    'bad-index',
    `${recording.quoted(loop.test)} lets the loop go too far. On line ${String(lineOf(node))}, ${message}`,
  );
}

/** Habits from other libraries. */
function adviceOn({ object, computed }: MemberExpression, key: unknown, owner: unknown): string {
  if (
    computed &&
    typeof owner === 'number' &&
    object.type === 'MemberExpression' &&
    object.computed
  )
    return ' A flat list takes only one index. For a matrix, `entry` reads by row and column.';
  return key === 'length' && kindOf(owner) === 'a vector' && 'z' in (owner as object)
    ? ' To measure a vector, give it to the helper `length`.'
    : '';
}

function missingMember(
  node: MemberExpression,
  time: number,
  recording: Recording,
): Slip | undefined {
  const owner = recording.latest(node.object, time)?.value;
  const key = node.computed
    ? recording.latest(node.property, time)?.value
    : recording.source(node.property);
  if (owner == null || (isRecord(owner) && !isRecord(key) && String(key) in owner))
    return undefined;
  if (Array.isArray(owner) && node.computed) return badIndex(node, owner, key, recording);
  const asked = node.computed
    ? `${recording.quoted(node)} asks for \`${showValue(key)}\`, which`
    : recording.quoted(node);
  const has =
    recording.source(node.object) === 'Math'
      ? 'look at its spelling, and at its capitals'
      : whatItHas(recording.quoted(node.object), owner);
  return slipAt(
    node,
    'missing-field',
    `${asked} does not exist; ${has}.${adviceOn(node, key, owner)}`,
  );
}

function unsetVariable({ node, name = '', time }: Step, recording: Recording): Slip | undefined {
  if (node.type === 'VariableDeclarator' && !node.init)
    return slipAt(
      node,
      'unset-variable',
      `\`${name}\` is declared with no value, and is used before it gets one.`,
    );
  const pattern = node.type === 'VariableDeclarator' ? node.id : node;
  const source =
    node.type === 'VariableDeclarator' && node.init ? recording.latest(node.init, time) : undefined;
  if (
    pattern.type === 'ObjectPattern' ||
    pattern.type === 'ArrayPattern' ||
    pattern.type === 'ForOfStatement'
  ) {
    if (source && source.value === undefined) return undefined;
    const has = source ? `; ${whatItHas(recording.quoted(source.node), source.value)}` : '';
    return slipAt(
      node,
      'missing-field',
      `\`${name}\` is unpacked from something that has no such part${has}.`,
    );
  }

  // A parameter is undefined if the call that came just before left it out.
  const owner = recording.parentOf(node);
  if (!owner || !isFunction(owner)) return undefined;
  const place = owner.params.findIndex((param) => param === node);
  const calls = recording.steps.slice(0, time).map((step) => recording.parentOf(step.node));
  const call = calls.findLast((it) => it?.type === 'CallExpression');
  if (!call)
    return slipAt(
      node,
      'wrong-argument',
      `\`${name}\` is one parameter more than your function is given.`,
    );
  if (call.arguments.length > place || methodOf(call)) return undefined;
  return slipAt(
    call,
    'wrong-argument',
    `${recording.quoted(call)} gives no argument for \`${name}\`.`,
  );
}

export function missingReturn({ node, time }: Step, recording: Recording): Slip {
  if (node.type === 'ReturnStatement')
    return slipAt(
      node,
      'missing-return',
      'This `return` gives nothing back. A value must start on the same line as its `return`, even if that value is `null`.',
    );
  const name = isFunction(node) && node.id ? `\`${node.id.name}\`` : 'this function';
  const isInside = (inner: AnyNode): boolean => recording.around(inner).includes(node);
  const last = recording.steps.slice(0, time).findLast((step) => isInside(step.node))?.node;
  const isArrow = node.type === 'ArrowFunctionExpression';
  const message = `${isArrow ? 'An arrow function with braces needs a `return`. In this case, it' : `In this case, ${name}`} reaches its end without one`;
  // After a test or a loop, the `return` is missing further down.
  const statement =
    last && [last, ...recording.around(last)].find((it) => /Statement|Declaration/.test(it.type));
  const isPlain =
    statement &&
    /^(ExpressionStatement|VariableDeclaration)$/.test(statement.type) &&
    !recording.around(statement).some((it) => /^(For|While)/.test(it.type) && isInside(it));
  const line = isPlain ? lineOf(statement) : (node.loc?.end.line ?? 1);
  return {
    kind: 'missing-return',
    line,
    message: `${isArrow ? message : message.replace(/one$/, 'a `return`')}, and so gives \`undefined\`.`,
  };
}

/** The slip, if `undefined` came into being at this very step. */
export function birthAt(step: Step, recording: Recording): Slip | undefined {
  const { kind, node, time, value } = step;
  if (value !== undefined || kind === 'turn') return undefined;
  if (kind === 'variable') return unsetVariable(step, recording);
  if (kind === 'end') return missingReturn(step, recording);
  if (node.type === 'MemberExpression') return missingMember(node, time, recording);
  if (methodOf(node) === 'forEach' && recording.parentOf(node)?.type !== 'ExpressionStatement')
    return slipAt(
      node,
      'missing-return',
      '`forEach` always gives `undefined`. To make a new list, use `map`.',
    );
  return undefined;
}

/** Follows an `undefined` back, through the variables and calls that passed it on. */
export function birthBehind(step: Step, recording: Recording): Slip | undefined {
  const own = birthAt(step, recording);
  if (own) return own;
  const { node, kind, time } = step;
  const earlier = recording.steps
    .slice(0, time)
    .filter(({ value, kind }) => value === undefined && kind !== 'turn');
  const source =
    kind === 'value' && node.type === 'Identifier'
      ? earlier.findLast(({ name }) => name === node.name)
      : // `find` and its like may rightly find nothing.
        methodOf(node) === undefined
        ? earlier.at(-1)
        : undefined;
  return source && birthBehind(source, recording);
}
