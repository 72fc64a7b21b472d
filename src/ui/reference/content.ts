// What the reference page is given. In any text, `$…$` is a formula.
import type { Space } from '../../figure/model/tones.ts';
import type { StageId } from '../lesson/stages.ts';

/** A lesson's slug and one of its steps, as `slug#step`. */
export type Place = `${string}#${string}`;

export interface SpaceFacts {
  readonly name: string;
  readonly origin: string;
  readonly axes: string;
  readonly units: string;
}

export type Spaces = Readonly<Record<Space, SpaceFacts>>;

/** What carries a point between two neighbouring spaces, in each direction. */
export interface Crossing {
  readonly picking: string;
  readonly drawing: string;
}

/** `formula`, `given` and `result` are TeX, in pieces that each stay on one line. */
export interface WorkedFormula {
  readonly title: string;
  readonly place: Place;
  /** The stage that it reaches, which gives its colour. */
  readonly stage: StageId;
  readonly formula: readonly string[];
  readonly note: string;
  readonly given: readonly string[];
  readonly result: readonly string[];
  /** What its `\fixed` slots show. */
  readonly values: object;
}

export interface Conventions {
  readonly place: Place;
  readonly columns: readonly string[];
  /** Each heading's cells, in the order of `columns`. */
  readonly rows: Readonly<Record<string, readonly string[]>>;
}

/** Letters in TeX, parted by commas, and what they stand for. */
export type Letters = Readonly<Record<string, string>>;

export interface Reading {
  readonly title: string;
  readonly by: string;
  readonly url: `https://${string}`;
  readonly goodFor: string;
}
