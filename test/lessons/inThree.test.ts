// The program that closes each lesson does what its text says, and so does the edit that shows its trap.
import { expect, test } from 'vitest';
import { at, click, on } from '#kit/program';
import { LESSONS } from '../support/lessons.ts';
import { played } from '../support/programs.ts';

const CONE = at('the cone', 1.6, 0.75, 1.3);
const CENTRE = on('the centre', 'canvas');

/** The header after these gestures, with each of these pieces of the program replaced. */
async function header(slug, gestures, edits = {}) {
  const edit = (code) =>
    Object.entries(edits).reduce((text, [from, to]) => {
      expect(text).toContain(from);
      return text.replace(from, to);
    }, code);
  return (await played(`${slug}/in-three`, gestures, undefined, edit)).at(-1);
}

test.each(LESSONS)('$slug closes with a program, after its exercises', ({ source }) => {
  expect(source).toMatch(
    /<Exercise [^]*<InThree>[^]*<Program name="in-three"[^]*<\/InThree>\s*<Recap>/,
  );
});

test('screen-to-ndc', async () => {
  expect(await header('screen-to-ndc', [click(CONE)])).toMatch(/picks: cone/);
  expect(await header('screen-to-ndc', [click(CENTRE)])).toMatch(/^NDC \(0.00, 0.00\)/);
  const byWindow = { 'rect.width': 'innerWidth', 'rect.height': 'innerHeight' };
  expect(await header('screen-to-ndc', [click(CENTRE)], byWindow)).toMatch(/^NDC \(-0.04, 0.13\)/);
});
