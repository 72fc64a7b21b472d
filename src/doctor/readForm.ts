import { IDENTITY } from '../picker/matrix.ts';
import type { Size } from '../picker/screen.ts';
import type { Vec2 } from '../picker/vector.ts';
import { CLUES, type Evidence } from './evidence.ts';
import { unfolded } from './foldedCamera.ts';
import { FIELD_NAMES, FormError, isFilled, type FieldName, type Form } from './form.ts';
import { otherProjections } from './otherProjections.ts';
import { positive, readBox, readMatrix, readPlacement, required } from './readBox.ts';
import { readCameraPlace } from './readCameraPlace.ts';
import { readProjection } from './readLens.ts';
import type { Click } from './work.ts';

/** Throws a `FormError` that names the box. */
export function readForm(form: Form): { click: Click; evidence: Evidence } {
  const pair = (name: FieldName): Vec2 => {
    const [x = NaN, y = NaN] = required(form, name).values;
    return { x, y };
  };
  const sizeOf = (name: FieldName, values: readonly number[]): Size => {
    const [width = NaN, height = NaN] = positive(name, values);
    return { width, height };
  };

  const client = pair('client');
  const size = sizeOf('size', required(form, 'size').values);
  positive('scale', required(form, 'scale').values);
  const layout = {
    left: pair('corner').x,
    top: pair('corner').y,
    inset: pair('inset'),
    scale: pair('scale'),
    size,
    windowSize: sizeOf('window', (readBox(form, 'window') ?? required(form, 'size')).values),
    scroll: pair('scroll'),
    pixelRatio: positive('pixelRatio', required(form, 'pixelRatio').values)[0] ?? NaN,
  };
  const [x = 0, y = 0, ...extent] = readBox(form, 'viewport')?.values ?? [
    0,
    0,
    size.width,
    size.height,
  ];
  const viewport = { x, y, ...sizeOf('viewport', extent) };
  const cameraPlace = readCameraPlace(form);
  const [width = 0, height = 0] = readBox(form, 'buffer')?.values ?? [];
  const projection = readProjection(form, viewport);
  const click: Click = {
    client,
    layout,
    viewport,
    given: FIELD_NAMES.filter((name) => isFilled(form, name)),
    buffer: width > 0 && height > 0 ? { width, height } : null,
    isLocked: required(form, 'locked').values[0] !== 0,
    projection,
    ...otherProjections(
      projection,
      readMatrix(form, 'projectionInverse'),
      readMatrix(form, 'rebuiltProjection'),
    ),
    ...cameraPlace,
    statedEye: null,
    worldFromObject: readPlacement(form, 'objectMatrix') ?? IDENTITY,
  };

  const evidence: Evidence = Object.fromEntries(
    CLUES.flatMap((clue) => {
      const reading = readBox(form, clue);
      return reading ? [[clue, reading]] : [];
    }),
  );
  if (evidence.distance && !evidence.point)
    throw new FormError('point', 'A distance can be checked only with its point.');
  return { click: unfolded(click), evidence };
}
