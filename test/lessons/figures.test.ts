import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultFocus } from '../../src/figure/draw/Observer.ts';
import { openingState } from '../../src/figure/model/figure.ts';
import { computeFrame } from '../../src/figure/model/frame.ts';
import { flatten } from '../../src/figure/model/marks.ts';
import { valuesOf } from '../../src/figure/model/values.ts';
import { FIGURE_PAGES } from '../support/lessons.ts';

/** These steps are about a disagreement, so they open with the two pickers on different models. */
const OPEN_IN_DISAGREEMENT = {
  'raycaster-surprises': [
    'hidden',
    'layers',
    'cut-away',
    'holes',
    'depth-range',
    'behind',
    'stale-bounds',
    'shear',
    'scaled-camera',
  ],
};

const withoutMinusZero = (value) =>
  value && typeof value === 'object'
    ? Object.assign(
        Array.isArray(value) ? [] : {},
        ...Object.entries(value).map(([key, part]) => ({ [key]: withoutMinusZero(part) })),
      )
    : value === 0
      ? 0
      : value;

const fraction = fc.integer({ min: 0, max: 20 }).map((twentieths) => twentieths / 20);
const action = fc.record({ which: fc.nat(), a: fraction, b: fraction });

function marksOf(drawing) {
  return flatten([drawing.camera ?? null, drawing.diagram?.marks ?? drawing.observer ?? null]);
}

/** All that a reader can do in this step, each as a change of state made from two fractions. */
function thingsToDo(figure, controlNames, state, drawing) {
  const pointer = (a, b) => ({ pixel: { x: a * state.size.width, y: b * state.size.height } });
  const reach = drawing.diagram ? 2000 : 30;
  const handles = marksOf(drawing)
    .filter((mark) => mark.kind === 'handle')
    .map(
      (mark) => (a, b) =>
        mark.moveTo({ x: reach * (a - 0.5), y: reach * (b - 0.5), z: reach * (b - 0.5) }),
    );
  const controls = controlNames.map((name) => (a, b) => {
    const control = figure.controls[name];
    if (control.kind === 'motion')
      return control.move({ x: 900 * a - 450, y: 900 * b - 450 }, state);
    const options = Object.keys(control.options ?? {});
    const value = {
      slider:
        control.min + Math.round((a * (control.max - control.min)) / control.step) * control.step,
      toggle: a > 0.5,
      choice: options[Math.round(a * (options.length - 1))],
    }[control.kind];
    return control.write?.(value, state) ?? { [name]: value };
  });
  return [pointer, () => ({ revealed: true }), ...handles, ...controls];
}

describe.each(FIGURE_PAGES)('$slug', ({ slug, figure, source }) => {
  const stepIds = Object.keys(figure.steps);

  test.each(stepIds)('step %s opens with its ray on a model', (stepId) => {
    const { trace, reference } = computeFrame(figure, stepId);
    expect(trace.hit).not.toBeNull();
    if (OPEN_IN_DISAGREEMENT[slug]?.includes(stepId))
      expect(trace.hit.meshIndex).not.toBe(reference.hit.meshIndex);
    else expect(trace.hit.meshIndex).toBe(reference.hit.meshIndex);
    expect(structuredClone(trace)).toEqual(trace);
    const state = openingState(figure, stepId);
    expect(JSON.parse(JSON.stringify(state))).toEqual(withoutMinusZero(state));
  });

  test.each(stepIds)('step %s survives whatever the reader does', (stepId) => {
    const text = source?.split('<Step ').find((part) => part.startsWith(`id="${stepId}"`));
    const controlNames = text
      ? [...text.matchAll(/<Control name="(\w+)"/g)].map(([, name]) => name)
      : Object.keys(figure.controls);

    const property = fc.property(fc.array(action, { minLength: 6, maxLength: 6 }), (actions) => {
      let state = openingState(figure, stepId);
      for (const { which, a, b } of actions) {
        const frame = computeFrame(figure, stepId, state);
        const drawing = figure.steps[stepId].draw(frame);
        const marks = marksOf(drawing);
        const points = [
          ...marks.flatMap((mark) => mark.points),
          ...(drawing.focus ?? defaultFocus(frame)),
        ];
        expect(points.filter(({ x, y, z = 0 }) => !Number.isFinite(x + y + z))).toEqual([]);
        expect(marks.map((mark) => mark.text).join()).not.toMatch(/NaN|Infinity|—/);
        JSON.stringify(valuesOf(figure, frame), (key, value) => {
          if (Number.isNaN(value)) throw new Error(`The value "${key}" is NaN.`);
          return value;
        });

        const things = thingsToDo(figure, controlNames, state, drawing);
        state = { ...state, ...things[which % things.length](a, b) };
      }
    });
    fc.assert(property, { numRuns: 8 });
  });
});
