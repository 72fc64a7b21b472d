import { expect, test } from 'vitest';
import { readWords } from '../../scripts/words.ts';
import { withWords } from '../../src/exercise/exercise.ts';

const WORDS = `title: 12
task: Return \`x\`.
hints:
  - "Think: why?"
mistakes:
  no-flip:
    name: A name
    why: A reason
    symptom: A symptom
`;
const read = (text) => readWords(text, 'words.yaml');

test('all values are text, however the file was saved', () => {
  expect(read(WORDS)).toMatchObject({ title: '12', task: 'Return `x`.', hints: ['Think: why?'] });
  expect(read(`\uFEFF${WORDS.replaceAll('\n', '\r\n\r\n')}`)).toEqual(read(WORDS));
});

test.each([
  ['A reason', 'See step #3', /cuts off the text after “See step”/],
  ['A reason', 'Note: a colon', /line 8[^]*double quotes/],
  ['"Think: why?"', 'Think: why?', /hints\[0\]/],
  ['`x`', '`x', /backtick is not closed[^]*task/],
  ['symptom:', 'symtom:', /symtom/],
  ['A name', '', /name/],
  ['title: 12', 'title: 12\ntitle: 13', /unique/],
])('changing %s to “%s” names the slip', (right, wrong, message) => {
  expect(() => read(WORDS.replace(right, wrong))).toThrow(message);
});

test('a mistake and its words need each other', () => {
  const { mistakes } = read(WORDS);
  expect(withWords([{ id: 'no-flip' }], mistakes, 'f')).toMatchObject([{ why: 'A reason' }]);
  expect(() => withWords([], mistakes, 'f')).toThrow('"no-flip", which is no mistake');
  expect(() => withWords([{ id: 'new' }], {}, 'f')).toThrow('no words for the mistake "new"');
});
