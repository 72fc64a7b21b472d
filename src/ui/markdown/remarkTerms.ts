// A reader may arrive at any step by a link. So the first use of a term in each step carries its meaning.
import type { Nodes, PhrasingContent, Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import { readGlossary, slugOf, type Term } from './glossary.ts';

const SECTIONS = ['Step', 'InThree'];
/** A link has a use for the tap already, and bold type is where a term is explained. */
const LEFT_ALONE = ['link', 'strong', 'heading', 'table'];

/** `normalising` also finds `normalise` and `normalised`, and `normal` finds `normals`. */
function patternFor(name: string): string {
  const words = name.replace(/[^\p{L}\p{N} ]/gu, String.raw`\$&`).replaceAll(' ', String.raw`\s+`);
  return /ising$/.test(words) ? words.replace(/ing$/, '(?:e[sd]?|ing)') : `${words}s?`;
}

export function remarkTerms(
  glossary: readonly Term[] = readGlossary(),
): (root: Root, file: { path: string }) => void {
  // The longest name first, so that “signed area” is not taken for a shorter term inside it.
  const names = glossary
    .flatMap((term) => term.term.split(', ').map((name) => ({ term, name })))
    .sort((first, second) => second.name.length - first.name.length);
  const anyName = new RegExp(
    String.raw`(?<![\w-])(?:${names.map(({ name }) => `(${patternFor(name)})`).join('|')})(?![\w-])`,
    'gi',
  );

  function explained(text: string, done: Set<Term>): PhrasingContent[] {
    const pieces: PhrasingContent[] = [];
    let end = 0;
    for (const match of text.matchAll(anyName)) {
      const { term } = names[match.slice(1).findIndex(Boolean)] ?? {};
      if (!term || term.everyday || done.has(term)) continue;
      done.add(term);
      const props = { means: term.means, place: `${term.slug}#${term.stepId}` };
      pieces.push(
        { type: 'text', value: text.slice(end, match.index) },
        {
          type: 'mdxJsxTextElement',
          name: 'Term',
          attributes: Object.entries(props).map(([name, value]) => ({
            type: 'mdxJsxAttribute',
            name,
            value,
          })),
          children: [{ type: 'text', value: match[0] }],
        },
      );
      end = match.index + match[0].length;
    }
    return [...pieces, { type: 'text', value: text.slice(end) }];
  }

  function explainIn(node: Nodes, done: Set<Term>): void {
    if (!('children' in node) || LEFT_ALONE.includes(node.type)) return;
    const children = node.children.flatMap((child): Nodes[] => {
      if (child.type === 'text') return explained(child.value, done);
      explainIn(child, done);
      return [child];
    });
    Object.assign(node, { children });
  }

  return (root, { path }) => {
    const sections = root.children.filter(
      (node): node is MdxJsxFlowElement =>
        node.type === 'mdxJsxFlowElement' && SECTIONS.includes(node.name ?? ''),
    );
    for (const section of sections) {
      const id = section.attributes.find((each) => 'name' in each && each.name === 'id')?.value;
      explainIn(
        section,
        new Set(glossary.filter(({ slug, stepId }) => slug === slugOf(path) && stepId === id)),
      );
    }
  };
}
