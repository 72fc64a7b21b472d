// Marks on a landscape, and its grey image.
import { vec3, type Vec2, type Vec3 } from '../../picker/vector.ts';
import { faceTriangle } from '../../terrain/gridMesh.ts';
import { clamp, type Place } from '../../terrain/terrain.ts';
import type { Diagram } from '../model/figure.ts';
import type { Frame } from '../model/frame.ts';
import { area, handle, image, outline, type Marks, type Style } from '../model/marks.ts';
import { arc, rectangle, vec2 } from '../shapes/flat.ts';
import type { Landscape } from './Landscape.ts';

/** A control for a state field that holds a `Brush`. */
export const BRUSH = {
  kind: 'choice',
  label: 'Brush',
  options: { raise: 'Raise', dig: 'Dig' },
} as const;
export type Brush = keyof typeof BRUSH.options;

export function sculpt(landscape: Landscape, at: Place | null, brush: Brush): void {
  if (at) landscape.ground.dab(at, brush === 'raise' ? 1 : -1);
}

/** The hit triangle of the whole map, which may be finer than the one that is drawn. */
export function hitFace(
  landscape: Landscape,
  { trace: { hit } }: Frame,
  style: Style,
): Marks<Vec3> {
  if (hit?.meshIndex !== 0) return null;
  const { a, b, c } = faceTriangle(landscape.ground.terrain, hit.faceIndex);
  const corners = [a, b, c].map((corner) => landscape.toWorld(corner));
  return [area(corners, { opacity: 0.35, ...style }), outline(corners, { size: 1.5, ...style })];
}

/** The brush's rim, laid on the ground. */
export function brushRim(landscape: Landscape, at: Place, style: Style): Marks<Vec3> {
  const { terrain, brushRadius } = landscape.ground;
  const points = arc(vec2(at.column, at.row), brushRadius, 0, 2 * Math.PI).map(({ x, y }) => {
    const point = landscape.surfaceAt({
      column: clamp(x, 0, terrain.columns - 1),
      row: clamp(y, 0, terrain.rows - 1),
    });
    return vec3(point.x, point.y + 0.01, point.z);
  });
  return outline(points, { size: 2, haloed: true, ...style });
}

/** The heightmap as a grey image. Its units are columns and rows. */
export function greyDiagram(landscape: Landscape, marks: Marks<Vec2>): Diagram {
  const { terrain, greys } = landscape.ground;
  const size = { width: terrain.columns, height: terrain.rows };
  const margin = 0.05 * Math.max(size.width, size.height);
  const corner = vec2(-0.5, -0.5);
  return {
    title: 'The heightmap',
    topLeft: vec2(-margin, -margin),
    bottomRight: vec2(size.width + margin, size.height + margin),
    marks: [
      image(greys, corner, vec2(size.width - 0.5, size.height - 0.5)),
      outline(rectangle(corner, size), { tone: 'muted', size: 1 }),
      marks,
    ],
  };
}

/** `at` is in shares of the map's sides, and the state keeps it as `brushAt`. */
export function brushHandle(landscape: Landscape, at: Vec2, brush: Brush): Marks<Vec2> {
  const { terrain, brushRadius } = landscape.ground;
  const [width, depth] = [terrain.columns - 1, terrain.rows - 1];
  const centre = vec2(at.x * width, at.y * depth);
  return [
    outline(arc(centre, brushRadius, 0, 2 * Math.PI), {
      tone: 'object',
      shape: 'brush',
      size: 2,
      haloed: true,
    }),
    handle(centre, {
      name: 'Brush',
      tone: 'object',
      followsPress: true,
      moveTo({ x, y }: Vec2) {
        const place = { column: clamp(x, 0, width), row: clamp(y, 0, depth) };
        if (Math.hypot(x - place.column, y - place.row) < brushRadius)
          sculpt(landscape, place, brush);
        return { brushAt: vec2(place.column / width, place.row / depth) };
      },
    }),
  ];
}
