// Works someone's own click through every stage: rightly, or with known mistakes in place of some stages.
import type { Layout } from '../exercise/ownPicker/chain.ts';
import { transformPoint, multiply, type Mat4 } from '../picker/matrix.ts';
import { invert } from '../picker/invert.ts';
import { ndcToViewRay } from '../picker/ndcToView.ts';
import { clientToCanvas } from '../picker/pointer.ts';
import { transformRay, type Ray } from '../picker/ray.ts';
import { ndcToScreen, screenToNdc, type Size } from '../picker/screen.ts';
import { vec3, type Vec2, type Vec3 } from '../picker/vector.ts';
import { viewToWorldRay } from '../picker/viewToWorld.ts';
import { worldToObjectRay } from '../picker/worldToObject.ts';
import type { FieldName } from './form.ts';

/** All that decides where a pick should go. */
export interface Click {
  /** The boxes that were filled in. What the others stand for is only assumed. */
  readonly given: readonly FieldName[];
  readonly client: Vec2;
  readonly layout: Layout;
  /** The part of the canvas that the camera draws in, in CSS pixels from the top left. */
  readonly viewport: Vec2 & Size;
  /** The canvas's own `width` and `height`, if known. */
  readonly buffer: Size | null;
  readonly isLocked: boolean;
  /** The one that draws the picture. */
  readonly projection: Mat4;
  /** The one that the camera's stored inverse undoes, if that is another. */
  readonly staleProjection: Mat4 | null;
  /** The one that the camera's settings describe, if that is another. */
  readonly rebuiltProjection: Mat4 | null;
  readonly worldFromView: Mat4;
  /** The camera's scale in the world, which drawing ignores. */
  readonly cameraScale: Vec3;
  /** `camera.position`, if a parent makes it differ from the eye. */
  readonly localEye: Vec3 | null;
  /** `camera.matrix`, if it was given, and a parent makes it differ from the world matrix. */
  readonly parentFromView: Mat4 | null;
  /** Where the world matrix puts the eye, if the projection holds a view that puts it elsewhere. */
  readonly statedEye: Vec3 | null;
  /** The camera's matrix before it was last brought up to date. */
  readonly staleWorldFromView: Mat4;
  /** Of the model that was hit. */
  readonly worldFromObject: Mat4;
}

export interface Worked {
  /** On the canvas. */
  readonly pixel: Vec2;
  readonly ndc: Vec2;
  readonly viewRay: Ray;
  readonly worldRay: Ray;
  readonly objectRay: Ray;
}

export type Stage = keyof Worked;

export const STAGES: readonly Stage[] = ['pixel', 'ndc', 'viewRay', 'worldRay', 'objectRay'];

/** One stage, done in some way. Of `earlier`, it may read the stages before its own. */
export type Step<Name extends Stage = Stage> = (click: Click, earlier: Worked) => Worked[Name];

export function inViewport({ viewport }: Click, pixel: Vec2): Vec2 {
  return { x: pixel.x - viewport.x, y: pixel.y - viewport.y };
}

const RIGHT: { readonly [Name in Stage]: Step<Name> } = {
  pixel: ({ client, layout }) => clientToCanvas(client, layout),
  ndc: (click, { pixel }) =>
    click.isLocked ? { x: 0, y: 0 } : screenToNdc(inViewport(click, pixel), click.viewport),
  viewRay: ({ projection }, { ndc }) => ndcToViewRay(ndc, projection),
  worldRay: ({ worldFromView }, { viewRay }) => viewToWorldRay(viewRay, worldFromView),
  objectRay: ({ worldFromObject }, { worldRay }) => worldToObjectRay(worldRay, worldFromObject),
};

export interface Swap {
  readonly stage: Stage;
  readonly step: Step;
}

export function work(click: Click, swaps: readonly Swap[] = []): Worked {
  const worked = {} as Worked;
  for (const stage of STAGES) {
    const step = swaps.find((swap) => swap.stage === stage)?.step ?? RIGHT[stage];
    Object.assign(worked, { [stage]: step(click, worked) });
  }
  return worked;
}

/** The ray that really meets the model, seen in the world. Its t is the distance that a program reports. */
export function hittingRay({ worldFromObject }: Click, { objectRay }: Worked): Ray {
  return transformRay(worldFromObject, objectRay);
}

/** The same click, at another pixel of the canvas. */
export function movedTo(click: Click, pixel: Vec2): Click {
  const { left, top, scale, inset } = click.layout;
  return {
    ...click,
    client: { x: left + scale.x * (inset.x + pixel.x), y: top + scale.y * (inset.y + pixel.y) },
  };
}

export function pixelAtNdc({ viewport }: Click, ndc: Vec2): Vec2 {
  const { x, y } = ndcToScreen(ndc, viewport);
  return { x: x + viewport.x, y: y + viewport.y };
}

/** Under a lock, that is the crosshair's. */
export function aimedPixel(click: Click, pixel: Vec2): Vec2 {
  return click.isLocked ? pixelAtNdc(click, { x: 0, y: 0 }) : pixel;
}

/** The view ray of a recipe that goes from NDC straight to the world. */
export function unprojecting(
  { projection, worldFromView }: Click,
  recipe: (worldFromClip: Mat4, eye: Vec3) => Ray,
): Ray {
  const eye = transformPoint(worldFromView, vec3(0, 0, 0));
  return transformRay(
    invert(worldFromView),
    recipe(multiply(worldFromView, invert(projection)), eye),
  );
}

/** Where the canvas shows a world point. Null if it is not in front of the camera. */
export function pixelShowing(click: Click, worldPoint: Vec3): Vec2 | null {
  const viewFromWorld = invert(click.worldFromView);
  if (!(transformPoint(viewFromWorld, worldPoint).z < 0)) return null;
  return pixelAtNdc(click, transformPoint(multiply(click.projection, viewFromWorld), worldPoint));
}
