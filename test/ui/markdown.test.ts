import { expect, test } from 'vitest';
import { extractRegion } from '../../src/ui/markdown/region.ts';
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
