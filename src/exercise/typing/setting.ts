import type { Space } from '../../figure/model/tones.ts';

/** What the type checker must know of the place where some code stands. */
export type Setting =
  | { readonly runtime: 'three'; readonly folder: string }
  | {
      readonly runtime: 'plain';
      readonly functionName: string;
      /** As the starter names them. */
      readonly parameters: readonly string[];
      readonly space?: Space;
    };

/** Something to say about a stretch of the code. */
export interface Remark {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export interface Description extends Remark {
  /** Such as "A vector in view space", and the space that gives it its colour. */
  readonly space?: { readonly words: string; readonly tone: Space };
}
