// Every case is a triangle of one small hill, made flatter or steeper.
import { aimedAt, placed, worldRayOf, type Situation } from '#kit/exercise';
import {
  add,
  cross,
  normalize,
  scale,
  subtract,
  vec3,
  worldToObjectRay,
  type Triangle,
  type Vec3,
} from '#picker';
import { cellUnder, faceTriangle, firstFaceOf, intersectByWalk, type Terrain } from '#kit/terrain';
import { FROM_ABOVE, toWorld, underPointer, unitOf } from '#shared/board.ts';

export interface Given {
  readonly heightScale: number;
  readonly towardsSun: Vec3;
}

export const HILL: Terrain = {
  columns: 5,
  rows: 4,
  spacing: 4,
  heightScale: 1,
  samples: Float32Array.from(
    [
      [0, 1, 2, 2, 0],
      [0, 3, 4, 3, 0],
      [0, 0, 2, 3, 0],
      [0, 0, 0, 1, 0],
    ].flat(),
  ),
};

export const USUAL: Given = { heightScale: 1, towardsSun: vec3(2, 4, 1) };

/** The length in the figure of a unit vector. */
export const ARROW = 1.1;

const centreOf = ({ a, b, c }: Triangle): Vec3 => toWorld(HILL, scale(add(add(a, b), c), 1 / 3));

export function pointingAtFace(face: number, { heightScale }: Given): Situation {
  const size = scale(vec3(1, heightScale, 1), unitOf(HILL));
  const worldFromObject = placed(toWorld(HILL, vec3(0, 0, 0)), vec3(0, 0, 0), size);
  const centre = centreOf(faceTriangle({ ...HILL, heightScale }, face));
  return aimedAt({ ...FROM_ABOVE, worldFromObject }, centre);
}

/** In the hill's space. A pointer that misses gets a triangle at the border. */
export function triangleUnderPointer(situation: Situation, { heightScale }: Given): Triangle {
  const objectRay = worldToObjectRay(worldRayOf(situation), situation.worldFromObject);
  const { x, z } = underPointer(HILL, situation);
  const face =
    intersectByWalk(objectRay, HILL)?.faceIndex ?? firstFaceOf(HILL, cellUnder(HILL, x, z));
  return faceTriangle({ ...HILL, heightScale }, face);
}

/** The world point that lies this many unit normals from the triangle's middle. */
export function alongNormal(triangle: Triangle, amount: number): Vec3 {
  const { a, b, c } = triangle;
  const normal = normalize(cross(subtract(b, a), subtract(c, a)));
  return add(centreOf(triangle), scale(normal, ARROW * amount));
}
