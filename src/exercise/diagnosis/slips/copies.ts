// A line for y is often a copy of the line for x, in which one name was left unchanged.
import type { AnyNode } from 'acorn';
import type { Recording } from '../tracing/Recording.ts';
import { slipAt, type Check } from './inquiry.ts';

/** Words that belong to one axis, each with its partners on the next. */
const PARTNERS: Readonly<Record<string, readonly string[]>> = {
  x: ['y', 'z'],
  width: ['height'],
  left: ['top'],
  columns: ['rows'],
};

const wordsIn = (text: string): string[] =>
  text.match(/[A-Za-z][a-z]*/g)?.map((word) => word.toLowerCase()) ?? [];

/** The expressions that stand side by side in this node, each with what it is called there. */
function siblingsIn(node: AnyNode): AnyNode[] {
  if (node.type === 'ObjectExpression') return node.properties;
  if (node.type === 'BlockStatement') return node.body;
  return node.type === 'CallExpression' &&
    node.callee.type === 'Identifier' &&
    node.callee.name === 'vec3'
    ? node.arguments
    : [];
}

export function copiedLine(node: AnyNode, recording: Recording): ReturnType<Check> {
  const siblings = siblingsIn(node).filter((it) => !/^(For|While|Function|Return)/.test(it.type));
  // Two tests of x are often followed by the same two of y.
  const pairs = siblings.flatMap((copy, i) =>
    siblings.slice(Math.max(0, i - 2), i).map((original) => ({ original, copy })),
  );
  for (const { original, copy } of pairs) {
    const [before, after] = [wordsIn(recording.source(original)), wordsIn(recording.source(copy))];
    if (before.length !== after.length) continue;

    // The two must differ only in their axis, and one word of the first axis must have stayed behind.
    const isAxisChange = (word: string, place: number): boolean =>
      PARTNERS[word]?.includes(after[place] ?? '') ?? false;
    const changes = before.filter((word, place) => word !== after[place]);
    const stayed = before.filter((word, place) => word === after[place] && word in PARTNERS);
    const [word] = stayed;
    if (word === undefined || stayed.length > 1 || !before.some(isAxisChange)) continue;
    if (changes.length - before.filter(isAxisChange).length > 1) continue;
    // `xAxis.x, xAxis.y` rightly becomes `yAxis.x, yAxis.y`: both lines list a whole vector.
    const hasStayed = (name: string): boolean =>
      before.some((each, place) => each === name && after[place] === name);
    if (PARTNERS[word]?.some(hasStayed)) continue;
    // An aspect ratio, or a row of a grid, rightly has both.
    if (word !== 'x' && (PARTNERS[word] ?? []).some((partner) => after.includes(partner))) continue;
    if (/%/.test(recording.source(original)) !== /%/.test(recording.source(copy))) continue;
    const inside =
      copy.type === 'IfStatement' && !wordsIn(recording.source(copy.test)).includes(word)
        ? copy.consequent
        : copy;
    return slipAt(
      inside.type === 'BlockStatement' ? (inside.body[0] ?? inside) : inside,
      'copied-line',
      `${recording.quoted(copy)} is like one before it, but for the next axis. One \`${word}\` has probably been left unchanged.`,
    );
  }
  return undefined;
}
