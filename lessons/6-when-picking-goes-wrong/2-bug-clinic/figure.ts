import * as kit from '#kit/figure';
import { chartOf } from './clinic/chart.ts';
import type { Patient } from './clinic/patient.ts';
import { FROM_THE_SIDE } from './clinic/repairStep.ts';
import {
  arrowField,
  bothPicks,
  centreLines,
  lightPick,
  middleRow,
  testClicks,
  WORLD_ORIGIN,
} from './drawings.ts';
import { admit, logsOf, pickOf, twoClicks, type ClinicState, type Frame } from './examine.ts';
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

type Steps = Record<string, kit.Step<ClinicState>>;

/** Our picker and Raycaster are both healthy, so under the figure the patient takes Raycaster's place. */
function withCharts(steps: Steps): Steps {
  const readout = (frame: Frame): Record<string, string> =>
    chartOf(frame, 'Patient', pickOf(frame));
  return Object.fromEntries(Object.entries(steps).map(([id, step]) => [id, { ...step, readout }]));
}

export default kit.defineFigure({
  description:
    'A broken picker lights the wrong model. Arrows over the canvas lead from each pointer position to where its pick lands.',
  scene: SHELVES,
  state,
  lead: 'camera',
  controls: {
    ...Object.fromEntries(Object.entries(WARDS).map(([name, ward]) => [name, choiceAmong(ward)])),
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

  steps: withCharts({
    symptom: { draw: (frame) => bothPicks(frame, frame.state.revealed && arrowField(frame)) },
    'two-clicks': { draw: (frame) => bothPicks(frame, [arrowField(frame), testClicks(frame)]) },
    shift: { set: admit(WARDS.shifted[0]), draw: (frame) => bothPicks(frame, arrowField(frame)) },
    mirror: {
      set: admit(WARDS.odd[0]),
      draw: (frame) =>
        bothPicks(frame, [
          frame.state.patient === WARDS.odd[0].id && middleRow(frame),
          arrowField(frame),
        ]),
    },
    centre: {
      set: admit(WARDS.centred[0]),
      draw: (frame) => bothPicks(frame, [centreLines(frame), arrowField(frame)]),
    },
    origin: {
      set: admit(WARDS.pulled[0]),
      draw: (frame) =>
        bothPicks(frame, [arrowField(frame), kit.onScreen(frame, WORLD_ORIGIN)], WORLD_ORIGIN),
    },
    'wrong-model': {
      scene: storeRoom('parcel'),
      set: admit(WARDS.crossed[0]),
      draw: (frame) => bothPicks(frame, arrowField(frame)),
    },
  }),
});
