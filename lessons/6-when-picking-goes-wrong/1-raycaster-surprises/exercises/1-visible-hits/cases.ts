import { JUST, TIDY, untidy, worldRayOf, type Case, type Random } from '#kit/exercise';
import { dot, normalize, pointAt, scale, vec3 } from '#picker';
import { thing, type Cards, type Plane, type Thing } from './given.ts';

/** The running example's ray, (1, 0.5, −1), from an eye that is above the table. */
function tidy(depths: number[], objects: Thing[] = [], rest: Partial<Cards> = {}): Case<Cards> {
  const cards = depths.map((depth, i) => ({ depth, object: objects[i] ?? thing() }));
  return {
    ...TIDY,
    eye: vec3(0, 1, 5),
    target: vec3(0, 1, 0),
    far: 6,
    given: { cards, cameraLayers: 1, planes: [], ...rest },
  };
}

const HIDDEN = thing({ visible: false });
const KEEPS_LOW_Z: Plane = { normal: vec3(0, 0, -1), constant: 2.5 };
const KEEPS_LOW_X: Plane = { normal: vec3(-1, 0, 0), constant: 3.5 };

export const CASES: readonly Case<Cards>[] = [
  tidy([2, 3], [HIDDEN]),
  tidy([2, 3], [thing({ parent: HIDDEN })]),
  tidy([2, 3], [thing({ parent: thing({ parent: HIDDEN }) })]),
  tidy([2, 3], [thing({ layers: 1 }), thing({ layers: 5 })], { cameraLayers: 4 }),
  tidy([2, 3], [thing({ layers: 2 }), thing({ layers: 3 })], { cameraLayers: 6 }),
  tidy([2], [thing({ parent: thing({ layers: 2 }) })]),
  tidy([0.5, 3, 7]),
  // By distance these would be 1.2 and 7.5.
  tidy([0.8, 5]),
  tidy([2, 3], [], { planes: [KEEPS_LOW_Z] }),
  tidy([2, 3, 4], [], { planes: [KEEPS_LOW_Z, KEEPS_LOW_X] }),
  // Just either side of the near and far planes, and of a clipping plane.
  tidy([1 - JUST, 1 + JUST, 6 - JUST, 6 + JUST]),
  tidy([2.5 - JUST, 2.5 + JUST], [], { planes: [KEEPS_LOW_Z] }),
];

function randomThing(random: Random, ancestors: number): Thing {
  return {
    visible: random.between(1, 8, 1) > 1,
    layers: random.between(1, 7, 1),
    parent: ancestors > 0 ? randomThing(random, ancestors - 1) : null,
  };
}

export function randomCase(random: Random): Case<Cards> {
  const situation = { ...untidy(random), far: random.between(4, 6, 0.1) };
  const worldRay = worldRayOf(situation, { isUnit: false });

  // Cards stand at odd twentieths of depth and planes at tenths, so rounding decides nothing.
  const cards = [0, 1, 2, 3, 4, 5].map((whole) => ({
    depth: whole + random.between(0.35, 0.95, 0.1),
    object: randomThing(random, random.between(0, 3, 1)),
  }));
  const planeAt = (depth: number, facing: number): Plane => {
    const { x, y, z } = normalize(worldRay.direction);
    const tilt = (): number => random.signed(0.1, 0.4, 0.1);
    const normal = scale(normalize(vec3(x + tilt(), y + tilt(), z + tilt())), facing);
    return { normal, constant: -dot(normal, pointAt(worldRay, depth)) };
  };
  const both = [planeAt(random.between(1, 2.5, 0.1), 1), planeAt(random.between(3.5, 5, 0.1), -1)];
  const planes = both.filter(() => random.oneOf(true, false));
  return { ...situation, given: { cards, cameraLayers: random.between(1, 7, 1), planes } };
}
