// The small changes that can be made to one node of a solution's syntax tree.
import ts from 'typescript';

/** Puts `text` in place of `node`. */
export interface Change {
  readonly node: ts.Node;
  readonly text: string;
}

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['/', '+'],
  '/': ['*'],
  '%': ['/'],
  '&': ['|', '&&'],
  '+=': ['-=', '='],
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '??': ['||'],
};

/** Names that are easily taken for one another. */
const FAMILIES: readonly (readonly string[])[] = [
  'x y z',
  'a b c',
  't u v',
  'i j',
  'r g b',
  'M V P',
  'e1 e2',
  'n1 n2',
  'nw ne sw se',
  'width height',
  'left right top bottom',
  'min max',
  'near far',
  'rows columns',
  'row column',
  'origin direction',
  'clientX clientY',
  'touches changedTouches',
  'floor ceil round',
  'some every',
  'add subtract',
  'transformPoint transformDirection',
].map((names) => names.split(' '));

const CAN_BE_FORGOTTEN = ['normalize', 'invert', 'transpose', 'divideByW', 'Math.floor'];

/** How far a boundary is moved. It is larger than any tolerance that right code needs. */
const SLACK = '0.001';

const relativesOf = (name: string): string[] =>
  FAMILIES.filter((family) => family.includes(name)).flatMap((family) =>
    family.filter((other) => other !== name),
  );

/** `isKnown` tells whether a variable of that name exists in the solution. */
export function changesTo(node: ts.Node, isKnown: (name: string) => boolean): Change[] {
  const to = (texts: readonly string[], target: ts.Node = node): Change[] =>
    texts.map((text) => ({ node: target, text }));

  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    const [left, right] = [node.left.getText(), node.right.getText()];
    const slack = /^[<>]=?$/.test(operator) ? [`${right} + ${SLACK}`, `${right} - ${SLACK}`] : [];
    return [
      ...to(OPERATORS[operator] ?? [], node.operatorToken),
      ...to(slack, node.right),
      ...to(operator === '===' && right === '0' ? [`Math.abs(${left}) < ${SLACK}`] : []),
      // Either operand is forgotten.
      ...to(/^([-+*/%]|&&|\|\|)$/.test(operator) ? [left, right] : []),
    ];
  }
  if (ts.isPrefixUnaryExpression(node)) return to([node.operand.getText()]);
  if (ts.isPostfixUnaryExpression(node)) return to([`${node.operand.getText()}--`]);
  if (ts.isNumericLiteral(node)) {
    const value = Number(node.text);
    const others = new Set([value + 1, value - 1, 0].filter((other) => other !== value));
    return to([...others].map((other) => (other < 0 ? `(${String(other)})` : String(other))));
  }
  if (ts.isStringLiteral(node)) return to(relativesOf(node.text).map((name) => `'${name}'`));
  if (node.kind === ts.SyntaxKind.TrueKeyword) return to(['false']);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return to(['true']);
  if (ts.isPropertyAccessExpression(node)) return to(relativesOf(node.name.text), node.name);
  if (ts.isShorthandPropertyAssignment(node)) {
    const { text } = node.name;
    return to(['0', ...relativesOf(text).filter(isKnown)].map((value) => `${text}: ${value}`));
  }
  if (ts.isPropertyAssignment(node) && !ts.isNumericLiteral(node.initializer))
    return to(['0'], node.initializer);
  if (ts.isIdentifier(node) && isRead(node))
    return to(node.text === 'Infinity' ? ['0', '100'] : relativesOf(node.text).filter(isKnown));
  if (ts.isCallExpression(node) && CAN_BE_FORGOTTEN.includes(node.expression.getText()))
    return to(node.arguments.map((argument) => `(${argument.getText()})`));
  if (ts.isIfStatement(node)) return to(['true', 'false'], node.expression);
  return [];
}

/** Not the name of a field, and not a name that is being declared. */
function isRead(identifier: ts.Identifier): boolean {
  return (identifier.parent as ts.NamedDeclaration).name !== identifier;
}
