import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { TONES } from '../../src/figure/model/tones.ts';
import { ALL_LESSONS, LESSONS } from '../support/lessons.ts';

const ANY_TONE = TONES.join('|');
const SHAPE_LINK = new RegExp(
  String.raw`\]\((?:${ANY_TONE}):([\w-]+)\)|\\(?:${ANY_TONE})\[([\w-]+)\]`,
  'g',
);

/** The shapes that a step draws once its prediction is answered, under each of the figure's choices. */
function shapesOf(figure, stepId) {
  const choices = Object.entries(figure.controls ?? {}).flatMap(([name, control]) =>
    Object.keys(control.options ?? {}).map((option) => ({ [name]: option })),
  );
  return [{}, ...choices].flatMap((choice) => {
    const state = { ...openingState(figure, stepId), revealed: true, ...choice };
    const { camera, observer, diagram } = figure.steps[stepId].draw(
      computeFrame(figure, stepId, state),
    );
    return flatten([camera, diagram?.marks ?? observer]).flatMap(
      (mark) => mark.shape?.split(' ') ?? [],
    );
  });
}

test('lessons are found, and no two share a slug', () => {
  const slugs = LESSONS.map(({ slug }) => slug);
  expect(slugs).toContain('screen-to-ndc');
  expect(new Set(slugs).size).toBe(slugs.length);
});

describe.each(LESSONS)('$slug', ({ figure, source }) => {
  const steps = [...source.matchAll(/<Step id="([\w-]+)"(.*?)<\/Step>/gs)].map(([, id, text]) => ({
    id,
    text,
  }));

  test('has at least four steps, the same as its figure and in the same order', () => {
    expect(steps.map(({ id }) => id)).toEqual(Object.keys(figure.steps));
    expect(steps.length).toBeGreaterThanOrEqual(4);
  });

  test('has a readout of its own in most steps, short enough for one line of a phone', () => {
    const own = steps.filter(({ id }) => figure.steps[id].readout);
    expect(steps.length - own.length).toBeLessThanOrEqual(2);
    for (const { id } of own) {
      const rows = Object.entries(figure.steps[id].readout(computeFrame(figure, id)));
      expect(rows.length, id).toBeLessThanOrEqual(3);
      expect(rows.flat().join('').length, `${id}: ${rows}`).toBeLessThanOrEqual(54);
    }
  });

  test('asks for a prediction, shows code, and ends with a recap', () => {
    for (const part of ['<Predict ', '<Listing ', '<Recap>']) expect(source).toContain(part);
  });

  test.each(steps)('every symbol in step $id has a shape to light', ({ id, text }) => {
    const drawn = shapesOf(figure, id);
    const named = [...text.matchAll(SHAPE_LINK)].map(
      ([, inWords, inFormula]) => inWords ?? inFormula,
    );
    expect(named.filter((shape) => !drawn.includes(shape))).toEqual([]);
  });
});

test.each(LESSONS)("$slug shows our final hit beside Raycaster's", ({ figure, source }) => {
  const isUnderFigure = Object.values(figure.steps).some(({ readout }) => !readout);
  expect(isUnderFigure || source.includes('<Compare of="finalHit"')).toBe(true);
});

const ANCHORS = JSON.parse(readFileSync('test/lessons/anchors.json', 'utf8'));
test.each(Object.entries(ANCHORS))('%s keeps the anchors that links may use', (slug, anchors) => {
  const { source } = ALL_LESSONS.find((lesson) => lesson.slug === slug);
  expect(anchors.split(' ').filter((id) => !source.includes(` id="${id}"`))).toEqual([]);
});
