import type { Frame, Pickers } from '../../figure/model/scene.ts';
import { ndcToViewRay } from '../../picker/ndcToView.ts';
import type { Vec2 } from '../../picker/vector.ts';
import { viewToWorldRay } from '../../picker/viewToWorld.ts';

const [COLUMNS, ROWS] = [32, 20];
export const RAY_COUNT = COLUMNS * ROWS;
/** In world units, where a model is about 3 wide. */
const TOLERANCE = 1e-6;

export interface Shot {
  readonly ndc: Vec2;
  /** `edge` is the same point on another triangle, as where two meet. */
  readonly outcome: 'miss' | 'hit' | 'edge' | 'differs';
  readonly gap: number;
  readonly milliseconds: { readonly ours: number; readonly theirs: number };
}

/** The shots so far, and the view that they belong to. */
export interface RayGrid {
  readonly viewKey: string;
  readonly shots: Shot[];
}

export function viewKeyOf({ camera, meshes }: Frame): string {
  return JSON.stringify([
    camera.worldFromView,
    camera.projection.map((entry) => entry.toFixed(6)),
    meshes[0]?.worldFromObject,
  ]);
}

/** Gives both pickers the same grid of pointers. */
export function* fireRays(frame: Frame, pickers: Pickers): Generator<Shot> {
  const { camera, threeCamera, meshes, models } = frame;
  for (let i = 0; i < RAY_COUNT; i++) {
    const ndc = {
      x: (2 * (i % COLUMNS) + 1) / COLUMNS - 1,
      y: 1 - (2 * Math.floor(i / COLUMNS) + 1) / ROWS,
    };
    const start = performance.now();
    const ours = pickers.ours(
      viewToWorldRay(ndcToViewRay(ndc, camera.projection), camera.worldFromView),
      meshes,
    );
    const between = performance.now();
    const theirs = pickers.theirs(ndc, threeCamera, [...models]).hit;
    const milliseconds = { ours: between - start, theirs: performance.now() - between };

    const gap = ours && theirs ? Math.abs(ours.t - theirs.distance) : 0;
    let outcome: Shot['outcome'] = ours ? 'hit' : 'miss';
    if (ours?.faceIndex !== theirs?.faceIndex || ours?.meshIndex !== theirs?.meshIndex)
      outcome = 'edge';
    if (!ours !== !theirs || !(gap <= TOLERANCE)) outcome = 'differs';
    yield { ndc, outcome, gap, milliseconds };
  }
}
