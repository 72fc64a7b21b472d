// Where the rectangle method is wrong, and how often.
import * as kit from '#kit/figure';
import {
  intersectWatertight,
  invert,
  multiply,
  ndcToViewDirection,
  rectangleAround,
  screenToNdc,
  transformRay,
  trianglesOf,
  type ProjectedTriangle,
  type Ray,
  type Vec2,
} from '#picker';
import { allButThePointer, candidatesOf } from './method.ts';

/** The error is measured at the centres of square cells this many pixels wide. */
export const CELL = 4;

export interface ModelError {
  /** How many, as the text shows it. */
  readonly triangles: string;
  /** Cells that the method gives to this model, but whose ray misses it. Row by row. */
  readonly falseCells: readonly Vec2[];
  readonly falsePercent: number;
}

/** For each model, by its name. */
export const errorsOf = kit.untilChanged(
  allButThePointer,
  (frame): Partial<Record<string, ModelError>> =>
    Object.fromEntries(
      frame.models.map(({ name }, meshIndex) => [name, measure(frame, meshIndex)]),
    ),
);

function measure(frame: kit.Frame, meshIndex: number): ModelError {
  const { camera, state, meshes } = frame;
  const mesh = meshes[meshIndex];
  const candidates = candidatesOf(frame).filter((candidate) => candidate.meshIndex === meshIndex);
  if (!mesh || candidates.length === 0) return { triangles: '0', falseCells: [], falsePercent: 0 };
  const objectFromView = multiply(invert(mesh.worldFromObject), camera.worldFromView);
  const rayThrough = (pixel: Vec2): Ray => {
    const direction = ndcToViewDirection(screenToNdc(pixel, state.size), camera.projection);
    return transformRay(objectFromView, { origin: kit.ORIGIN, direction });
  };

  // A ray can hit only a triangle whose rectangle holds its pixel. Testing just those is exact, and quick.
  const cells = new Map<number, { pixel: Vec2; ray: Ray; isHit: boolean }>();
  for (const [faceIndex, { a, b, c }] of trianglesOf(mesh).entries()) {
    const candidate = candidates[faceIndex];
    for (const pixel of candidate ? cellsIn(candidate, state) : []) {
      const key = pixel.y * state.size.width + pixel.x;
      const cell = cells.get(key) ?? { pixel, ray: rayThrough(pixel), isHit: false };
      cell.isHit ||= intersectWatertight(cell.ray, a, b, c) !== null;
      cells.set(key, cell);
    }
  }
  const falseCells = [...cells]
    .sort(([first], [second]) => first - second)
    .flatMap(([, { pixel, isHit }]) => (isHit ? [] : pixel));
  return {
    triangles: kit.formatCount(candidates.length),
    falseCells,
    falsePercent: (100 * falseCells.length) / Math.max(1, cells.size),
  };
}

function cellsIn(triangle: ProjectedTriangle, { size }: kit.PickState): Vec2[] {
  const { min, max } = rectangleAround(triangle);
  const centres = (from: number, to: number, edge: number): number[] => {
    const first = Math.ceil(Math.max(from, 0) / CELL - 0.5);
    const last = Math.floor(Math.min(to, edge) / CELL - 0.5);
    return Array.from(
      { length: Math.max(0, last - first + 1) },
      (_, i) => (first + i + 0.5) * CELL,
    );
  };
  const columns = centres(min.x, max.x, size.width);
  return centres(min.y, max.y, size.height).flatMap((y) => columns.map((x) => kit.vec2(x, y)));
}

/** The false cells of the named models, shaded. */
function shade(frame: kit.Frame, names: readonly string[]): kit.Marks<Vec2> {
  const { size } = frame.state;
  const cells = { columns: size.width / CELL, rows: size.height / CELL };
  const flags = new Array<boolean>(cells.columns * cells.rows).fill(false);
  for (const { x, y } of names.flatMap((name) => errorsOf(frame)[name]?.falseCells ?? [])) {
    flags[Math.floor(y / CELL) * cells.columns + Math.floor(x / CELL)] = true;
  }
  return kit.patches(kit.cellsWhere(flags, cells, size), {
    tone: 'wrong',
    shape: 'false',
    opacity: 0.3,
  });
}

export const shading = kit.untilChanged(allButThePointer, (frame) =>
  shade(frame, ['block', 'ball', 'pencil']),
);

/** Shading the pencil too would give away the prediction about slivers. */
export const ballShading = kit.untilChanged(allButThePointer, (frame) => shade(frame, ['ball']));
