import { expect, test } from 'vitest';
import { extractRegion } from '../../src/ui/markdown/region.ts';
import { remarkTerms } from '../../src/ui/markdown/remarkTerms.ts';
import { typeset } from '../../src/ui/markdown/typeset.ts';

test('a listing is the lines of its region', () => {
  const source = 'a\r\n// #region one\r\nb\r\nc\r\n// #endregion\r\nd';
  expect(extractRegion(source, 'one', 'file.ts')).toBe('b\nc');
});

test('a region that is missing or open is an error', () => {
  expect(() => extractRegion('a', 'one', 'file.ts')).toThrow('file.ts has no region named "one"');
  expect(() => extractRegion('// #region one', 'one', 'file.ts')).toThrow('never ends');
});

test('a live number gets a slot for the eye and one for screen readers; a fixed one gets none', () => {
  const html = typeset(String.raw`\ndc[dot]{\live[1]{a.x}} + \fixed{b}`, false, {
    a: { x: 0.26 },
    b: 7,
  });
  expect(html).toContain('<mn data-slot="a.x" data-digits="1">0.3</mn>');
  expect(html).toContain('<span data-slot="a.x" data-digits="1">0.3</span>');
  expect(html).toContain('<span>7</span>');
  expect(html).toContain('data-shape="dot"');
});

test('a formula that cannot be typeset is an error', () => {
  expect(() => typeset(String.raw`\nonsense`, false, {})).toThrow('Undefined control sequence');
});

test('a term carries its meaning at its first use in each step, but not where it is explained, linked or everyday', () => {
  const entry = (term, stepId, everyday = false) => ({
    term,
    means: term,
    slug: 'one',
    stepId,
    everyday,
  });
  const glossary = [
    entry('area', 'a'),
    entry('signed area', 'a'),
    entry('normalising', 'b'),
    entry('hit', 'b', true),
  ];
  const text = (value) => ({ type: 'text', value });
  const step = (id, ...children) => ({
    type: 'mdxJsxFlowElement',
    name: 'Step',
    attributes: [{ name: 'id', value: id }],
    children: [{ type: 'paragraph', children }],
  });
  const sentence = 'Signed\nareas, a hit, subareas, an area, an area, and a normalised one.';
  const root = {
    children: [
      step('a', text(sentence)),
      step('b', { type: 'link', children: [text('area')] }, text(sentence)),
    ],
  };
  remarkTerms(glossary)(root, { path: '/lessons/1-first/2-one/lesson.mdx' });

  const pieces = root.children.map(({ children: [{ children }] }) => children);
  const wordsOf = (node) => node.value ?? node.children.map(wordsOf).join('');
  expect(pieces.map((all) => all.filter(({ name }) => name === 'Term').map(wordsOf))).toEqual([
    ['normalised'],
    ['Signed\nareas', 'area'],
  ]);
  expect(pieces[0].map(wordsOf).join('')).toBe(sentence);
});
