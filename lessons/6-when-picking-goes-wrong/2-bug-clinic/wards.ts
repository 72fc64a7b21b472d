import type { Patient } from './clinic/patient.ts';
import inAPage from './exercises/1-repair-in-a-page/patient.ts';
import onALaptop from './exercises/2-repair-on-a-laptop/patient.ts';
import afterScrolling from './exercises/3-repair-after-scrolling/patient.ts';
import splitView from './exercises/4-repair-split-view/patient.ts';
import whileMoving from './exercises/5-repair-while-moving/patient.ts';
import smallModels from './exercises/6-repair-small-models/patient.ts';
import firstPerson from './exercises/7-repair-first-person/patient.ts';
import onATablet from './exercises/8-repair-on-a-tablet/patient.ts';
import nearTheEdges from './exercises/9-repair-near-the-edges/patient.ts';
import afterPorting from './exercises/10-repair-after-porting/patient.ts';
import flatView from './exercises/11-repair-flat-view/patient.ts';
import smallPatch from './exercises/12-repair-small-patch/patient.ts';
import drawnInwards from './exercises/13-repair-drawn-inwards/patient.ts';
import picksBehind from './exercises/14-repair-picks-behind/patient.ts';
import fromInside from './exercises/15-repair-from-inside/patient.ts';

/** The patients of each step. It opens with the first. */
export const WARDS = {
  scaled: [inAPage, onALaptop],
  shifted: [afterScrolling, splitView],
  misplaced: [whileMoving],
  odd: [smallModels, firstPerson, onATablet],
  centred: [nearTheEdges, afterPorting, flatView],
  pulled: [smallPatch, drawnInwards],
  crossed: [picksBehind, fromInside],
} as const satisfies Record<string, readonly Patient[]>;

export const PATIENTS: readonly Patient[] = Object.values(WARDS).flat();

export function patientById(id: string): Patient {
  const patient = PATIENTS.find((candidate) => candidate.id === id);
  if (!patient) throw new Error(`The clinic has no patient "${id}".`);
  return patient;
}
