import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openingState } from '../../src/figure/model/figure.ts';
import { fragmentOf, readState } from '../../src/ui/figure/share/stateLink.ts';
import { FIGURE_PAGES } from '../support/lessons.ts';

const figureOf = (slug) => FIGURE_PAGES.find((page) => page.slug === slug).figure;
const read = (figure, fragment) => readState(figure, ...fragment.slice(1).split('~'));

/** Every control at its far end. */
function withControlsMoved({ controls = {} }, state) {
  return Object.entries(controls).reduce((next, [name, control]) => {
    if (control.kind === 'motion') return { ...next, ...control.move({ x: 9, y: 4 }, next) };
    const value = {
      slider: control.max,
      toggle: true,
      choice: Object.keys(control.options ?? {}).at(-1),
    }[control.kind];
    return { ...next, ...(control.write?.(value, next) ?? { [name]: value }) };
  }, state);
}

test.each(FIGURE_PAGES)('$slug: a link restores each step', async ({ figure }) => {
  for (const [i, stepId] of Object.keys(figure.steps).entries()) {
    const opening = {
      ...openingState(figure, stepId),
      pixel: { x: 1.5, y: 2 },
      orbit: { azimuth: 7, elevation: 9 },
    };
    const linked = {
      state: i === 0 ? withControlsMoved(figure, opening) : opening,
      lead: 'camera',
    };
    const fragment = await fragmentOf(stepId, linked);
    expect(JSON.stringify(await read(figure, fragment)), stepId).toBe(JSON.stringify(linked));
    // Office programs cut longer links.
    expect(fragment.length).toBeLessThan(1900);
  }
});

const KEPT = readFileSync('test/course/formats/figure-links-1.txt', 'utf8').trim().split('\n');
test.each(KEPT.map((line) => line.split(/(?=#)/)))(
  'a link of version 1 to %s opens',
  async (slug, fragment) => {
    expect(await read(figureOf(slug), fragment)).toMatchObject({
      state: { pixel: { x: 11, y: 7 }, orbit: { azimuth: 7, elevation: 9 } },
    });
  },
);

describe('a link', async () => {
  const figure = figureOf('pipeline');
  const state = openingState(figure, 'clip');
  const linkWith = (changes) =>
    fragmentOf('clip', { state: { ...state, ...changes }, lead: 'observer' });
  const whole = await linkWith({});

  test('that is cut off or changed anywhere is damaged', async () => {
    for (let at = '#clip~1'.length; at < whole.length - 2; at += 7) {
      expect(await read(figure, whole.slice(0, at))).toBe('damaged');
      const changed = whole.slice(0, at) + (whole[at] === 'A' ? 'B' : 'A') + whole.slice(at + 1);
      expect(await read(figure, changed)).toBe('damaged');
    }
  });

  test.each([
    { fov: null },
    { eye: 'x' },
    { eye: null },
    { pixel: { x: '1', y: 2 } },
    { space: 1e9 },
    { junk: 'x'.repeat(2e5) },
  ])('with a state that cannot be drawn is damaged: %#', async (changes) => {
    expect(await read(figure, await linkWith(changes))).toBe('damaged');
  });

  test('survives a mail program, a field that is gone, and one that is new', async () => {
    for (const link of [
      `${whole.slice(0, 40)}%20${whole.slice(40)}).`,
      await linkWith({ gone: 1, fov: undefined }),
    ])
      expect((await read(figure, link)).state).toEqual(state);
  });

  test('of a later version says so', async () => {
    expect(await read(figure, whole.replace('~1', '~2'))).toBe('newer');
  });
});
