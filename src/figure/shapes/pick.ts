// Shapes for a trace: the pointer, its ray and its hit.
import type { CameraSetup } from '../../bridge/buildCamera.ts';
import { IDENTITY, transformPoint } from '../../picker/matrix.ts';
import type { Hit } from '../../picker/intersectScene.ts';
import { trianglePoints, triangleVertices } from '../../picker/mesh.ts';
import { followVertex } from '../../picker/project.ts';
import { isFiniteRay, normalizeRay, pointAt, type Ray } from '../../picker/ray.ts';
import { tracePick, type Trace } from '../../picker/trace.ts';
import { distance, type Vec2, type Vec3 } from '../../picker/vector.ts';
import { drawnAt } from '../model/drawnAt.ts';
import type { Drawing } from '../model/figure.ts';
import { formatPixel, formatVector } from '../model/format.ts';
import { nameOfHit } from '../model/frame.ts';
import type { Frame } from '../model/scene.ts';
import {
  area,
  arrow,
  dot,
  flatten,
  label,
  line,
  outline,
  type Compass,
  type Marks,
} from '../model/marks.ts';
import { atDepth, frustum } from './frustum.ts';

/** Where the camera draws a world point. Null behind the eye. */
export function pixelOf({ camera, state }: Frame, worldPoint: Vec3): Vec2 | null {
  return followVertex(worldPoint, { ...camera, worldFromObject: IDENTITY }, state.size).pixel;
}

/** The real picker's trace for another pixel of the same frame. */
export function traceAt({ state, camera, meshes }: Frame, pixel: Vec2): Trace {
  return tracePick(pixel, state.size, camera, meshes);
}

/** For an opening state: the whole pixel at which that camera draws a world point. */
export function pixelOn(setup: CameraSetup, worldPoint: Vec3): Vec2 {
  const { x, y } = drawnAt(setup, worldPoint);
  return { x: Math.round(x), y: Math.round(y) };
}

/** World marks as the camera sees them, without handles or what is behind the eye. */
export function onScreen(frame: Frame, marks: Marks<Vec3>): Marks<Vec2> {
  return flatten(marks).flatMap((mark) => {
    const points = mark.points.flatMap((point) => pixelOf(frame, point) ?? []);
    return mark.kind !== 'handle' && points.length === mark.points.length
      ? { ...mark, points }
      : [];
  });
}

/** How far to draw a ray that hits nothing. */
export function missLength({ state }: Frame): number {
  return 1.4 * distance(state.eye, state.target);
}

/** The world ray up to its hit. One that misses ends in an arrow. */
export function worldRay(
  frame: Frame,
  text?: string,
  ray: Ray = frame.trace.worldRay,
): Marks<Vec3> {
  if (!isFiniteRay(ray)) return null;
  const unitRay = normalizeRay(ray);
  const { hit } = frame.trace;
  const end = hit ? distance(ray.origin, hit.worldPoint) : missLength(frame);
  const style = { tone: 'world', shape: 'ray', size: 3.5 } as const;
  return [
    line([ray.origin, pointAt(unitRay, end)], style),
    !hit && arrow(pointAt(unitRay, 0.97 * end), pointAt(unitRay, end), style),
    text !== undefined && label(pointAt(unitRay, 0.62 * end), text, { ...style, side: 'n' }),
  ];
}

/** The corners of the triangle that was hit, in world space. */
export function hitTriangle(
  { trace, meshes }: Frame,
  hit: Pick<Hit, 'meshIndex' | 'faceIndex'> | null = trace.hit,
): Vec3[] {
  const mesh = hit && meshes[hit.meshIndex];
  if (!mesh) return [];
  const corners = trianglePoints(mesh, triangleVertices(mesh, 3 * hit.faceIndex));
  return corners.map((point) => transformPoint(mesh.worldFromObject, point));
}

export function hitPoint(frame: Frame, text?: string): Marks<Vec3> {
  const { hit } = frame.trace;
  if (!hit) return null;
  const style = { tone: 'ink', shape: 'hit' } as const;
  return [
    dot(hit.worldPoint, style),
    label(hit.worldPoint, text ?? `hit: ${nameOfHit(frame, hit)}`, { ...style, side: 'ne' }),
  ];
}

/** The hit, labelled with its coordinates. */
export function hitCoordinates(frame: Frame): Marks<Vec3> {
  const { hit } = frame.trace;
  return hit && hitPoint(frame, `hit ${formatVector(hit.worldPoint, 2)}`);
}

/** The hit triangle as the camera sees it. */
export function hitTriangleOnScreen(frame: Frame): Marks<Vec2> {
  const pixels = hitTriangle(frame).flatMap((point) => pixelOf(frame, point) ?? []);
  const style = { tone: 'object', shape: 'triangle', size: 1.5 } as const;
  return pixels.length === 3 && [area(pixels, { ...style, opacity: 0.2 }), outline(pixels, style)];
}

/** Where the ray passes through the picture. */
export function pointerOnPicture(frame: Frame): Vec3 {
  return atDepth(frame, frame.trace.ndc, frame.state.near);
}

export function pixelLabel({ trace: { pixel } }: Frame, at: Vec2 = pixel): Marks<Vec2> {
  return label(at, `pixel ${formatPixel(pixel)}`, { tone: 'screen', shape: 'pixel', side: 'ne' });
}

export function ndcLabel({ trace: { pixel, ndc } }: Frame, side: Compass = 'ne'): Marks<Vec2> {
  return label(pixel, `NDC ${formatVector(ndc, 2)}`, { tone: 'ndc', shape: 'ndc', side });
}

/** The usual pair of views: a pointer, and the ray that leaves the eye through it. */
export function wholePick(frame: Frame, extra: Drawing = {}): Drawing {
  return {
    ...extra,
    camera: extra.camera ?? pixelLabel(frame),
    observer: [
      frustum(frame),
      worldRay(frame),
      dot(pointerOnPicture(frame), { tone: 'screen', shape: 'pixel', size: 4 }),
      extra.observer ?? null,
      hitPoint(frame),
    ],
  };
}
