// What a pick finds when the camera has moved and its world matrix has not caught up.
import { Group, type Camera } from 'three';
import * as kit from '#kit/figure';
import {
  add,
  nearestHit,
  transformDirection,
  vec3,
  viewToWorldRay,
  type Ray,
  type Vec3,
} from '#picker';

type Frame = kit.Frame<kit.PickState & { readonly oldOffset: number }>;

const WRONG = { tone: 'wrong', shape: 'wrong' } as const;

/** From where the camera is to where it was, in world space. */
function oldWorldOffset({ camera, state }: Frame): Vec3 {
  return transformDirection(camera.worldFromView, vec3(state.oldOffset, 0, 0));
}

/** Really moves a rig that carries the camera, so that the figure shows what three.js does. */
function worldRayAfterMove(frame: Frame, refresh?: (camera: Camera) => void): Ray {
  const camera = frame.threeCamera.clone();
  const rig = new Group().add(camera);
  rig.position.copy(oldWorldOffset(frame));
  rig.updateMatrixWorld();
  rig.position.set(0, 0, 0);
  refresh?.(camera);
  return viewToWorldRay(frame.trace.viewRay, camera.matrixWorld.elements);
}

const withoutParents = (camera: Camera): void => {
  camera.updateMatrixWorld();
};
const withParents = (camera: Camera): void => {
  camera.updateWorldMatrix(true, false);
};

function nameHitAfter(frame: Frame, refresh?: (camera: Camera) => void): string {
  return kit.nameOfHit(frame, nearestHit(worldRayAfterMove(frame, refresh), frame.meshes));
}

function besideTrueRay(
  frame: Frame,
  wrong: kit.BothViews | null,
  marks: kit.Marks<Vec3>,
): kit.Drawing {
  return kit.wholePick(frame, {
    focus: [
      ...frame.scene.extent,
      add(kit.fromView(frame, vec3(0, -0.5, 0.8)), oldWorldOffset(frame)),
      kit.fromView(frame, vec3(0, 0.3, 0.8)),
    ],
    camera: [kit.pixelLabel(frame), wrong?.camera ?? null],
    observer: [wrong?.observer ?? null, marks],
  });
}

/** A platform, and a post that reaches up to the eye. */
function rigUnder(worldEye: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec3> {
  const below = (x: number, z: number): Vec3 => add(worldEye, vec3(0.4 * x, -0.8, 0.4 * z));
  const platform = [below(-1, -1), below(1, -1), below(1, 1), below(-1, 1)];
  return [
    kit.area(platform, { ...style, opacity: 0.18 }),
    kit.outline(platform, { ...style, size: 1.75 }),
    kit.line([below(0, 0), worldEye], { ...style, size: 2.5 }),
    kit.label(below(0, 0), text, style),
  ];
}

export function drawStale(frame: Frame): kit.Drawing {
  const staleRay = worldRayAfterMove(frame);
  return besideTrueRay(frame, kit.wrongRay(frame, staleRay, 'stale C'), [
    kit.eyeHandle(frame, 'eye'),
    kit.dot(staleRay.origin, WRONG),
    kit.label(staleRay.origin, 'where it was', { ...WRONG, side: 'n' }),
  ]);
}

export function staleReadout(frame: Frame): Record<string, string> {
  return {
    'Stale C picks': nameHitAfter(frame),
    'Fresh C picks': nameHitAfter(frame, withParents),
  };
}

export function drawRig(frame: Frame): kit.Drawing {
  const { eye, revealed } = frame.state;
  const staleRay = worldRayAfterMove(frame, withoutParents);
  const oldEye = add(eye, oldWorldOffset(frame));
  return besideTrueRay(frame, revealed ? kit.wrongRay(frame, staleRay, 'stale C') : null, [
    rigUnder(oldEye, 'where it was', { tone: 'muted', shape: 'old-rig', dashed: true, side: 's' }),
    rigUnder(eye, 'rig', { tone: 'first', shape: 'rig', side: 'e' }),
    revealed && kit.dot(staleRay.origin, WRONG),
  ]);
}

export function rigReadout(frame: Frame): Record<string, string> {
  const { revealed, oldOffset } = frame.state;
  return revealed
    ? {
        updateMatrixWorld: nameHitAfter(frame, withoutParents),
        updateWorldMatrix: nameHitAfter(frame, withParents),
      }
    : { 'The rig has moved by': kit.formatNumber(Math.abs(oldOffset), 1) };
}
