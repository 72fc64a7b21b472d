import * as THREE from 'three';
import { readCamera } from '../bridge/readCamera.ts';
import { readNumbers } from '../exercise/question/readNumbers.ts';
import { invert } from '../picker/invert.ts';
import { IDENTITY, type Mat4 } from '../picker/matrix.ts';
import type { Size } from '../picker/screen.ts';
import { distance, type Vec2 } from '../picker/vector.ts';
import { asVec3, CLUES, type Evidence, type Reading } from './evidence.ts';
import { FIELDS, FormError, type Field, type FieldName, type Form } from './form.ts';
import { otherProjections } from './otherProjections.ts';
import type { Click } from './work.ts';

const NOT_A_NUMBER = /nan|null|undefined|infinity/i;

/** Null if the box is empty, and has no usual value. */
function readBox(form: Form, name: FieldName): Reading | null {
  const { count, usual }: Field = FIELDS[name];
  // A console puts the class before an object: `_Vector3 {x: 1, …}`.
  const bare = form[name]?.replace(/^\s*[\w$]+\s*(\(\d+\))?\s*(?=[{[])/, '');
  const text =
    bare
      ?.replaceAll('"', '')
      .replace(/(?<=\d)\s*[x×]\s*(?=\d)/, ' ')
      .trim() || usual;
  if (!text) return null;
  if (NOT_A_NUMBER.test(text)) {
    if (CLUES.some((clue) => clue === name)) return { values: [NaN], decimals: Infinity };
    throw new FormError(
      name,
      name === 'client'
        ? 'It is not a number. A touch event keeps its position in changedTouches[0].'
        : 'It must hold only finite numbers.',
    );
  }
  const numbers = readNumbers(text, count);
  if (typeof numbers === 'string') throw new FormError(name, numbers);
  return {
    values: numbers.map(({ value }) => value),
    decimals: Math.max(...numbers.map(({ decimals }) => decimals)),
  };
}

function required(form: Form, name: FieldName): Reading {
  const reading = readBox(form, name);
  if (!reading) throw new FormError(name, 'Fill this in.');
  return reading;
}

function positive(name: FieldName, values: readonly number[]): readonly number[] {
  if (values.every((value) => value > 0)) return values;
  throw new FormError(name, 'It must be more than 0.');
}

function invertible(name: FieldName, matrix: Mat4): Mat4 {
  if (invert(matrix).every(Number.isFinite)) return matrix;
  throw new FormError(
    name,
    'This matrix has no inverse, so it gives no ray. Look for a scale of 0, or a near plane at 0.',
  );
}

function readMatrix(form: Form, name: FieldName): Mat4 | null {
  const given = readBox(form, name);
  return given && invertible(name, given.values);
}

function readPlacement(form: Form, name: FieldName): Mat4 | null {
  const matrix = readBox(form, name)?.values;
  if (!matrix) return null;
  if ([3, 7, 11].some((index) => matrix[index] !== 0))
    throw new FormError(
      name,
      'List it column by column, as .elements does. The position is then numbers 13 to 15.',
    );
  return invertible(name, matrix);
}

function readProjection(form: Form, { width, height }: Size): Mat4 {
  const given = readMatrix(form, 'projection');
  if (given) return given;
  const [near = NaN, far = NaN] = required(form, 'depths').values;
  if (far <= near) throw new FormError('depths', 'Far must be more than near.');

  const orthographic = readBox(form, 'orthographicHeight');
  if (orthographic) {
    if (readBox(form, 'fov'))
      throw new FormError('fov', 'An orthographic camera has none. Empty one of the two boxes.');
    const top = (positive('orthographicHeight', orthographic.values)[0] ?? NaN) / 2;
    const right = (top * width) / height;
    return new THREE.OrthographicCamera(-right, right, top, -top, near, far).projectionMatrix
      .elements;
  }
  const [fov = NaN] = required(form, 'fov').values;
  if (fov <= 0 || fov >= 180) throw new FormError('fov', 'It must be between 0 and 180.');
  positive('depths', [near]);
  return new THREE.PerspectiveCamera(fov, width / height, near, far).projectionMatrix.elements;
}

/** `given` overrules the position and the target. */
function placedCamera(form: Form, given: Mat4 | null): THREE.Camera {
  const camera = new THREE.Camera();
  if (given) camera.matrixWorld.fromArray(given);
  else {
    const [eye, target] = [asVec3(required(form, 'eye')), asVec3(required(form, 'target'))];
    if (distance(eye, target) === 0)
      throw new FormError('target', "It must differ from the camera's position.");
    camera.position.copy(eye);
    camera.lookAt(target.x, target.y, target.z);
    camera.updateMatrixWorld();
  }
  return camera;
}

/** The matrices lose their scale, as they do when three.js draws. */
function readCameraPlace(
  form: Form,
): Pick<Click, 'worldFromView' | 'staleWorldFromView' | 'cameraScale' | 'localEye'> {
  const camera = placedCamera(form, readPlacement(form, 'cameraMatrix'));
  const stale = readPlacement(form, 'staleCameraMatrix');
  const local = readBox(form, 'localEye');
  const eye = new THREE.Vector3().setFromMatrixPosition(camera.matrixWorld);
  return {
    worldFromView: readCamera(camera).worldFromView,
    staleWorldFromView: readCamera(stale ? placedCamera(form, stale) : camera).worldFromView,
    cameraScale: new THREE.Vector3().setFromMatrixScale(camera.matrixWorld),
    localEye: local && distance(asVec3(local), eye) > 1e-6 ? asVec3(local) : null,
  };
}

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
  const givenViewport = readBox(form, 'viewport');
  const [x = 0, y = 0, ...extent] = givenViewport?.values ?? [0, 0, size.width, size.height];
  const viewport = { x, y, ...sizeOf('viewport', extent) };
  const cameraPlace = readCameraPlace(form);
  const [width = 0, height = 0] = readBox(form, 'buffer')?.values ?? [];
  const projection = readProjection(form, viewport);
  const click = {
    client,
    layout,
    viewport,
    isViewportGiven: givenViewport !== null,
    buffer: width > 0 && height > 0 ? { width, height } : null,
    isLocked: required(form, 'locked').values[0] !== 0,
    projection,
    ...otherProjections(
      projection,
      readMatrix(form, 'projectionInverse'),
      readMatrix(form, 'rebuiltProjection'),
    ),
    ...cameraPlace,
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
  return { click, evidence };
}
