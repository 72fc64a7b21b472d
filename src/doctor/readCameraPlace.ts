// Where the camera stands, from its world matrix or from a position and a target.
import * as THREE from 'three';
import { readCamera } from '../bridge/readCamera.ts';
import { formatVector } from '../figure/model/format.ts';
import { transformDirection, transformPoint, type Mat4 } from '../picker/matrix.ts';
import { distance, normalize, subtract, vec3, type Vec3 } from '../picker/vector.ts';
import { asVec3 } from './evidence.ts';
import { FormError, isFilled, type FieldName, type Form } from './form.ts';
import { readBox, readPlacement, required } from './readBox.ts';
import type { Click } from './work.ts';

/** Allows for a vector that was typed to two decimals. */
const ROUNDING = 0.01;

const eyeOf = (matrix: Mat4): Vec3 => transformPoint(matrix, vec3(0, 0, 0));

function withoutScale(matrix: Mat4): Mat4 {
  const camera = new THREE.Camera();
  camera.matrixWorld.fromArray(matrix);
  return readCamera(camera).worldFromView;
}

function readVector(form: Form, name: FieldName): Vec3 | null {
  return isFilled(form, name) ? asVec3(required(form, name)) : null;
}

function typedPlacement(form: Form): Mat4 {
  const [eye, target] = [asVec3(required(form, 'eye')), asVec3(required(form, 'target'))];
  if (distance(eye, target) === 0)
    throw new FormError('target', "It must differ from the camera's position.");
  const camera = new THREE.Camera();
  camera.position.copy(eye);
  camera.lookAt(target.x, target.y, target.z);
  camera.updateMatrixWorld();
  return camera.matrixWorld.elements;
}

/** A position or a target beside the matrix must agree with it, or one would be ignored unseen. */
function checkAgainst(form: Form, matrix: Mat4): void {
  const [eye, target] = [readVector(form, 'eye'), readVector(form, 'target')];
  if (eye && distance(eye, eyeOf(matrix)) > ROUNDING)
    throw new FormError(
      'eye',
      `It disagrees with \`matrixWorld\`, which puts the camera at ${formatVector(eyeOf(matrix), 2)}. If the camera has a parent, say so. If not, empty one of the two boxes.`,
    );
  const forward = normalize(transformDirection(matrix, vec3(0, 0, -1)));
  if (target && !(distance(normalize(subtract(target, eyeOf(matrix))), forward) <= ROUNDING))
    throw new FormError('target', 'It disagrees with `matrixWorld`. Empty one of the two boxes.');
}

/** The matrices lose their scale, as they do when three.js draws. */
export function readCameraPlace(
  form: Form,
): Pick<
  Click,
  'worldFromView' | 'staleWorldFromView' | 'cameraScale' | 'localEye' | 'parentFromView'
> {
  const hasParent = readBox(form, 'parent')?.values[0] === 1;
  const given = readPlacement(form, 'cameraMatrix');
  if (hasParent && !given)
    throw new FormError(
      'cameraMatrix',
      'A parent moves and turns its camera, so `camera.position` does not say where it is. Give `camera.matrixWorld.elements` here, or paste a report.',
    );
  if (given && !hasParent) checkAgainst(form, given);
  const world = given ?? typedPlacement(form);

  const local = readPlacement(form, 'localCameraMatrix');
  // Under a parent, the position that people type is `camera.position`.
  const localEye =
    (hasParent ? readVector(form, 'eye') : null) ??
    readVector(form, 'localEye') ??
    (local && eyeOf(local));
  const isWorld = local?.every((value, i) => Math.abs(value - (world[i] ?? NaN)) <= 1e-6);
  return {
    worldFromView: withoutScale(world),
    staleWorldFromView: withoutScale(readPlacement(form, 'staleCameraMatrix') ?? world),
    cameraScale: new THREE.Vector3().setFromMatrixScale(new THREE.Matrix4().fromArray(world)),
    localEye: localEye && distance(localEye, eyeOf(world)) > 1e-6 ? localEye : null,
    parentFromView: isWorld ? null : local,
  };
}
