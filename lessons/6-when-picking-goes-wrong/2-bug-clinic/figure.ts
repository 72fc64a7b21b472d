import * as kit from '#kit/figure';
import type { Patient } from './clinic/patient.ts';
import { FROM_THE_SIDE } from './clinic/repairStep.ts';
import {
  arrowField,
  bothPicks,
  centreLines,
  depthDots,
  lightPick,
  middleRow,
  rayOnScreen,
  stillRing,
  testClicks,
  WORLD_ORIGIN,
} from './drawings.ts';
import { admit, logsOf, twoClicks, type ClinicState } from './examine.ts';
import {
  bothHits,
  chart,
  errorsByDepth,
  offset,
  patientRay,
  scaleAndShift,
  stillPoint,
} from './readouts.ts';
import { SHELVES } from './scenes/shelves.ts';
import { storeRoom } from './scenes/storeRoom.ts';
import { patientById, WARDS } from './wards.ts';

const state: ClinicState = { ...admit(WARDS.scaled[0]), orbit: FROM_THE_SIDE, revealed: false };

function choiceAmong(patients: readonly Patient[]): kit.Choice<ClinicState> {
  return {
    kind: 'choice',
    label: 'Patient',
    options: Object.fromEntries(patients.map(({ id, name }) => [id, name])),
    read: ({ patient }) => patient,
    write: (id) => admit(patientById(String(id))),
  };
}

export default kit.defineFigure({
  description:
    'A broken picker lights the wrong model. Arrows over the canvas lead from each pointer position to where its pick lands.',
  scene: SHELVES,
  state,
  lead: 'camera',
  controls: {
    ...Object.fromEntries(
      Object.entries(WARDS)
        .filter(([, ward]) => ward.length > 1)
        .map(([name, ward]) => [name, choiceAmong(ward)]),
    ),
    slide: {
      kind: 'slider',
      label: 'Slide the camera',
      min: -1.5,
      max: 1.5,
      step: 0.1,
      read: ({ eye }) => eye.x,
      write: (x, { eye, target }) => ({
        eye: { ...eye, x: Number(x) },
        target: { ...target, x: Number(x) },
      }),
    },
  },
  dress: lightPick,
  values: (frame) => ({ fit: twoClicks(frame), logs: logsOf(frame) }),

  steps: {
    symptom: {
      draw: (frame) => bothPicks(frame, frame.state.revealed && arrowField(frame)),
      readout: chart,
    },
    'two-clicks': { draw: (frame) => bothPicks(frame, testClicks(frame)), readout: scaleAndShift },
    still: {
      draw: (frame) => bothPicks(frame, [arrowField(frame), stillRing(frame)]),
      readout: stillPoint,
    },
    shift: {
      set: admit(WARDS.shifted[0]),
      draw: (frame) => bothPicks(frame, arrowField(frame)),
      readout: offset,
    },
    depth: {
      set: admit(WARDS.misplaced[0]),
      draw: (frame) => bothPicks(frame, [arrowField(frame), rayOnScreen(frame)], depthDots(frame)),
      readout: errorsByDepth,
    },
    mirror: {
      set: admit(WARDS.odd[0]),
      draw: (frame) =>
        bothPicks(frame, [
          frame.state.patient === WARDS.odd[0].id && middleRow(frame),
          arrowField(frame),
        ]),
      readout: scaleAndShift,
    },
    centre: {
      set: admit(WARDS.centred[0]),
      draw: (frame) => bothPicks(frame, [centreLines(frame), arrowField(frame)]),
      readout: scaleAndShift,
    },
    origin: {
      set: admit(WARDS.pulled[0]),
      draw: (frame) =>
        bothPicks(frame, [arrowField(frame), kit.onScreen(frame, WORLD_ORIGIN)], WORLD_ORIGIN),
      readout: patientRay,
    },
    'wrong-model': {
      scene: storeRoom('parcel'),
      set: admit(WARDS.crossed[0]),
      draw: (frame) => bothPicks(frame, arrowField(frame)),
      readout: bothHits,
    },
  },
});
