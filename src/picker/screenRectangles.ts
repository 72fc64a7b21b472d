// Picking without a ray: is the pointer inside the rectangle around a projected triangle?
import { divideByW, multiply, transform, type Mat4 } from './matrix.ts';
import { trianglesOf, type Mesh } from './mesh.ts';
import { ndcToScreen, type Size } from './screen.ts';
import type { Vec2, Vec3 } from './vector.ts';

export interface ScreenTriangle {
  readonly a: Vec2;
  readonly b: Vec2;
  readonly c: Vec2;
}

export interface Rectangle {
  readonly min: Vec2;
  readonly max: Vec2;
}

export interface ProjectedTriangle extends ScreenTriangle {
  /** Whether a corner is level with the eye or behind it. Its pixel is then meaningless. */
  readonly reachesBehind: boolean;
}

/** Every triangle of the mesh in pixels, front or back, in the mesh's order. */
export function projectTriangles(mesh: Mesh, clipFromWorld: Mat4, size: Size): ProjectedTriangle[] {
  const clipFromObject = multiply(clipFromWorld, mesh.worldFromObject);
  return trianglesOf(mesh).map(({ a, b, c }) => {
    let reachesBehind = false;
    const project = (corner: Vec3): Vec2 => {
      const clip = transform(clipFromObject, { ...corner, w: 1 });
      reachesBehind ||= clip.w <= 0;
      return ndcToScreen(divideByW(clip), size);
    };
    return { a: project(a), b: project(b), c: project(c), reachesBehind };
  });
}

// #region rectangles
export function rectangleAround({ a, b, c }: ScreenTriangle): Rectangle {
  return {
    min: { x: Math.min(a.x, b.x, c.x), y: Math.min(a.y, b.y, c.y) },
    max: { x: Math.max(a.x, b.x, c.x), y: Math.max(a.y, b.y, c.y) },
  };
}

/** Edges count. */
export function holds({ min, max }: Rectangle, { x, y }: Vec2): boolean {
  return min.x <= x && x <= max.x && min.y <= y && y <= max.y;
}

/** The first triangle whose rectangle holds the pixel. It need not be the nearest. */
export function pickByRectangles<Candidate extends ScreenTriangle>(
  pixel: Vec2,
  triangles: readonly Candidate[],
): Candidate | null {
  return triangles.find((triangle) => holds(rectangleAround(triangle), pixel)) ?? null;
}
// #endregion
