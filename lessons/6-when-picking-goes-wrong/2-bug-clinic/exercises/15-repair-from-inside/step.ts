import * as kit from '#kit/figure';
import { invert, transformPoint } from '#picker';
import { repairStep } from '../../clinic/repairStep.ts';
import { storeRoom } from '../../scenes/storeRoom.ts';
import patient from './patient.ts';

/** Both are unit cubes in object space. */
function cubeAroundEye(frame: kit.Frame): string | undefined {
  return ['block', 'crate'].find((name) => {
    const objectFromWorld = invert(kit.meshNamed(frame, name).worldFromObject);
    const { x, y, z } = transformPoint(objectFromWorld, frame.state.eye);
    return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 0.5;
  });
}

const step: kit.Step<kit.PracticeState> = {
  ...repairStep(patient, storeRoom('crate')),

  // Some cases put the camera inside a cube, and the picture alone does not tell.
  draw(frame) {
    const cube = cubeAroundEye(frame);
    if (!cube) return kit.wholePick(frame, { camera: [] });
    const { eye, size } = frame.state;
    const text = `the camera is inside the ${cube}`;
    const style = { tone: 'view', side: 'n' } as const;
    return kit.wholePick(frame, {
      camera: kit.label(kit.vec2(size.width / 2, 0.85 * size.height), text, style),
      observer: [kit.dot(eye, style), kit.label(eye, 'eye', style)],
    });
  },
};

export default step;
