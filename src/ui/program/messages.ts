// What the page and a program's frame tell each other. The frame runs the reader's code, so the page treats
// all that it hears as text and numbers to show.
import type { Facts, Visit } from '../../exercise/runtimes/three/gestures.ts';
import type { Mat4 } from '../../picker/matrix.ts';
import type { Ray } from '../../picker/ray.ts';
import type { Size } from '../../picker/screen.ts';
import type { Vec2, Vec3 } from '../../picker/vector.ts';

export interface Launch {
  readonly models: Readonly<Record<string, string>>;
  /** A case to play, and how long each of its moves takes. */
  readonly replay?: { readonly visit: Visit; readonly paceMs: number };
}

export interface OutsideRequest {
  readonly size: Size;
  readonly ratio: number;
  /** Degrees, added to the observer's first standpoint. */
  readonly turn: Vec2;
}

export interface Cast {
  readonly worldRay: Ray;
  /** Nearest first. */
  readonly hits: readonly {
    readonly name: string;
    readonly distance: number;
    readonly worldPoint: Vec3;
  }[];
  /** If it was cast at a plane. */
  readonly planeNormal?: Vec3;
}

export interface Sight {
  /** The rays of the latest event or frame, and a few from before. */
  readonly casts: readonly Cast[];
  readonly earlier: readonly Cast[];
  /** Where the first of them passes through the picture, if it does, and where the pointer was then. */
  readonly ndc: Vec2 | null;
  readonly pointer: { readonly ndc: Vec2; readonly worldRay: Ray } | null;
  /** The program's camera: its eye, and the corners of its picture a little way ahead. */
  readonly eye: Vec3;
  readonly corners: readonly Vec3[];
  /** How far a ray is drawn. */
  readonly reach: number;
}

export type ToFrame =
  | { readonly outside: OutsideRequest | null }
  | { readonly colourScheme: string }
  | { readonly ping: true }
  | { readonly wantsPicture: true };

export type FromFrame =
  | { readonly kind: 'waiting' | 'running' | 'pong' }
  | { readonly kind: 'logs'; readonly lines: readonly string[] }
  | { readonly kind: 'error'; readonly message: string; readonly line: number | null }
  | {
      readonly kind: 'sight';
      readonly sight: Sight;
      readonly view?: { readonly image: ImageBitmap; readonly clipFromWorld: Mat4 };
    }
  | { readonly kind: 'picture'; readonly image: ImageBitmap }
  /** A key that the program has no use for. */
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'gesture'; readonly words: string }
  | { readonly kind: 'resize'; readonly size: Size }
  | { readonly kind: 'replayed'; readonly looks: readonly Facts[] };
