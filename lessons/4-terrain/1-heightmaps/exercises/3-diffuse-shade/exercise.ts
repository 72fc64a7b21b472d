import { defineExercise, NUMBER, type Case } from '#kit/exercise';
import { cross, dot, normalize, subtract, vec3, type Vec3 } from '#picker';
import * as mark from '#kit/figure';
import { clamp, gridSize } from '#kit/terrain';
import { givenIn } from '#shared/board.ts';
import {
  alongNormal,
  HILL,
  pointingAtFace,
  triangleUnderPointer,
  USUAL,
  type Given,
} from './given.ts';
import { diffuseShade } from './solution.ts';

type Version = typeof diffuseShade;

/** A version that starts from the normal and the sun's vector, neither of length 1. */
const shading =
  (shade: (normal: Vec3, sun: Vec3) => number): Version =>
  (a, b, c, towardsSun) =>
    shade(cross(subtract(b, a), subtract(c, a)), towardsSun);

const cosine = (normal: Vec3, sun: Vec3): number => dot(normalize(normal), normalize(sun));

function lit(face: number, towardsSun: Vec3, heightScale = 1): Case<Given> {
  const given = { heightScale, towardsSun };
  return { ...pointingAtFace(face, given), given };
}

const [LEVEL, FACING_RIGHT] = [16, 14];

export default defineExercise({
  runtime: 'plain',
  minutes: 5,
  functionName: 'diffuseShade',
  parameters: ['a', 'b', 'c', 'towardsSun'],
  stage: null,
  solution: diffuseShade,
  answer: NUMBER,

  given: USUAL,
  cases: [
    lit(LEVEL, vec3(0, 1, 0)),
    lit(LEVEL, vec3(4, 3, 0)),
    lit(FACING_RIGHT, vec3(0, 1, 0)),
    lit(FACING_RIGHT, vec3(3, 4, 0)),
    lit(FACING_RIGHT, vec3(-12, 5, 0)),
    lit(FACING_RIGHT, vec3(-0.4, 0.1, 0.2)),
    lit(LEVEL, vec3(1, 0, 0)),
    lit(LEVEL, vec3(0, 0.3, 0.4)),
  ],
  randomCase: (random) =>
    lit(
      random.between(0, gridSize(HILL).triangles - 1, 1),
      vec3(random.signed(0.1, 5, 0.1), random.between(0.2, 3, 0.1), random.signed(0.1, 5, 0.1)),
      random.between(0.5, 1.25, 0.05),
    ),
  argumentsFor(situation, given) {
    const { a, b, c } = triangleUnderPointer(situation, given);
    return [a, b, c, given.towardsSun];
  },
  show(shade, situation) {
    const triangle = triangleUnderPointer(situation, givenIn(situation, USUAL));
    const end = alongNormal(triangle, clamp(shade || 0, -1, 1.25));
    const style = { tone: 'yours' } as const;
    return {
      marks: [
        mark.line([alongNormal(triangle, 0), end], { ...style, size: 8 }),
        mark.dot(end, style),
        mark.label(end, `yours: ${mark.formatNumber(shade, 2)}`, { ...style, side: 'w' }),
      ],
    };
  },

  mistakes: [
    { id: 'no-clamp', versions: [shading(cosine)] },
    { id: 'abs-for-clamp', versions: [shading((normal, sun) => Math.abs(cosine(normal, sun)))] },
    {
      id: 'normal-not-unit',
      versions: [Infinity, 1].flatMap((most) => [
        shading((normal, sun) => clamp(dot(normal, normalize(sun)), 0, most)),
        shading((normal, sun) => clamp(dot(normal, sun), 0, most)),
      ]),
    },
    {
      id: 'sun-not-unit',
      versions: [Infinity, 1].map((most) =>
        shading((normal, sun) => clamp(dot(normalize(normal), sun), 0, most)),
      ),
    },
    {
      id: 'reversed',
      versions: [
        shading((normal, sun) => Math.max(0, -cosine(normal, sun))),
        shading((normal, sun) => -cosine(normal, sun)),
      ],
    },
    {
      id: 'corners-for-edges',
      versions: [
        (a, b, _, sun) => Math.max(0, cosine(cross(a, b), sun)),
        (_, b, c, sun) => Math.max(0, cosine(cross(b, c), sun)),
      ],
    },
    { id: 'sun-as-point', versions: [(a, b, c, sun) => diffuseShade(a, b, c, subtract(sun, a))] },
    { id: 'min-for-max', versions: [shading((normal, sun) => Math.min(0, cosine(normal, sun)))] },
  ],
});
