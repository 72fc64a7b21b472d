// The camera's projection, from its matrix or from its settings.
import * as THREE from 'three';
import { entry, type Mat4 } from '../picker/matrix.ts';
import type { Size } from '../picker/screen.ts';
import { FormError, isFilled, type Form } from './form.ts';
import { positive, readBox, readMatrix, required } from './readBox.ts';

function typedProjection(form: Form, { width, height }: Size): Mat4 {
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

/** Settings that are given beside the matrix must agree with it, or one would be ignored unseen. */
export function readProjection(form: Form, size: Size): Mat4 {
  const given = readMatrix(form, 'projection');
  if (!given) return typedProjection(form, size);
  const setting = (['fov', 'orthographicHeight'] as const).find((name) => isFilled(form, name));
  if (!setting) return given;
  const typed = typedProjection(form, size);
  const isSameKind = entry(typed, 3, 3) === entry(given, 3, 3);
  if (isSameKind && Math.abs(entry(typed, 1, 1) / entry(given, 1, 1) - 1) < 1e-3) return given;
  throw new FormError(setting, 'It disagrees with `projectionMatrix`. Empty one of the two boxes.');
}
