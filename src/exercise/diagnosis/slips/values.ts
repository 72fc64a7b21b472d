// Slips that show as a value is used.
import type { AnyNode } from 'acorn';
import { showValue } from '../../showValue.ts';
import { isRecord } from '../evidence.ts';
import type { Recording, Step } from '../tracing/Recording.ts';
import { birthAt, birthBehind } from './births.ts';
import { holds, kindOf, methodOf, slipAt, type Check, type Inquiry } from './inquiry.ts';

const ARITHMETIC = /^([-+*/%]|\*\*)=?$/;
const ORDER = /^[<>]=?$/;
const INSTEAD: Readonly<Record<string, string>> = {
  '+': '`add`',
  '-': '`subtract`',
  '*': '`scale`, `dot` or `cross`',
  '/': '`scale`',
};

function operatorOver(node: AnyNode, recording: Recording): string {
  const parent = recording.parentOf(node);
  return parent && 'operator' in parent ? parent.operator : '';
}

/** The name of the helper or `Math` function that takes this as an argument. */
function calledWith(node: AnyNode, { recording, helpers }: Inquiry): string | undefined {
  const call = recording.parentOf(node);
  if (call?.type !== 'CallExpression' || call.callee === node) return undefined;
  const name = recording.source(call.callee);
  return name.startsWith('Math.') || helpers.includes(name) ? name : undefined;
}

/** An `undefined` does no harm until something needs its value. */
const usedUndefined: Check = (step, inquiry) => {
  const { recording, hasThrown } = inquiry;
  const { node, kind, value, time } = step;
  if (kind !== 'value' || !holds(value, (part) => part === undefined)) return;
  const parent = recording.parentOf(node);
  const operator = operatorOver(node, recording);
  if (value !== undefined) {
    // A helper was given an object with a hole in it.
    const hole =
      calledWith(node, inquiry) &&
      recording.steps
        .slice(0, time)
        .findLast((it) => it.kind === 'value' && it.value === undefined);
    return hole ? birthBehind(hole, recording) : undefined;
  }
  const isLast =
    hasThrown &&
    recording.steps
      .slice(time + 1)
      .every((later) => recording.around(later.node).includes(parent ?? node));
  const isIndex = parent?.type === 'MemberExpression' && parent.property === node;
  const isUsed =
    ARITHMETIC.test(operator) ||
    ORDER.test(operator) ||
    /^([&|^]|<<|>>)/.test(operator.replace(/&&|\|\|/, ''));
  return (
    (isUsed || isLast || isIndex || calledWith(node, inquiry) !== undefined) &&
    birthBehind(step, recording)
  );
};

/** In a test, a misspelt field is silently false. A field that may rightly be absent is named in the starter. */
const testedUndefined: Check = (step, { recording, starterCode }) => {
  const { node } = step;
  if (step.value !== undefined || node.type !== 'MemberExpression' || node.computed) return;
  const key = recording.source(node.property);
  const isKnown =
    new RegExp(String.raw`\b${key}\b`).test(starterCode) ||
    new RegExp(String.raw`\b${key}\s*(:|=(?!=))|[{,]\s*${key}\s*[,}]`).test(recording.javaScript);
  return !isKnown && birthAt(step, recording);
};

const wholeVector: Check = ({ kind, node, value }, { recording }) => {
  const operator = operatorOver(node, recording);
  const parent = recording.parentOf(node);
  if (kind !== 'value' || !parent || !(ARITHMETIC.test(operator) || ORDER.test(operator))) return;
  if (value === 'a function')
    return slipAt(
      node,
      'wrong-argument',
      `${recording.quoted(node)} is a function, and ${recording.quoted(parent)} does not call it. Its arguments go in round brackets after it.`,
    );
  if (!isRecord(value)) return;
  const helper = Array.isArray(value)
    ? value.length === 16 && '`multiply` or `transform`'
    : 'z' in value && INSTEAD[operator.charAt(0)];
  const advice = helper
    ? `Use ${helper}, or work on one number at a time.`
    : 'Work on one of its numbers at a time.';
  return slipAt(
    node,
    'vector-arithmetic',
    `In ${recording.quoted(parent)}, ${recording.quoted(node)} is ${kindOf(value)}, but \`${operator}\` works only on numbers. ${advice}`,
  );
};

/** `total += step` reads `total` without telling of it, so only its result shows that it was an object. */
const wholeVectorAssigned: Check = ({ kind, node, value }, { recording }) =>
  kind === 'value' &&
  node.type === 'AssignmentExpression' &&
  ARITHMETIC.test(node.operator) &&
  (Number.isNaN(value) || typeof value === 'string') &&
  isRecord(recording.steps.find(({ name }) => name === recording.source(node.left))?.value) &&
  slipAt(
    node,
    'vector-arithmetic',
    `${recording.quoted(node.left)} is not a number, but \`${node.operator}\` works only on numbers. Use a helper, or work on one number at a time.`,
  );

const wrongForMath: Check = ({ kind, node, value }, inquiry) => {
  const name = kind === 'value' && isRecord(value) ? calledWith(node, inquiry) : undefined;
  if (!name?.startsWith('Math.')) return;
  const advice = Array.isArray(value) ? ' To pass the items of a list, put `...` before it.' : '';
  return slipAt(
    node,
    'wrong-argument',
    `\`${name}\` takes numbers, but ${inquiry.recording.quoted(node)} is ${kindOf(value)}.${advice}`,
  );
};

