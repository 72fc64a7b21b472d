// Marks on a landscape, and its grey image.
import { vec3, type Vec2, type Vec3 } from '../../picker/vector.ts';
import { faceTriangle } from '../../terrain/gridMesh.ts';
import { clamp, vertexAt, type Place } from '../../terrain/terrain.ts';
import type { Diagram } from '../model/figure.ts';
import { formatNumber } from '../model/format.ts';
import type { Frame } from '../model/scene.ts';
import {
  area,
  dot,
  handle,
  image,
  label,
  line,
  outline,
  type Marks,
  type Style,
} from '../model/marks.ts';
import { arc, rectangle, vec2 } from '../shapes/flat.ts';
import type { Landscape } from './Landscape.ts';

/** A control for a state field that holds a `Brush`. */
export const BRUSH = {
  kind: 'choice',
  label: 'Brush',
  options: { raise: 'Raise', dig: 'Dig' },
} as const;
export type Brush = keyof typeof BRUSH.options;

const ENTRY = { tone: 'object', shape: 'entry' } as const;

export function sculpt(landscape: Landscape, at: Place | null, brush: Brush): void {
  if (at) landscape.dab(at, brush === 'raise' ? 1 : -1);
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

/** The chosen entry and its edges. They show it even where the mesh is drawn with fewer vertices. */
export function chosenEntry(landscape: Landscape): Marks<Vec3> {
  const { chosen, ground } = landscape;
  if (!chosen) return null;
  const { rows, columns } = ground.terrain;
  const height = ground.entryAt(chosen);
  const pointAt = (at: Place): Vec3 =>
    landscape.toWorld(vertexAt(ground.terrain, at.row, at.column));
  const top = Number.isNaN(height) ? landscape.surfaceAt(chosen) : pointAt(chosen);
  const neighbours = [-1, 1].flatMap((step) => [
    { ...chosen, row: clamp(chosen.row + step, 0, rows - 1) },
    { ...chosen, column: clamp(chosen.column + step, 0, columns - 1) },
  ]);
  const text = Number.isNaN(height) ? 'no data' : `height ${formatNumber(height)}`;
  return [
    neighbours
      .filter((at) => !Number.isNaN(height + ground.entryAt(at)))
      .map((at) => line([top, pointAt(at)], { ...ENTRY, size: 1.5 })),
    dot(top, { ...ENTRY, size: 4 }),
    label(top, text, { ...ENTRY, side: 'nw' }),
  ];
}

/** The heightmap as a grey image. Its units are columns and rows. */
export function greyDiagram(landscape: Landscape, marks: Marks<Vec2>): Diagram {
  const { chosen } = landscape;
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
      chosen && dot(vec2(chosen.column, chosen.row), { ...ENTRY, size: 4 }),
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
