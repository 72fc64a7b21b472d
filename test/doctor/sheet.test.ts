import { describe, expect, test } from 'vitest';
import { newSheet, replaced, typed, withPasted } from '../../src/doctor/sheet.ts';

const EXAMPLE = newSheet({ client: '7, 1', fov: '90', ndc: '0, 0' }, 'example');
const REPORT = JSON.stringify({
  client: [9, 3],
  cameraMatrix: [1],
  localEye: [2],
  projection: [3],
  projectionInverse: [4],
  ndc: [5],
  origin: [6],
});
const reported = withPasted(EXAMPLE, REPORT);
const namesIn = ({ values }) => Object.keys(values).sort();

describe('an example', () => {
  const own = typed(typed(EXAMPLE, 'client', '9, 3'), 'eye', '0, 2, 5');

  test('leaves nothing behind once someone types', () => {
    expect([own.source, own.values]).toEqual(['typing', { client: '9, 3', eye: '0, 2, 5' }]);
  });

  test('can be put back beside what was typed, and then stays, as an example', () => {
    const { source, values } = typed(own.undo.sheet, 'fov', '60');
    expect(source).toBe('example');
    expect(values).toEqual({ client: '9, 3', eye: '0, 2, 5', fov: '60', ndc: '0, 0' });
  });

  test('does not lose the numbers that it replaces, even after another example', () => {
    expect(replaced(replaced(own, EXAMPLE), EXAMPLE).undo.sheet.values).toEqual(own.values);
  });
});

describe('a report', () => {
  test.each([
    ['eye', ['cameraMatrix', 'localEye']],
    ['fov', ['projection', 'projectionInverse']],
    ['projection', ['projectionInverse']],
    ['client', ['ndc', 'origin']],
    ['ndc', []],
  ])('typing its %s takes out %j', (name, gone) => {
    const left = namesIn(typed(reported, name, '1'));
    expect(namesIn(reported).filter((other) => !left.includes(other))).toEqual(gone);
  });

  test('a box that was typed in is never taken out', () => {
    expect(typed(typed(reported, 'ndc', '8'), 'client', '1').values.ndc).toBe('8');
  });

  test('the next one keeps nothing of it', () => {
    expect(withPasted(reported, '{"client":[1,2]}').values).toEqual({ client: '1, 2' });
  });

  test('a cut-off one keeps the boxes, and blocks a verdict until an edit or a whole report', () => {
    const blocked = withPasted(reported, REPORT.slice(0, -9));
    expect(blocked).toMatchObject({
      isBlocked: true,
      source: 'earlier report',
      values: reported.values,
    });
    expect(typed(blocked, 'ndc', '1')).toMatchObject({
      isBlocked: false,
      source: 'earlier report',
    });
    expect(withPasted(blocked, REPORT)).toMatchObject({ isBlocked: false, source: 'report' });
  });

  test('its text goes when an example takes its place', () => {
    expect(replaced(reported, EXAMPLE)).toMatchObject({
      pasted: '',
      undo: { sheet: { pasted: REPORT } },
    });
  });
});
