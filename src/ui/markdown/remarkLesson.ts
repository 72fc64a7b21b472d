// Three things that keep a lesson's source short:
//   $x$ and $$x$$ become <Formula>, which can hold live numbers;
//   [words](view) and [words](view:shape) take a space's colour, and light a shape;
//   every component inside a <Step> is told which step that is.
import type { Link, Nodes, Root } from 'mdast';
import type {} from 'mdast-util-math';
import type { MdxJsxAttribute, MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import { TONES } from '../../figure/model/tones.ts';

export function remarkLesson(): (root: Root) => void {
  return (root) => {
    rewrite(root, undefined);
  };
}

function rewrite(original: Nodes, outerStep: string | undefined): Nodes {
  const node = replacement(original);
  let step = outerStep;
  if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
    if (node.name === 'Step') step = attributeOf(node, 'id');
    else if (step && /^[A-Z]/.test(node.name ?? '')) node.attributes.push(attribute('step', step));
  }
  if ('children' in node) {
    keepPunctuationWithFormulas(node.children);
    Object.assign(node, { children: node.children.map((child) => rewrite(child, step)) });
  }
  return node;
}

/** Otherwise a line could start with the full stop that follows a formula. */
function keepPunctuationWithFormulas(siblings: readonly Nodes[]): void {
  siblings.forEach((node, i) => {
    const next = siblings[i + 1];
    if (node.type !== 'inlineMath' || next?.type !== 'text' || !/^[.,;:?]/.test(next.value)) return;
    node.value += String.raw`\text{${next.value.charAt(0)}}`;
    next.value = next.value.slice(1);
  });
}

function replacement(node: Nodes): Nodes {
  if (node.type === 'link') return tonedWords(node) ?? node;
  if (node.type !== 'math' && node.type !== 'inlineMath') return node;

  const isBlock = node.type === 'math';
  return {
    type: isBlock ? 'mdxJsxFlowElement' : 'mdxJsxTextElement',
    name: 'Formula',
    attributes: [attribute('tex', node.value), ...(isBlock ? [attribute('block', null)] : [])],
    children: [],
  };
}

function tonedWords({ url, children }: Link): MdxJsxTextElement | undefined {
  const [tone, shape] = url.split(':');
  if (!TONES.some((known) => known === tone)) return undefined;
  const attributes = [attribute('class', `term tone-${String(tone)}`)];
  if (shape) attributes.push(attribute('data-shape', shape));
  return { type: 'mdxJsxTextElement', name: 'span', attributes, children };
}

function attribute(name: string, value: string | null): MdxJsxAttribute {
  return { type: 'mdxJsxAttribute', name, value };
}

function attributeOf(
  node: MdxJsxFlowElement | MdxJsxTextElement,
  name: string,
): string | undefined {
  const found = node.attributes.find((item) => 'name' in item && item.name === name);
  return typeof found?.value === 'string' ? found.value : undefined;
}
