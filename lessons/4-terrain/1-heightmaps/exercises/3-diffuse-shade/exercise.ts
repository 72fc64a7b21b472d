import { composable, defineExercise, inParts, NUMBER, type Case } from '#kit/exercise';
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
import { diffuseShade as solution } from './solution.ts';

const diffuseShade = composable(solution);

type Version = typeof diffuseShade;

interface Way {
  readonly normalOf?: (a: Vec3, b: Vec3, c: Vec3) => Vec3;
  readonly isNormalUnit?: boolean;
  readonly isSunUnit?: boolean;
  readonly limit?: (cosine: number) => number;
}

const acrossEdges = (a: Vec3, b: Vec3, c: Vec3): Vec3 => cross(subtract(b, a), subtract(c, a));
const shading = inParts((way: Way): Version => (a, b, c, sun) => {
  const { normalOf = acrossEdges, isNormalUnit = true, isSunUnit = true } = way;
  const { limit = (cosine) => Math.max(0, cosine) } = way;
  const normal = normalOf(a, b, c);
  return limit(dot(isNormalUnit ? normalize(normal) : normal, isSunUnit ? normalize(sun) : sun));
});
/** A shade of more than 1 is often cut off, which hides its cause. */
const cappedOrNot = (way: Way): Version[] => [shading(way), shading({ ...way, limit: upToOne })];
const upToOne = (cosine: number): number => clamp(cosine, 0, 1);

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
    { id: 'no-clamp', versions: [shading({ limit: (cosine) => cosine })] },
    { id: 'abs-for-clamp', versions: [shading({ limit: Math.abs })] },
    { id: 'normal-not-unit', versions: cappedOrNot({ isNormalUnit: false }) },
    { id: 'sun-not-unit', versions: cappedOrNot({ isSunUnit: false }) },
    { id: 'reversed', versions: [shading({ normalOf: (a, b, c) => acrossEdges(a, c, b) })] },
    {
      id: 'corners-for-edges',
      versions: [shading({ normalOf: cross }), shading({ normalOf: (_, b, c) => cross(b, c) })],
    },
    { id: 'sun-as-point', versions: [(a, b, c, sun) => diffuseShade(a, b, c, subtract(sun, a))] },
    { id: 'min-for-max', versions: [shading({ limit: (cosine) => Math.min(0, cosine) })] },
  ],
});
