import {
  defineExercise,
  record,
  TIDY,
  untidy,
  WHOLE_NUMBER,
} from '../../../../../src/exercise/index.ts';
import type { Case } from '../../../../../src/exercise/exercise.ts';
import { image, label, type Marks } from '../../../../../src/figure/model/marks.ts';
import { pixelsOf } from '../../../../../src/figure/shapes/maps.ts';
import type { Bytes } from '../../../../../src/picker/idBuffer.ts';
import type { Vec2 } from '../../../../../src/picker/vector.ts';
import { idToBytes } from './solution.ts';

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
  title: 'An id as a colour',
  minutes: 4,
  task: 'Return the three bytes of `id`: whole numbers from 0 to 255, with `b` the lowest. The id is a whole number from 0 to 16,777,215.',
  hints: [
    '`%` gives the remainder of a division, and `Math.floor` its whole part.',
    'Check 256: it is no blue, and one green.',
  ],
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
      name: 'The base is 255',
      why: 'A byte has 256 values, because 0 is one of them.',
      symptom: 'The first 254 models are picked rightly. After those, a neighbour is.',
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
      name: 'Red and blue are swapped',
      why: 'Blue is the lowest digit, as in a hex colour. Either order can work, but the reader of the id must use the same.',
      symptom: 'Every id that is read back is huge, and names no model.',
      versions: [(id) => ({ ...idToBytes(id), r: idToBytes(id).b, b: idToBytes(id).r })],
    },
    {
      id: 'green-not-wrapped',
      name: 'Green passes 255',
      why: 'What does not fit in green has gone to red. Keep only the remainder.',
      symptom: 'Picking fails from the 65,536th id on.',
      versions: [(id) => ({ ...idToBytes(id), g: Math.floor(id / 256) })],
    },
    {
      id: 'not-whole',
      name: 'The bytes are not whole numbers',
      why: '`/` keeps the fraction. The GPU would round it, and half of the time upwards.',
      symptom: 'Half of the ids come back 256 too large.',
      versions: [
        (id) => ({ r: id / 65536, g: (id / 256) % 256, b: id % 256 }),
        (id) => ({ ...idToBytes(id), r: id / 65536 }),
        (id) => ({ ...idToBytes(id), r: Math.floor(id / 256) / 256 }),
        (id) => ({ ...idToBytes(id), g: (id / 256) % 256 }),
      ],
    },
    {
      id: 'scaled-to-one',
      name: 'The bytes run from 0 to 1',
      why: 'A three.js colour does want that, but it is the next step. Return the bytes themselves.',
      symptom: 'The bytes are divided twice, and every model is drawn as id 0 or 1.',
      versions: [
        (id) => ({ r: idToBytes(id).r / 255, g: idToBytes(id).g / 255, b: idToBytes(id).b / 255 }),
      ],
    },
    {
      id: 'rounded-to-nearest',
      name: 'It rounds to the nearest',
      why: '200 ÷ 256 is nearer to 1 than to 0, but holds no whole 256. Round down.',
      symptom: 'Half of the ids come back 256 too large.',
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
      name: 'A byte is not divided all the way down',
      why: 'Green counts 256s, and red counts 65,536s. Divide by that much, so that each is at most 255.',
      symptom: 'Picking fails from the 256th id on.',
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
      name: 'Blue passes 255',
      why: 'Blue holds only what is left when every whole 256 has been taken out.',
      symptom: 'Picking fails from the 256th id on.',
      versions: [
        (id) => ({ ...idToBytes(id), b: id }),
        (id) => ({ r: id >> 16, g: id >> 8, b: id }),
      ],
    },
    {
      id: 'masked-with-256',
      name: 'The mask is 256',
      why: '`& 256` keeps one bit, and that bit is outside the byte. A mask must have all of the low eight bits set.',
      symptom: 'Nearly every model is drawn in the same colour.',
      versions: [
        (id) => ({ r: id >> 16, g: (id >> 8) & 256, b: id & 256 }),
        (id) => ({ r: (id >> 16) & 256, g: (id >> 8) & 256, b: id & 256 }),
      ],
    },
    {
      id: 'shifted-wrongly',
      name: 'The bits are shifted wrongly',
      why: 'To bring a higher byte down, shift to the right, by eight bits for each byte below it.',
      symptom: 'Picking fails from the 256th id on, or sooner.',
      versions: [
        (id) => ({ r: (id << 16) & 255, g: (id << 8) & 255, b: id & 255 }),
        (id) => ({ r: (id >> 24) & 255, g: (id >> 16) & 255, b: (id >> 8) & 255 }),
        (id) => ({ r: (id >> 4) & 255, g: (id >> 2) & 255, b: id & 255 }),
      ],
    },
    {
      id: 'shift-before-mask',
      name: 'All three bytes are the lowest one',
      why: 'The higher bytes are never brought down. If you mask and then shift, note that `>>` acts before `&`. Brackets settle the order.',
      symptom: 'Every model is drawn in a shade of grey.',
      versions: [(id) => ({ r: id & 255, g: id & 255, b: id & 255 })],
    },
    {
      id: 'caret-for-power',
      name: 'A caret is used for a power',
      why: 'In JavaScript `^` is exclusive or, which flips bits. It does not raise to a power.',
      symptom: 'Red is wrong, so the ids that come back name no model.',
      versions: [
        (id) => ({ ...idToBytes(id), r: (id / 256) ^ 2 }),
        (id) => ({ ...idToBytes(id), r: Math.floor(id / (256 ^ 2)) }),
      ],
    },
    {
      id: 'divided-then-multiplied',
      name: 'Red is divided, and then multiplied back',
      why: '`/` and `*` act from left to right. To divide by a product, put it in brackets.',
      symptom: 'Red is as large as the id itself.',
      versions: [(id) => ({ ...idToBytes(id), r: id })],
    },
  ],
});
