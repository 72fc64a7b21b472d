// What a figure draws over its scene. Points are pixels in the camera's view, world positions in
// the observer's, and the diagram's own units in a diagram.
import type { Vec2, Vec3 } from '../../picker/vector.ts';
import type { Tone } from './tones.ts';

export interface Style {
  readonly tone: Tone;
  /** The name by which a symbol in the text lights this mark. */
  readonly shape?: string;
  /** Line width or dot radius, in CSS pixels. */
  readonly size?: number;
  readonly dashed?: boolean;
  readonly opacity?: number;
  /** For a busy background: a pale edge on a flat line or an arrow, and a plate behind a centred label. */
  readonly haloed?: boolean;
}

/** `c` centres a tick label on its point. */
export type Compass = 'n' | 'ne' | 'e' | 'se' | 's' | 'sw' | 'w' | 'nw' | 'c';

export interface LabelStyle extends Style {
  /** The side to try first. A label moves when it would cover something. */
  readonly side?: Compass;
  /** A tick label is small, and hides rather than stray from its place. */
  readonly tick?: boolean;
  /** Sets `_{a}` in the text as a subscript. */
  readonly subscripts?: boolean;
}

export interface Handle<Point> {
  /** Read out by screen readers. It also keeps the handle's focus from frame to frame. */
  readonly name: string;
  readonly tone: Tone;
  /** In the observer's view, the normal of the plane it slides in. By default that faces us. */
  readonly planeNormal?: Vec3;
  /** A press anywhere in its view brings it there, as with a brush. */
  readonly followsPress?: boolean;
  /** The change of state that moves it to this point, or as near as it may go. */
  moveTo(point: Point): object;
}

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Red, green, blue and alpha bytes, row by row. `version` counts its changes. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  readonly version: number;
}

type Drawn<Kind extends string, Point> = { readonly kind: Kind; readonly points: readonly Point[] };

export type Mark<Point extends Vec2> =
  | (Drawn<'line' | 'segments' | 'arrow' | 'area' | 'patches' | 'dot' | 'ring' | 'picture', Point> &
      Style)
  | (Drawn<'label', Point> & LabelStyle & { readonly text: string })
  | (Drawn<'image', Point> & Style & { readonly pixels: Pixels })
  | (Drawn<'handle', Point> & Style & Handle<Point>);

/** Marks nest freely, and `condition && mark` is allowed. */
export type Marks<Point extends Vec2> = Mark<Point> | false | null | readonly Marks<Point>[];

export function flatten<Point extends Vec2>(marks: Marks<Point> | undefined): Mark<Point>[] {
  if (!marks) return [];
  return 'kind' in marks ? [marks] : marks.flatMap((inner) => flatten(inner));
}

export function withoutLabels<Point extends Vec2>(marks: Marks<Point>): Mark<Point>[] {
  return flatten(marks).filter(({ kind }) => kind !== 'label');
}

export function line<Point extends Vec2>(points: readonly Point[], style: Style): Mark<Point> {
  return { kind: 'line', points, ...style };
}

export function outline<Point extends Vec2>(points: readonly Point[], style: Style): Mark<Point> {
  return line([...points, ...points.slice(0, 1)], style);
}

/** Many separate lines, at the cost of one. */
export function segments<Point extends Vec2>(
  pairs: readonly (readonly [Point, Point])[],
  style: Style,
): Mark<Point> {
  return { kind: 'segments', points: pairs.flat(), ...style };
}

/** Arrows, dots and labels are never hidden by the scene. Lines and areas are. */
export function arrow<Point extends Vec2>(from: Point, to: Point, style: Style): Mark<Point> {
  return { kind: 'arrow', points: [from, to], ...style };
}

/** A filled convex polygon. */
export function area<Point extends Vec2>(points: readonly Point[], style: Style): Mark<Point> {
  return { kind: 'area', points, opacity: 0.15, ...style };
}

/** Many four-cornered areas, filled as one so that no seam shows. Not for the observer's view. */
export function patches(quads: readonly (readonly Vec2[])[], style: Style): Mark<Vec2> {
  return { kind: 'patches', points: quads.flat(), ...style };
}

export function dot<Point extends Vec2>(at: Point, style: Style): Mark<Point> {
  return { kind: 'dot', points: [at], ...style };
}

export function ring<Point extends Vec2>(at: Point, style: Style): Mark<Point> {
  return { kind: 'ring', points: [at], ...style };
}

export function label<Point extends Vec2>(at: Point, text: string, style: LabelStyle): Mark<Point> {
  return { kind: 'label', points: [at], text, ...style };
}

/** The camera's picture, on four corners that run clockwise from its top left. */
export function picture<Point extends Vec2>(corners: readonly Point[]): Mark<Point> {
  return { kind: 'picture', points: corners, tone: 'ink' };
}

/** For a diagram. */
export function image(pixels: Pixels, topLeft: Vec2, bottomRight: Vec2, opacity = 1): Mark<Vec2> {
  return { kind: 'image', points: [topLeft, bottomRight], pixels, opacity, tone: 'ink' };
}

export function handle<Point extends Vec2>(at: Point, behaviour: Handle<Point>): Mark<Point> {
  return { kind: 'handle', points: [at], ...behaviour };
}
