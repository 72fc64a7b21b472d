// What the clinic's exercises share: their form, and the makings of their cases.
import {
  TIDY,
  untidy,
  type PlainMistake,
  type PlainRules,
  type Random,
  type Situation,
} from '#kit/exercise';
import { screenToNdc, vec3, type Vec2 } from '#picker';
import { AT_THE_SHELVES } from '../scenes/shelves.ts';
import type { Corner, Rect } from './inputs.ts';
import type { Patient } from './patient.ts';

type Shared =
  | 'runtime'
  | 'minutes'
  | 'stage'
  | 'given'
  | 'argumentsFor'
  | 'show'
  | 'probes'
  | 'mistakes';

interface Repair<Args extends unknown[], Result, Given> extends Omit<
  PlainRules<Args, Result, Given>,
  Shared
> {
  /** The id of the starter's own bug. It becomes the first of the exercise's mistakes. */
  readonly cause: string;
  readonly halfRepairs: readonly PlainMistake<Args, Result>[];
}

export function defineRepair<Args extends unknown[], Result, Given>(
  patient: Patient<Args, Result, Given>,
  { cause, halfRepairs, ...rules }: NoInfer<Repair<Args, Result, Given>>,
): PlainRules<Args, Result, Given> {
  const starter = (...args: Args): Result => patient.starter(...args);
  return {
    ...rules,
    runtime: 'plain',
    minutes: 3,
    stage: null,
    given: patient.given,
    argumentsFor: (situation, given) => patient.argumentsFor(situation, given),
    show: (result, situation) => patient.show(result, situation),
    probes: (size) => patient.probes(size),
    mistakes: [{ id: cause, versions: [starter] }, ...halfRepairs],
  };
}

/** The course's running example, in front of the shelves. */
export const TIDY_VIEW: Situation = { ...TIDY, worldFromObject: AT_THE_SHELVES.worldFromObject };

/** Any canvas and any camera, as long as it stays on this side of the wall. */
export function untidyView(random: Random): Situation {
  return {
    ...untidy(random),
    eye: vec3(random.signed(0.4, 2, 0.1), random.signed(0.2, 1.2, 0.1), random.between(4, 6, 0.1)),
    worldFromObject: AT_THE_SHELVES.worldFromObject,
  };
}

export function anyCorner(random: Random): Corner {
  return { left: random.between(10, 300, 1), top: random.signed(10, 200, 1) };
}

/** A position's NDC within a rectangle. Most half-repairs are this, with the wrong rectangle. */
export function ndcIn({ x, y }: Vec2, rect: Rect): Vec2 {
  return screenToNdc({ x: x - rect.left, y: y - rect.top }, rect);
}
