import * as kit from '#kit/figure';
import type { Grab, Ray, Vec2, Vec3 } from '#picker';
import { HOME_PLACES, HOME_VIEW, type Places, type Unit } from '../board/layout.ts';
import { IDLE, type Gesture } from './gesture.ts';

export interface Game {
  readonly places: Places;
  readonly selected: readonly Unit[];
  /** The unit that the keys have stepped to. */
  readonly focused: Unit | null;
  readonly fallen: readonly Unit[];
}

export interface Carry {
  readonly unit: Unit;
  /** Where the unit stood at the press. */
  readonly from: Vec3;
  readonly grab: Grab;
  readonly worldRay: Ray;
}

/** What the figure draws of the last gesture. The game does not need it. */
export interface Evidence {
  readonly marquee: { readonly start: Vec2; readonly end: Vec2 } | null;
  readonly carry: Carry | null;
}

/** Where the pointer has been during the latest press, in CSS pixels from where that began. */
export interface Stray {
  readonly farthest: Vec2;
  readonly last: Vec2;
}

export const STILL: Stray = { farthest: { x: 0, y: 0 }, last: { x: 0, y: 0 } };

export interface PlayState extends kit.PickState {
  readonly game: Game;
  readonly gesture: Gesture;
  readonly evidence: Evidence;
  readonly stray: Stray;
  /** How things stood at the press. A drag is measured from here, and a cancel returns here. */
  readonly atPress: Pick<PlayState, 'game' | 'evidence'> | null;

  /** What a drag does. With `carry`, one that starts on no unit is a marquee. */
  readonly tool: 'none' | 'marquee' | 'carry';
  readonly isFirstPerson: boolean;
  /** CSS pixels to one pixel of `size`. The page measures it at each event. */
  readonly zoom: number;
  readonly holdsShift: boolean;
  readonly carriesNaively: boolean;
}

export type Change = Partial<PlayState>;

export const AT_REST: PlayState = {
  ...kit.AT_THE_TABLE,
  ...HOME_VIEW,
  far: 30,
  orbit: { azimuth: 68, elevation: 24 },
  game: { places: HOME_PLACES, selected: [], focused: null, fallen: [] },
  gesture: IDLE,
  evidence: { marquee: null, carry: null },
  stray: STILL,
  atPress: null,
  tool: 'none',
  isFirstPerson: false,
  zoom: 1,
  holdsShift: false,
  carriesNaively: false,
};

/** An exercise's step has a state of another kind. */
export function isPlayState(state: kit.PickState): state is PlayState {
  return 'game' in state;
}
