// Well-known forms that were written not quite right, and so can never do what they are meant to.
import type { AnyNode } from 'acorn';
import { methodOf, slipAt, type TextCheck } from './inquiry.ts';

const numberIn = (node: AnyNode): number | undefined =>
  node.type === 'Literal' && typeof node.value === 'number' ? node.value : undefined;

const logicalMask: TextCheck = (node, recording) =>
  node.type === 'LogicalExpression' &&
  node.operator === '&&' &&
  numberIn(node.right) === 255 &&
  slipAt(
    node,
    'wrong-operator',
    `In ${recording.quoted(node)}, \`&&\` asks whether both sides are true, and so gives either 0 or 255. To keep some of a number's bits, write one \`&\`.`,
  );

/** `row + 1 * columns` was meant to be `(row + 1) * columns`. */
const timesOne: TextCheck = (node, recording) =>
  node.type === 'BinaryExpression' &&
  /^[-+]$/.test(node.operator) &&
  /^(Identifier|MemberExpression)$/.test(node.left.type) &&
  node.right.type === 'BinaryExpression' &&
  node.right.operator === '*' &&
  numberIn(node.right.left) === 1 &&
  !recording.source(node).includes('(') &&
  slipAt(
    node,
    'missing-brackets',
    `In ${recording.quoted(node)}, the multiplication comes first, so only the 1 is multiplied. Put brackets around the sum.`,
  );

/** The fixed limit of a `Math.min` or `Math.max`, and what is held to it. */
function limitIn(node: AnyNode): { method: string; limit: number; held: AnyNode } | undefined {
  const method = methodOf(node) ?? '';
  if (node.type !== 'CallExpression' || !/^(min|max)$/.test(method)) return undefined;
  const [limit] = node.arguments.flatMap((each) => numberIn(each) ?? []);
  const held = node.arguments.find((each) => numberIn(each) === undefined);
  return limit === undefined || !held ? undefined : { method, limit, held };
}

const swappedClamp: TextCheck = (node, recording) => {
  const outer = limitIn(node);
  const inner = outer && limitIn(outer.held);
  if (!inner || inner.method === outer.method) return undefined;
  return (
    (outer.method === 'min' ? outer.limit < inner.limit : outer.limit > inner.limit) &&
    slipAt(
      node,
      'wrong-argument',
      `${recording.quoted(node)} is always ${String(outer.limit)}. \`Math.min\` sets the upper limit and \`Math.max\` the lower, so swap the two numbers.`,
    )
  );
};

const sharedObject: TextCheck = (node, recording) => {
  const [pushed] =
    node.type === 'CallExpression' && methodOf(node) === 'push' ? node.arguments : [];
  const loop = pushed && recording.around(node).find(({ type }) => /^(For|While|Do)/.test(type));
  if (!loop || pushed.type !== 'Identifier') return undefined;
  const inLoop = recording.nodes.filter((each) => recording.around(each).includes(loop));
  const changed = inLoop.flatMap((each): AnyNode | [] => {
    if (each.type === 'AssignmentExpression') return each.left;
    if (each.type === 'UpdateExpression') return each.argument;
    return each.type === 'VariableDeclarator' ? each.id : [];
  });
  const isIt = (each: AnyNode): boolean => recording.source(each) === pushed.name;
  return (
    !changed.some(isIt) &&
    changed.some((each) => each.type === 'MemberExpression' && isIt(each.object)) &&
    slipAt(
      node,
      'shared-object',
      `${recording.quoted(node)} adds the very same object at every turn, so each change to it shows all through the list. Add a copy, such as \`{ ...${pushed.name} }\`.`,
    )
  );
};

export const spoiltIdiom: TextCheck = (node, recording) =>
  [logicalMask, timesOne, swappedClamp, sharedObject]
    .map((check) => check(node, recording))
    .find(Boolean);
