import * as kit from '#kit/figure';
import { SHELVES } from '../scenes/shelves.ts';
import { chartOf, outcomeOf } from './chart.ts';
import type { Patient } from './patient.ts';

export const FROM_THE_SIDE: kit.PickState['orbit'] = { azimuth: 58, elevation: 20 };

/** The patient's own scene, beside its exercise. The student's code supplies the arrows. */
export function repairStep({ situation }: Patient, scene = SHELVES): kit.Step<kit.PracticeState> {
  return {
    // A copy has models of its own, which the lesson's steps never light.
    scene: { ...scene },
    lead: 'camera',
    set: { ...situation, orbit: FROM_THE_SIDE, given: null },
    draw: (frame) => kit.wholePick(frame, { camera: [] }),
    readout: (frame, yours) => chartOf(frame, 'Yours', yours && outcomeOf(frame, yours)),
  };
}
