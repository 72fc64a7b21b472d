import ts from 'typescript';
import { HELPERS } from '../../src/exercise/runtimes/plain/helperSource.ts';
import { changesTo, type Change } from './changes.ts';

export interface Mutant {
  /** Such as `t >= 0 → t > 0`. It holds no position or layout, so it outlasts reformatting. */
  readonly key: string;
  readonly code: string;
}

export function parse(code: string): ts.SourceFile {
  return ts.createSourceFile('solution.ts', code, ts.ScriptTarget.Latest, true);
}

/** In the order of the source, leaving out types. */
export function nodesIn(node: ts.Node): ts.Node[] {
  if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    return [];
  const nodes = [node];
  node.forEachChild((child) => void nodes.push(...nodesIn(child)));
  return nodes;
}

/** Every version of the code that differs from it by one operator, constant or field. */
export function mutantsOf(code: string): Mutant[] {
  const nodes = nodesIn(parse(code));
  const declared = nodes
    .filter(
      (node) => ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node),
    )
    .map(({ name }) => name.getText());
  const known = new Set([...declared, ...HELPERS.map(({ name }) => name)]);

  const timesSeen = new Map<string, number>();
  return nodes
    .flatMap((node) => changesTo(node, (name) => known.has(name)))
    .map((change) => {
      const { node, text } = change;
      const key = describe(change);
      const count = (timesSeen.get(key) ?? 0) + 1;
      timesSeen.set(key, count);
      return {
        key: count === 1 ? key : `${key} #${String(count)}`,
        code: code.slice(0, node.getStart()) + text + code.slice(node.end),
      };
    });
}

function describe({ node, text }: Change): string {
  const site = ts.findAncestor(node, (found) => isReadableAlone(found, node)) ?? node;
  const { text: source } = node.getSourceFile();
  const [before, after] = [
    source.slice(site.getStart(), node.getStart()),
    source.slice(node.end, site.end),
  ];
  return `${oneLine(site.getText())} → ${oneLine(before + text + after)}`;
}

function isReadableAlone(site: ts.Node, changed: ts.Node): boolean {
  if (ts.isBinaryExpression(site) || ts.isCallExpression(site)) return true;
  if (ts.isObjectLiteralElement(site) || ts.isBindingElement(site)) return true;
  if (ts.isIfStatement(site.parent)) return site.parent.expression === site || site !== changed;
  return ts.isVariableDeclaration(site) || ts.isStatement(site);
}

function oneLine(code: string): string {
  return code
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .replaceAll('"', "'")
    .replace(/\s+/g, ' ')
    .replace(/,? ?(?=[)\]}])| (?=\.\w)|(?<=[([{]) |;$/g, '');
}
