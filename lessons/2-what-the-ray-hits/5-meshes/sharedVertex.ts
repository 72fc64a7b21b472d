// A wall whose middle vertex belongs to six triangles, and a camera that aims exactly at it.
import { PlaneGeometry } from 'three';
import * as kit from '#kit/figure';
import { blendCorners, trianglesOf, vec3, type Vec2, type Vec3 } from '#picker';
import type { ListedHit } from './hits.ts';

export const AIMS = {
  vertex: kit.vec2(400, 200),
  edge: kit.vec2(400, 130),
  face: kit.vec2(445, 105),
};
export type Aim = keyof typeof AIMS;

/** The camera is not turned, so no rounding moves the ray off the vertex. */
export const AT_THE_WALL = {
  eye: vec3(0, 1, 4.5),
  target: vec3(0, 1, 0),
  pixel: AIMS.vertex,
  orbit: { azimuth: 40, elevation: 20 },
};

export const WALL: kit.Scene = {
  ...kit.STILL_LIFE,
  extent: kit.boxCorners(vec3(-1.5, 0, -0.5), vec3(1.5, 2, 0.5)),
  build: () => [
    kit.model('wall', new PlaneGeometry(3, 2, 2, 2).translate(0, 1, 0), kit.CLAY.sky, kit.ORIGIN),
    kit.table(),
  ],
};

export function aimOf({ x, y }: Vec2): Aim {
  if (x === AIMS.vertex.x && y === AIMS.vertex.y) return 'vertex';
  return x === AIMS.vertex.x || y === AIMS.vertex.y ? 'edge' : 'face';
}

/** `hits` are on one model, nearest first. */
export function withoutRepeats(hits: readonly ListedHit[]): ListedHit[] {
  return hits.filter(({ t }, i) => t - (hits[i - 1]?.t ?? -Infinity) > 1e-9 * t);
}

/** Every triangle's outline. Those that are hit are filled, and numbered as hits. */
export function wallMarks(frame: kit.Frame, hits: readonly ListedHit[]): kit.Marks<Vec3> {
  const style = { tone: 'object', shape: 'hits' } as const;
  return frame.meshes
    .slice(0, 1)
    .flatMap(trianglesOf)
    .map(({ a, b, c }, face) => {
      const place = hits.findIndex(({ faceIndex }) => faceIndex === face);
      return [
        place >= 0 && [
          kit.area([a, b, c], { ...style, opacity: 0.45 }),
          kit.label(blendCorners({ a, b, c }, 1 / 3, 1 / 3), String(place + 1), {
            ...style,
            side: 'c',
            tick: true,
            haloed: true,
          }),
        ],
        kit.outline([a, b, c], { tone: 'ink', size: 1.25 }),
      ];
    });
}
