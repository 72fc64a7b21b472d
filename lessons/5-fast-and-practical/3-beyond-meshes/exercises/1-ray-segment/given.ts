import { vec3, type Vec3 } from '#picker';

/** In world space. */
export interface Segment {
  readonly a: Vec3;
  readonly b: Vec3;
}

/** The lesson's worked example. */
export const USUAL: Segment = { a: vec3(-0.5, 0.5, 1.5), b: vec3(1.5, 2, -1) };

/** A loaded case, or a dragged end, brings a segment of its own. */
export function segmentIn(situation: object): Segment {
  return (situation as { readonly given?: Segment | null }).given ?? USUAL;
}