const calledNumber: Check = ({ kind, node, value }, { recording, helpers }) => {
  const call = recording.parentOf(node);
  if (
    kind !== 'value' ||
    call?.type !== 'CallExpression' ||
    call.callee !== node ||
    typeof value !== 'number'
  )
    return;
  if (helpers.includes(recording.source(node))) return;
  return slipAt(
    call,
    'missing-times',
    `In ${recording.quoted(call)}, a bracket comes straight after a number, and so tries to call it. To multiply, write \`*\` between them.`,
  );
};

const caretForPower: Check = ({ kind, node }, { recording }) =>
  kind === 'value' &&
  node.type === 'BinaryExpression' &&
  node.operator === '^' &&
  /^\(?\s*(-\d|[2-9]|\d\d|0?\.\d|1\s*\/)/.test(recording.source(node.right)) &&
  slipAt(
    node,
    'caret-for-power',
    `In ${recording.quoted(node)}, \`^\` is not a power. It mixes the bits of two whole numbers. For a power, write \`**\`.`,
  );

/** `x - half / half` divides first, and so by itself. */
const missingBrackets: Check = ({ kind, node }, { recording }) => {
  const sum = recording.parentOf(node);
  return (
    kind === 'value' &&
    node.type === 'BinaryExpression' &&
    node.operator === '/' &&
    recording.source(node.left) === recording.source(node.right) &&
    sum?.type === 'BinaryExpression' &&
    slipAt(
      node,
      'missing-brackets',
      `In ${recording.quoted(sum)}, the division comes first, and ${recording.quoted(node)} is just 1. Put brackets around what is to be divided.`,
    )
  );
};

const wrongComparison: Check = ({ kind, node, value }, { recording }) => {
  const parent = recording.parentOf(node);
  if (kind !== 'value' || !parent) return;
  const isOrder = (it: AnyNode): boolean =>
    it.type === 'BinaryExpression' && ORDER.test(it.operator);
  const complain = (message: string, at: AnyNode = parent): ReturnType<Check> =>
    slipAt(node, 'wrong-comparison', `${recording.quoted(at)} ${message}`);
  if (isOrder(node) && isOrder(parent))
    return complain(
      `compares \`${String(value)}\` with a number, because comparisons cannot be chained. Write two of them, and join them with \`&&\`.`,
    );
  const isTest = ('test' in parent && parent.test === node) || parent.type === 'LogicalExpression';
  if (
    isTest &&
    node.type === 'AssignmentExpression' &&
    node.operator === '=' &&
    !/Call|Member/.test(node.right.type)
  )
    return complain('assigns, and does not compare. To compare, write `===`.', node);
  if (!/^[!=]==?$/.test(operatorOver(node, recording))) return;
  if (recording.source(node) === 'NaN')
    return complain('does not work, because NaN is not equal even to itself. Use `Number.isNaN`.');
  if (/^(Object|Array)Expression$/.test(node.type) || /^vec3\(/.test(recording.source(node)))
    return complain(
      'asks whether two objects are the very same one, and a new one never is. Compare their numbers.',
    );
  if (node.type === 'UnaryExpression' && node.operator === '!')
    return complain(
      `compares \`${String(value)}\`, because \`!\` acts before the comparison. Put brackets around what it should negate.`,
    );
  if (
    parent.type === 'BinaryExpression' &&
    parent.left === node &&
    /^[&|]$/.test(operatorOver(parent, recording))
  )
    return complain('is worked out before the `&` or `|` beside it. Put brackets around that.');
  return undefined;
};

const badSort: Check = ({ kind, node, value }, { recording }) => {
  if (
    kind !== 'value' ||
    node.type !== 'CallExpression' ||
    !/^(sort|toSorted)$/.test(methodOf(node) ?? '')
  )
    return;
  if (!Array.isArray(value) || value.length < 2) return;
  const [compare] = node.arguments;
  if (!compare)
    return slipAt(
      node,
      'wrong-argument',
      `${recording.quoted(node)} has no function to compare with, so it sorts the items as text. Give it one that subtracts.`,
    );
  const returned = recording.steps.filter((step) => {
    const parent = recording.parentOf(step.node);
    return (
      step.kind === 'value' &&
      (parent === compare ||
        (parent?.type === 'ReturnStatement' && recording.around(parent).includes(compare)))
    );
  });
  return (
    returned.some((step) => typeof step.value === 'boolean') &&
    slipAt(
      compare,
      'wrong-comparison',
      `${recording.quoted(compare)} gives true or false, but \`sort\` needs a number that is negative, zero or positive. Subtract instead.`,
    )
  );
};

/** Right code may meet a NaN and get over it, so only one that reaches the result counts. */
export function firstNaN({ recording, got }: Inquiry): ReturnType<Check> {
  if (!holds(got, Number.isNaN)) return;
  const born = recording.steps.find(
    ({ kind, value }) => kind === 'value' && holds(value, Number.isNaN),
  );
  if (!born || recording.source(born.node) === 'NaN') return;
  const { node, time } = born;
  const valueOf = (part: AnyNode): Step | undefined => recording.latest(part, time);
  const parts =
    node.type === 'BinaryExpression'
      ? [node.left, node.right]
      : node.type === 'CallExpression'
        ? node.arguments
        : [];
  const known = parts
    .filter((part) => part.type !== 'Literal' && valueOf(part))
    .map((part) => `${recording.quoted(part)} is \`${showValue(valueOf(part)?.value)}\``);
  return slipAt(
    node,
    'not-a-number',
    `${recording.quoted(node)} gives NaN${known.length > 0 ? `, because ${known.join(' and ')}` : ''}. Every sum that uses it is NaN too.`,
  );
}

export const VALUE_CHECKS: readonly Check[] = [
  usedUndefined,
  testedUndefined,
  wholeVector,
  wholeVectorAssigned,
  wrongForMath,
  calledNumber,
  caretForPower,
  missingBrackets,
  wrongComparison,
  badSort,
];
