// Slips in what a statement does, or in where it stands.
import type { AnyNode } from 'acorn';
import { isRecord } from '../evidence.ts';
import { isFunction, namesIn } from '../tracing/instrument.ts';
import { lineOf, type Recording } from '../tracing/Recording.ts';
import { holds, methodOf, slipAt, type Check, type Inquiry } from './inquiry.ts';

const PURE_METHODS =
  /^(slice|filter|concat|toSorted|toReversed|flat|at|find|some|every|includes|with)$/;
const CHANGES = /(?<![=!<>])=(?![=>])|\+\+|--|\.(push|sort|splice|unshift|pop|shift|add|set|log)\b/;

const isLoop = (node: AnyNode): boolean => /^(For\w*|\w*While)Statement$/.test(node.type);

/** Whether working this out changes nothing. */
function isPure(node: AnyNode, { recording, helpers }: Inquiry): boolean {
  if (/^(Identifier|Literal|(Binary|Member|Object|Array|Unary)Expression)$/.test(node.type))
    return !/^(void|delete)/.test(recording.source(node));
  if (node.type === 'ConditionalExpression')
    return !/[=(]/.test(recording.source(node.consequent) + recording.source(node.alternate));
  if (node.type !== 'CallExpression') return false;
  const name = recording.source(node.callee);
  const method = methodOf(node);
  if (method)
    return (
      name.startsWith('Math.') ||
      ((PURE_METHODS.test(method) || method === 'map') &&
        !node.arguments.some(
          (it) =>
            CHANGES.test(recording.source(it)) || (method === 'map' && it.type === 'Identifier'),
        ))
    );
  // A function of the student's own may have a helper's name, and may well change its argument.
  const own = recording.nodes.find(
    (it) =>
      (it.type === 'FunctionDeclaration' || it.type === 'VariableDeclarator') &&
      it.id &&
      recording.source(it.id) === name,
  );
  if (!own) return helpers.includes(name);
  return !CHANGES.test(recording.source(own).replace(/^[^(]*|\b(const|let)\s+\w+\s*=/g, ''));
}

const droppedResult: Check = ({ kind, node, value }, inquiry) => {
  const { recording } = inquiry;
  const statement = recording.parentOf(node);
  if (
    kind !== 'value' ||
    statement?.type !== 'ExpressionStatement' ||
    value === undefined ||
    !isPure(node, inquiry)
  )
    return;
  const text = recording.quoted(node);
  if (node.type === 'BinaryExpression' && /^===?$/.test(node.operator))
    return slipAt(
      node,
      'dropped-result',
      `${text} only compares, and nothing uses the answer. To assign, write one \`=\`.`,
    );
  const block = recording.parentOf(statement);
  const isLast = block?.type !== 'BlockStatement' || block.body.at(-1) === statement;
  if (isLast && (node.type !== 'CallExpression' || isFunction(recording.parentOf(block) ?? node)))
    return slipAt(
      node,
      'missing-return',
      `${text} is worked out, and then thrown away. If it is the answer, it needs a \`return\` before it.`,
    );
  return slipAt(
    node,
    'dropped-result',
    `${text} makes a new value, and changes nothing that it is given. Its result is thrown away, so assign it to a variable${methodOf(node) === 'concat' ? ', or use `push`, which does change the list' : ''}.`,
  );
};

/** The keys are text. That does no harm while they are used only to look items up. */
const forIn: Check = ({ kind, node, name, time }, { recording, got }) => {
  if (
    kind !== 'variable' ||
    node.type !== 'ForInStatement' ||
    !Array.isArray(recording.latest(node.right, time)?.value)
  )
    return;
  const isMisused = recording.steps.some((use) => {
    if (use.node.type !== 'Identifier' || use.node.name !== name || typeof use.value !== 'string')
      return false;
    const parent = recording.parentOf(use.node);
    if (parent?.type === 'MemberExpression')
      return (
        parent.object === use.node ||
        !Array.isArray(recording.latest(parent.object, use.time)?.value)
      );
    if (parent && 'operator' in parent) return /^(\+=?|[!=]==)$/.test(parent.operator);
    return (
      !/^(Number|parseInt)\(/.test(parent ? recording.source(parent) : '') &&
      (parent?.type !== 'Property' || holds(got, (part) => typeof part === 'string'))
    );
  });
  return (
    (isMisused ||
      name === undefined ||
      node.left.type !== 'VariableDeclaration' ||
      node.left.declarations[0]?.id.type !== 'Identifier') &&
    slipAt(
      node,
      'for-in',
      `\`for…in\` gives the places of ${recording.quoted(node.right)} as text, "0", "1" and so on, and not its items. For the items, use \`for…of\`. For their numbers, count with an ordinary \`for\`.`,
    )
  );
};

const returnInForEach: Check = ({ kind, node, value }, { recording }) => {
  const statement = recording.parentOf(node);
  if (kind !== 'value' || statement?.type !== 'ReturnStatement' || value === undefined) return;
  const callback = recording.around(statement).find(isFunction);
  return (
    methodOf(recording.parentOf(callback)) === 'forEach' &&
    (isRecord(value) || typeof value === 'number') &&
    node.type !== 'CallExpression' &&
    slipAt(
      statement,
      'misplaced-statement',
      'This `return` leaves only the small function that `forEach` calls, and `forEach` ignores its value. Use `for…of`, so that it leaves your own function.',
    )
  );
};

/** A callback that returns nothing keeps nothing, and sorts nothing. */
const silentCallback: Check = ({ kind, node }, { recording }) => {
  const method =
    kind === 'end' && isFunction(node) ? methodOf(recording.parentOf(node)) : undefined;
  return (
    /^(filter|find|findIndex|some|every|sort|toSorted)$/.test(method ?? '') &&
    !/\breturn\b/.test(recording.source(node)) &&
    slipAt(
      node,
      'missing-return',
      `The function that you give to \`${String(method)}\` has braces but no \`return\`, so its answer is always \`undefined\`.`,
    )
  );
};

export const STATEMENT_CHECKS: readonly Check[] = [
  ({ kind, node }, { recording }) =>
    kind === 'variable' && hidingVariable(recording.parentOf(node) ?? node, recording),
  droppedResult,
  forIn,
  returnInForEach,
  silentCallback,
];

/** Slips that can be seen in the text alone. */
export function misplaced(node: AnyNode, recording: Recording): ReturnType<Check> {
  const complain = (at: AnyNode, message: string): ReturnType<Check> =>
    slipAt(at, 'misplaced-statement', message);
  const body =
    node.type === 'IfStatement'
      ? node.consequent
      : isLoop(node) && 'body' in node
        ? (node.body as AnyNode)
        : undefined;
  if (body?.type === 'EmptyStatement' && node.type !== 'WhileStatement')
    return complain(
      body,
      'The semicolon straight after the bracket ends this statement, so what follows is not inside it.',
    );

  if (
    body &&
    isLoop(node) &&
    body.type === 'BlockStatement' &&
    !/\bcontinue\b/.test(recording.source(body))
  ) {
    const leaves = (it: AnyNode | null | undefined): AnyNode | undefined =>
      it?.type === 'ReturnStatement'
        ? it
        : it?.type === 'BlockStatement'
          ? leaves(it.body.at(-1))
          : it?.type === 'IfStatement' && leaves(it.consequent)
            ? leaves(it.alternate)
            : undefined;
    const exit = leaves(body);
    if (exit)
      return complain(
        exit,
        'This `return` is inside the loop, so the loop never gets past its first turn.',
      );
  }

  const block = recording.parentOf(node);
  const next =
    block?.type === 'BlockStatement'
      ? block.body[block.body.findIndex((it) => it === node) + 1]
      : undefined;
  if (
    body &&
    next &&
    body.type !== 'BlockStatement' &&
    lineOf(body) > lineOf(node) &&
    next.loc?.start.column === body.loc?.start.column &&
    next.loc?.start.column !== node.loc?.start.column
  )
    return complain(
      next,
      `This line is indented as if it belonged to line ${String(lineOf(node))}, but without braces only one statement does.`,
    );

  if (
    node.type === 'AssignmentExpression' &&
    /^=[-+] /.test(recording.javaScript.slice(node.left.end).trimStart())
  )
    return slipAt(
      node,
      'wrong-comparison',
      `${recording.quoted(node)} replaces the value. To add or subtract, the sign goes before the \`=\`.`,
    );

  return undefined;
}

/** An inner `let` that hides an outer one, and is never read. */
function hidingVariable(node: AnyNode, recording: Recording): ReturnType<Check> {
  const block = recording.parentOf(node);
  if (node.type !== 'VariableDeclaration' || block?.type !== 'BlockStatement') return undefined;
  const outerNames = recording
    .around(block)
    .flatMap((it) =>
      it.type === 'BlockStatement'
        ? it.body.flatMap((each) =>
            each.type === 'VariableDeclaration' && each.kind !== 'const' ? namesIn(each) : [],
          )
        : [],
    );
  const hiding = namesIn(node).find(
    (name) =>
      outerNames.includes(name) &&
      !new RegExp(String.raw`\b${name}\b`).test(recording.javaScript.slice(node.end, block.end)),
  );
  return (
    hiding !== undefined &&
    slipAt(
      node,
      'misplaced-statement',
      `\`${node.kind}\` makes a new \`${hiding}\`, which lasts only to the end of these braces. The outer one is not changed, so leave \`${node.kind}\` out.`,
    )
  );
}

/** A counted loop that reads every item of a list but the first, or but the last. */
export function skippedItem(node: AnyNode, recording: Recording): ReturnType<Check> {
  if (node.type !== 'ForStatement' || !node.init || !node.test) return;
  const [counter = ''] = namesIn(node.init);
  const [, list = '', isShort] =
    /<\s*([\w.]+)\.length(\s*-\s*1)?$/.exec(recording.source(node.test)) ?? [];
  const reads = recording.nodes.filter(
    (it) => it.type === 'MemberExpression' && it.computed && recording.source(it.object) === list,
  );
  if (
    reads.length === 0 ||
    !reads.every(
      (it) => it.type === 'MemberExpression' && recording.source(it.property) === counter,
    )
  )
    return;
  if (/=\s*1$/.test(recording.source(node.init)))
    return slipAt(
      node,
      'skipped-item',
      `${recording.quoted(node.init)} skips the first item of \`${list}\`, which is number 0.`,
    );
  return (
    isShort !== undefined &&
    slipAt(
      node,
      'skipped-item',
      `${recording.quoted(node.test)} stops before the last item of \`${list}\`.`,
    )
  );
}

/** The outermost loop that was still turning when the recording was cut off. */
export function endlessLoop({ steps }: Recording): ReturnType<Check> {
  const turning = steps
    .slice(steps.length / 2)
    .filter(({ kind }) => kind === 'turn')
    .map(({ node }) => node);
  const [loop] = turning.sort((first, second) => first.start - second.start);
  return (
    loop &&
    slipAt(
      loop,
      'endless-loop',
      'In this case, the loop that starts here never ends. Follow it turn by turn, and see which value stops changing.',
    )
  );
}
