// Rewrites a student's code so that it tells of every value that it works out. It then does the same as before.
import {
  parse,
  type AnyNode,
  type Function as FunctionNode,
  type Pattern,
  type Program,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';

/** A place that tells of a value. */
export interface Site {
  /** An expression's value, a variable's new one, a loop's next turn, or the end of a function that has not returned. */
  readonly kind: 'value' | 'variable' | 'turn' | 'end';
  readonly node: AnyNode;
  /** The variable's name. */
  readonly name?: string;
}

export interface Instrumented {
  /** The code without its types. Each line has kept its number. */
  readonly javaScript: string;
  readonly program: Program;
  readonly parents: ReadonlyMap<AnyNode, AnyNode>;
  readonly sites: readonly Site[];
  /** It calls `$tell(site, value)`, which returns the value. */
  readonly code: string;
}

const TOLD =
  /^(Identifier|Literal|(Array|Assignment|Binary|Call|Chain|Conditional|Logical|Member|New|Object|Unary)Expression)$/;

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes('Function');
}

export function namesIn(pattern: Pattern | AnyNode | null): string[] {
  if (pattern?.type === 'Identifier') return [pattern.name];
  if (pattern?.type === 'AssignmentPattern') return namesIn(pattern.left);
  if (pattern?.type === 'RestElement') return namesIn(pattern.argument);
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(namesIn);
  if (pattern?.type === 'ObjectPattern')
    return pattern.properties.flatMap((it) => namesIn(it.type === 'Property' ? it.value : it));
  if (pattern?.type === 'VariableDeclaration')
    return pattern.declarations.flatMap(({ id }) => namesIn(id));
  return [];
}

/** The variables that a statement such as `hit.t = 1`, `i++` or `hits.push(hit)` may change. */
function changedBy(node: AnyNode): string[] {
  if (node.type === 'AssignmentExpression') return changedBy(node.left);
  if (node.type === 'UpdateExpression') return changedBy(node.argument);
  if (node.type === 'MemberExpression') return changedBy(node.object);
  const isChanging = (callee: AnyNode): boolean =>
    callee.type === 'MemberExpression' &&
    callee.property.type === 'Identifier' &&
    /^(push|pop|shift|unshift|sort|reverse|splice)$/.test(callee.property.name);
  if (node.type === 'CallExpression') return isChanging(node.callee) ? changedBy(node.callee) : [];
  return namesIn(node);
}

/** False where a call around it would change the meaning: what is assigned to, a method, or a link in a `?.` chain. */
function isPlainValue(
  node: AnyNode,
  parent: AnyNode,
  parents: ReadonlyMap<AnyNode, AnyNode>,
): boolean {
  if (!TOLD.test(node.type)) return false;
  for (
    let link = node, next: AnyNode | undefined = parent;
    next;
    link = next, next = parents.get(next)
  ) {
    if (next.type === 'ChainExpression')
      return node.type === 'Identifier' && parent.type === 'MemberExpression';
    if (!(
      (next.type === 'MemberExpression' && next.object === link) ||
      (next.type === 'CallExpression' && next.callee === link)
    ))
      break;
  }
  if ('callee' in parent && parent.callee === node)
    return node.type !== 'MemberExpression' && parent.type === 'CallExpression';
  if (parent.type === 'UnaryExpression')
    return parent.operator !== 'typeof' && parent.operator !== 'delete';
  if (parent.type === 'AssignmentPattern') return parent.right === node;
  if (parent.type === 'ExpressionStatement') return !('directive' in parent && parent.directive);
  const isAssignedTo =
    /^(AssignmentExpression|For(In|Of)Statement)$/.test(parent.type) &&
    'left' in parent &&
    parent.left === node;
  return (
    !isAssignedTo &&
    !/^(UpdateExpression|\w+Pattern|RestElement|TaggedTemplateExpression|Import.*)$/.test(
      parent.type,
    )
  );
}

/** Throws if the code cannot be read. */
export function instrument(javaScript: string): Instrumented {
  const program = parse(javaScript, {
    ecmaVersion: 'latest',
    sourceType: 'module',
    locations: true,
  });
  const parents = new Map<AnyNode, AnyNode>();
  // Each node comes after those inside it, so what is put around it goes around theirs. The walk gives a name
  // that is being declared a type of its own.
  const nodes: AnyNode[] = [];
  fullAncestor(program, (node, _, ancestors, type) => {
    const parent = ancestors.findLast((it) => it !== node);
    if (parent) parents.set(node, parent);
    if (type !== 'VariablePattern') nodes.push(node);
  });

  const text = new MagicString(javaScript);
  const sites: Site[] = [];
  const tell = (site: Site): string => ` $tell(${String(sites.push(site) - 1)}, `;
  const wrap = ({ start, end }: AnyNode, before: string, after: string): void => {
    text.prependRight(start, before).appendLeft(end, after);
  };
  const tellVariables = (node: AnyNode, names: readonly string[]): string[] =>
    names.map((name) => `${tell({ kind: 'variable', node, name })}${name}, true)`);

  for (const node of new Set(nodes)) {
    const parent = parents.get(node);
    if (!parent) continue;
    if (isPlainValue(node, parent, parents)) {
      const label =
        parent.type === 'Property' && parent.shorthand
          ? `${javaScript.slice(node.start, node.end)}:`
          : '';
      wrap(node, `${label}${tell({ kind: 'value', node })}(`, '))');
    } else if (node.type === 'ExpressionStatement' && changedBy(node.expression).length > 0) {
      wrap(node, '{', `;${tellVariables(node, changedBy(node.expression)).join()}}`);
    } else if (
      node.type === 'VariableDeclaration' &&
      /^(BlockStatement|Program|SwitchCase)$/.test(parent.type)
    ) {
      wrap(
        node,
        '',
        `;${node.declarations.flatMap((it) => tellVariables(it, namesIn(it.id))).join()};`,
      );
    } else if (node.type === 'ReturnStatement' && !node.argument) {
      wrap(node, `{${tell({ kind: 'end', node })});`, '}');
    } else if (/^(For\w*|\w*While)Statement$/.test(node.type) && 'body' in node) {
      const names = namesIn(
        'left' in node
          ? node.left
          : 'init' in node
            ? ((node.init as AnyNode | undefined) ?? null)
            : null,
      );
      wrap(
        node.body as AnyNode,
        `{${[`${tell({ kind: 'turn', node })})`, ...tellVariables(node, names)].join()};`,
        '}',
      );
    } else if (isFunction(node)) {
      const { body } = node;
      const opening = node.params.flatMap((param) => tellVariables(param, namesIn(param)));
      if (body.type !== 'BlockStatement')
        wrap(body, `(${opening.map((it) => `${it},`).join('')}`, ')');
      else
        text
          .appendLeft(body.start + 1, `${opening.join()};`)
          .prependRight(body.end - 1, `;${tell({ kind: 'end', node })});`);
    }
  }
  return { javaScript, program, parents, sites, code: text.toString() };
}
