// What is drawn over the outside view of a program, and said beside it.
import { formatNumber, formatVector } from '../../figure/model/format.ts';
import {
  area,
  arrow,
  dot,
  label,
  line,
  outline,
  ring,
  segments,
  type Marks,
} from '../../figure/model/marks.ts';
import { pointAt } from '../../picker/ray.ts';
import { add, cross, normalize, scale, vec3, type Vec3 } from '../../picker/vector.ts';
import type { Cast, Sight } from './messages.ts';
import { endOf } from './rayEnd.ts';

/** In NDC. Browsers round a click to whole pixels, which stays well within this. */
const ON_THE_POINTER = 0.02;

export function missesPointer({ ndc, pointer }: Sight): boolean {
  if (!pointer) return false;
  return !(ndc && Math.hypot(ndc.x - pointer.ndc.x, ndc.y - pointer.ndc.y) < ON_THE_POINTER);
}

function patchOfPlane(centre: Vec3, normal: Vec3, radius: number): Vec3[] {
  const across = normalize(cross(normal, Math.abs(normal.y) > 0.9 ? vec3(0, 0, 1) : vec3(0, 1, 0)));
  const along = cross(normal, across);
  const corner = (a: number, b: number): Vec3 =>
    add(centre, add(scale(across, a * radius), scale(along, b * radius)));
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

function castMarks(cast: Cast, sight: Sight): Marks<Vec3> {
  const { worldRay, hits, planeNormal } = cast;
  const isLast = cast === sight.casts.at(-1);
  const [nearest, ...behind] = hits;
  const style = { tone: 'world', size: 2.5, haloed: true } as const;
  if (!nearest) {
    const end = endOf(cast, sight);
    return [arrow(worldRay.origin, end, style), isLast && label(end, 'no hit', { tone: 'world' })];
  }
  const patch =
    isLast && planeNormal && patchOfPlane(nearest.worldPoint, planeNormal, 0.09 * sight.reach);
  return [
    patch
      ? [area(patch, { tone: 'world', opacity: 0.25 }), outline(patch, { tone: 'world', size: 1 })]
      : null,
    line([nearest.worldPoint, (behind.at(-1) ?? nearest).worldPoint], {
      tone: 'world',
      size: 1.5,
      dashed: true,
    }),
    line([worldRay.origin, nearest.worldPoint], style),
    behind.map(({ worldPoint }) => ring(worldPoint, { tone: 'muted', size: 3.5 })),
    dot(nearest.worldPoint, { tone: 'ink' }),
    isLast && label(nearest.worldPoint, nearest.name.slice(0, 30), { tone: 'ink', side: 'n' }),
  ];
}

export function sightMarks(sight: Sight): Marks<Vec3> {
  const { eye, corners, casts, earlier, pointer, reach } = sight;
  const pointerEnd = pointer && missesPointer(sight) && pointAt(pointer.worldRay, 0.7 * reach);
  return [
    area(corners, { tone: 'view' }),
    outline(corners, { tone: 'view', size: 1.75 }),
    segments(
      corners.map((corner) => [eye, corner]),
      { tone: 'view', size: 1.25, opacity: 0.7 },
    ),
    earlier.map((cast) =>
      line([cast.worldRay.origin, endOf(cast, sight)], { tone: 'world', size: 1, opacity: 0.3 }),
    ),
    pointerEnd && [
      line([pointer.worldRay.origin, pointerEnd], { tone: 'screen', size: 2, dashed: true }),
      label(pointerEnd, 'under the pointer', { tone: 'screen', side: 's' }),
    ],
    casts.map((cast) => castMarks(cast, sight)),
    dot(eye, { tone: 'view' }),
    label(eye, 'camera', { tone: 'view', side: 'n' }),
  ];
}

/** Rows of a name, a value and a tone. */
export function sightRows(sight: Sight): (readonly [string, string, string])[] {
  const { casts, ndc, pointer } = sight;
  const last = casts.at(-1);
  if (!last) return [['Rays', 'The program has cast none', 'world']];
  const hits = last.hits
    .slice(0, 3)
    .map(({ name, distance }) => `${name} ${formatNumber(distance, 1)}`);
  return [
    ndc
      ? ['Ray through NDC', formatVector({ x: ndc.x, y: ndc.y }, 2), 'world']
      : ['The ray', 'points behind the camera', 'world'],
    ...(pointer && missesPointer(sight)
      ? [['But the pointer is at', formatVector(pointer.ndc, 2), 'screen'] as const]
      : []),
    ['Hits, by distance', hits.join(', ') + (last.hits.length > 3 ? ', …' : '') || 'none', 'ink'],
  ];
}
