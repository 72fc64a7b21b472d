// Works out which space a value is in, by following it back to the function's arguments.
// Where the code mixes two spaces, or builds a vector from numbers, it says nothing.
import ts from 'typescript';
import type { Space } from '../../figure/model/tones.ts';
import type { Description, Setting } from './setting.ts';
import { placingOfName, THREES_FIELDS, THREES_METHODS, type Placing } from './spaceNames.ts';

const WORDS: Record<Space, string> = {
  screen: 'screen pixels',
  ndc: 'NDC',
  clip: 'clip space',
  view: 'view space',
  world: 'world space',
  object: 'object space',
};
const KEEPS_SPACE = /^(add|subtract|scale|cross|normalize|pointAt)$/;

/** NDC is clip space with a w of 1. */
const meet = (first: Placing, second: Placing): boolean =>
  first === second || [first, second].every((space) => space === 'ndc' || space === 'clip');

function afterHelper(name: string, [first, second]: (Placing | undefined)[]): Placing | undefined {
  if (KEEPS_SPACE.test(name))
    return first && second && first !== second ? undefined : (first ?? second);
  if (name === 'divideByW') return first === 'clip' ? 'ndc' : first;
  if (typeof first !== 'object') return undefined;
  if (name === 'invert' || name === 'transpose') return { from: first.to, to: first.from };
  if (name === 'multiply')
    return typeof second === 'object' && meet(first.from, second.to)
      ? { from: second.from, to: first.to }
      : undefined;
  if (!name.startsWith('transform') || (second && !meet(first.from, second))) return undefined;
  return name === 'transformPoint' && first.to === 'clip' ? 'ndc' : first.to;
}

export function describeSpace(
  name: ts.Node,
  checker: ts.TypeChecker,
  setting: Setting,
): Description['space'] {
  const typeOf = (node: ts.Node): ts.Type => checker.getTypeAtLocation(node).getNonNullableType();
  const isMatrix = (node: ts.Node): boolean =>
    /^Mat(rix)?4$/.test(checker.typeToString(typeOf(node)));

  const known = new Map<ts.Node, Placing | undefined>();

  /** Follows each name once. One that is defined by itself finds nothing the second time round. */
  function ofName(declared: ts.Node): Placing | undefined {
    if (!known.has(declared)) known.set(declared, undefined).set(declared, ofDeclaration(declared));
    return known.get(declared);
  }

  function ofDeclaration(declared: ts.Node): Placing | undefined {
    if (ts.isParameter(declared)) {
      const { parent } = declared;
      const owner = ts.isFunctionDeclaration(parent) ? parent : parent.parent;
      const ownerName = ts.getNameOfDeclaration(owner as ts.Declaration)?.getText();
      if (setting.runtime !== 'plain' || ownerName !== setting.functionName) return undefined;
      const given = setting.parameters[parent.parameters.indexOf(declared)] ?? '';
      return placingOfName(given, isMatrix(declared)) ?? setting.space;
    }
    if (ts.isBindingElement(declared)) return ofDeclaration(declared.parent.parent);
    if (!ts.isVariableDeclaration(declared)) return undefined;
    const loop = declared.parent.parent;
    const source = ts.isForOfStatement(loop) ? loop.expression : declared.initializer;
    return source && of(source);
  }

  function ofField({ name, expression }: ts.PropertyAccessExpression): Placing | undefined {
    const owner = checker.getSymbolAtLocation(name)?.declarations?.[0]?.parent;
    const ownerName = owner && ts.getNameOfDeclaration(owner as ts.Declaration)?.getText();
    const own =
      setting.runtime === 'three'
        ? THREES_FIELDS[`${ownerName ?? ''}.${name.text}`]
        : placingOfName(name.text, isMatrix(name));
    return own ?? of(expression);
  }

  function of(node: ts.Node): Placing | undefined {
    if (ts.isIdentifier(node)) {
      const declared = checker.getSymbolAtLocation(node)?.valueDeclaration;
      return declared && ofName(declared);
    }
    if (ts.isPropertyAccessExpression(node)) return ofField(node);
    if (ts.isObjectLiteralExpression(node))
      return node.properties.filter(ts.isSpreadAssignment).map(of)[0];
    if (ts.isCallExpression(node)) {
      const callee = node.expression;
      if (ts.isIdentifier(callee)) return afterHelper(callee.text, node.arguments.map(of));
      if (!ts.isPropertyAccessExpression(callee)) return undefined;
      const method = callee.name.text;
      if (method === 'clone') return of(callee.expression);
      return Object.hasOwn(THREES_METHODS, method) ? THREES_METHODS[method] : undefined;
    }
    const isSeeThrough =
      ts.isParenthesizedExpression(node) ||
      ts.isNonNullExpression(node) ||
      ts.isElementAccessExpression(node) ||
      ts.isSpreadAssignment(node);
    return isSeeThrough ? of(node.expression) : undefined;
  }

  if (!ts.isIdentifier(name)) return undefined;
  const { parent } = name;
  const placing = of(ts.isPropertyAccessExpression(parent) && parent.name === name ? parent : name);
  if (typeof placing === 'object')
    return isMatrix(name)
      ? { words: `From ${WORDS[placing.from]} to ${WORDS[placing.to]}`, tone: placing.to }
      : undefined;
  // A radius or a count is in no space, though it came with something that is.
  const isPlaced =
    /^([xyz]|client[XY])$/.test(name.text) ||
    ['x', 'origin'].some((field) => typeOf(name).getProperty(field));
  return placing && isPlaced ? { words: `In ${WORDS[placing]}`, tone: placing } : undefined;
}
