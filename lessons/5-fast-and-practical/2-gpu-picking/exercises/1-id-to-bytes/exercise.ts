import {
  composable,
  defineExercise,
  record,
  TIDY,
  untidy,
  WHOLE_NUMBER,
  type Case,
} from '#kit/exercise';
import { image, label, pixelsOf, type Marks } from '#kit/figure';
import type { Bytes, Vec2 } from '#picker';
import { idToBytes as solution } from './solution.ts';

const idToBytes = composable(solution);

const FIGURE_ID = 3_050_327;

function swatch(
  { r, g, b }: Bytes,
  top: number,
  width: number,
  name: string,
  tone: 'ink' | 'yours',
): Marks<Vec2> {
  const side = width / 11;
  const [topLeft, bottomRight] = [
    { x: 0.2 * side, y: (0.2 + 1.1 * top) * side },
    { x: 1.2 * side, y: (1.2 + 1.1 * top) * side },
  ];
  const text = `${name}: ${[r, g, b].map((byte) => Number(byte.toFixed(2))).join(', ')}`;
  return [
    image(
      pixelsOf(1, 1, () => [r, g, b]),
      topLeft,
      bottomRight,
    ),
    label({ x: bottomRight.x, y: topLeft.y + side / 2 }, text, { tone, side: 'e' }),
  ];
}

const inBase = (base: number, id: number): Bytes => ({
  r: Math.floor(id / base ** 2),
  g: Math.floor(id / base) % base,
  b: id % base,
});

export default defineExercise({
  runtime: 'plain',
  minutes: 4,
  functionName: 'idToBytes',
  parameters: ['id'],
  stage: null,
  solution: idToBytes,
  answer: record({ r: WHOLE_NUMBER, g: WHOLE_NUMBER, b: WHOLE_NUMBER }),

  given: FIGURE_ID,
  cases: [200, 256, 1000, 70_000, 0, 255, 65_535, 65_536, 16_777_215].map((given) => ({
    ...TIDY,
    given,
  })),
  randomCase: (random) => ({ ...untidy(random), given: random.between(1, 16_777_215, 1) }),
  argumentsFor: (_, id) => [id],
  show(bytes, situation) {
    const id = (situation as Case<number>).given ?? FIGURE_ID;
    const { width } = situation.size;
    return {
      screenMarks: [
        swatch(idToBytes(id), 0, width, `id ${String(id)}`, 'ink'),
        swatch(bytes, 1, width, 'yours', 'yours'),
      ],
    };
  },

  mistakes: [
    {
      id: 'base-255',
      versions: [
        (id) => inBase(255, id),
        (id) => ({ ...inBase(255, id), r: inBase(255, id).r % 255 }),
        (id) => ({ ...idToBytes(id), g: Math.floor(id / 256) % 255, b: id % 255 }),
        (id) => ({ r: idToBytes(id).r % 255, g: Math.floor(id / 256) % 255, b: id % 255 }),
        (id) => ({ ...idToBytes(id), g: Math.floor(id / 256) % 255 }),
        (id) => ({ ...idToBytes(id), r: Math.floor(id / 65535) }),
      ],
    },
    {
      id: 'bytes-reversed',
      versions: [(id) => ({ ...idToBytes(id), r: idToBytes(id).b, b: idToBytes(id).r })],
    },
    {
      id: 'green-not-wrapped',
      versions: [(id) => ({ ...idToBytes(id), g: Math.floor(id / 256) })],
    },
    {
      id: 'not-whole',
      versions: [
        (id) => ({ r: id / 65536, g: (id / 256) % 256, b: id % 256 }),
        (id) => ({ ...idToBytes(id), r: id / 65536 }),
        (id) => ({ ...idToBytes(id), r: Math.floor(id / 256) / 256 }),
        (id) => ({ ...idToBytes(id), g: (id / 256) % 256 }),
      ],
    },
    {
      id: 'scaled-to-one',
      versions: [
        (id) => ({ r: idToBytes(id).r / 255, g: idToBytes(id).g / 255, b: idToBytes(id).b / 255 }),
      ],
    },
    {
      id: 'rounded-to-nearest',
      versions: [
        (id) => ({ r: Math.round(id / 65536), g: Math.round(id / 256) % 256, b: id % 256 }),
        (id) => ({
          r: Math.round(Math.round(id / 256) / 256),
          g: Math.round(id / 256) % 256,
          b: id % 256,
        }),
      ],
    },
    {
      id: 'not-divided-enough',
      versions: [
        (id) => ({ ...idToBytes(id), r: Math.floor(id / 256) }),
        (id) => ({ ...idToBytes(id), g: id % 65536 }),
        (id) => ({ ...idToBytes(id), g: id & 0xff00 }),
        (id) => ({ r: id & 0xff0000, g: id & 0xff00, b: id & 0xff }),
        (id) => ({ ...idToBytes(id), g: id % 256 }),
      ],
    },
    {
      id: 'blue-not-wrapped',
      versions: [
        (id) => ({ ...idToBytes(id), b: id }),
        (id) => ({ r: id >> 16, g: id >> 8, b: id }),
      ],
    },
    {
      id: 'masked-with-256',
      versions: [
        (id) => ({ r: id >> 16, g: (id >> 8) & 256, b: id & 256 }),
        (id) => ({ r: (id >> 16) & 256, g: (id >> 8) & 256, b: id & 256 }),
      ],
    },
    {
      id: 'shifted-wrongly',
      versions: [
        (id) => ({ r: (id << 16) & 255, g: (id << 8) & 255, b: id & 255 }),
        (id) => ({ r: (id >> 24) & 255, g: (id >> 16) & 255, b: (id >> 8) & 255 }),
        (id) => ({ r: (id >> 4) & 255, g: (id >> 2) & 255, b: id & 255 }),
      ],
    },
    { id: 'shift-before-mask', versions: [(id) => ({ r: id & 255, g: id & 255, b: id & 255 })] },
    {
      id: 'caret-for-power',
      versions: [
        (id) => ({ ...idToBytes(id), r: (id / 256) ^ 2 }),
        (id) => ({ ...idToBytes(id), r: Math.floor(id / (256 ^ 2)) }),
      ],
    },
    { id: 'divided-then-multiplied', versions: [(id) => ({ ...idToBytes(id), r: id })] },
  ],
});
