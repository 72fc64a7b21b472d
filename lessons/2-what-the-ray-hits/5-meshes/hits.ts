import * as kit from '#kit/figure';
import { allHits, blendCorners, pointAt, WHOLE_RAY, type TriangleHit, type Vec3 } from '#picker';

/** The table has this many rows, so that the page does not jump as the pointer moves. */
export const TABLE_ROWS = 6;

export interface ListedHit extends TriangleHit {
  readonly meshIndex: number;
  readonly faceIndex: number;
}

/** Every hit on the first model, nearest first, by our picker with that triangle test or by Raycaster. */
export function modelHits(
  frame: kit.Frame,
  picker: 'ours' | 'raycaster',
  test: kit.TestName,
): ListedHit[] {
  if (picker === 'ours')
    return allHits(
      frame.trace.worldRay,
      frame.meshes.slice(0, 1),
      WHOLE_RAY,
      kit.TRIANGLE_TESTS[test],
    );
  return frame.reference.hits
    .filter(({ meshIndex }) => meshIndex === 0)
    .map((hit) => ({ ...hit, t: hit.distance }));
}

/** As the loop over the triangles finds them. */
export function inListOrder(hits: readonly ListedHit[]): ListedHit[] {
  return hits.toSorted((first, second) => first.faceIndex - second.faceIndex);
}

/** `hits` are nearest first. If they do not all fit, the last row counts the farthest in place of listing them. */
export function asTable(
  frame: kit.Frame,
  hits: readonly ListedHit[],
  reorder = (listed: ListedHit[]): ListedHit[] => listed,
): (object | null)[] {
  const listed = reorder(hits.slice(0, hits.length > TABLE_ROWS ? TABLE_ROWS - 1 : TABLE_ROWS));
  const leftOut = hits.length - listed.length;
  return Array.from({ length: TABLE_ROWS }, (_, row) => {
    if (leftOut > 0 && row === listed.length)
      return {
        faceIndex: `${String(leftOut)} more`,
        t: 'farther',
        u: null,
        v: null,
        fromT: null,
        fromUv: null,
      };
    const hit = listed[row];
    const [a, b, c] = hit ? kit.hitTriangle(frame, hit) : [];
    if (!hit || !a || !b || !c) return null;
    return {
      ...hit,
      fromT: pointAt(frame.trace.worldRay, hit.t),
      fromUv: blendCorners({ a, b, c }, hit.u, hit.v),
    };
  });
}

/** A hit's triangle, solid, with its face number. */
export function solidFace(
  frame: kit.Frame,
  hit: ListedHit,
  style: kit.LabelStyle,
): kit.Marks<Vec3> {
  const corners = kit.hitTriangle(frame, hit);
  const point = pointAt(frame.trace.worldRay, hit.t);
  return [
    kit.area(corners, { ...style, opacity: 0.85 }),
    kit.outline(corners, { ...style, size: 2 }),
    kit.dot(point, { ...style, tone: 'ink', size: 3.5 }),
    kit.label(point, String(hit.faceIndex), style),
  ];
}
