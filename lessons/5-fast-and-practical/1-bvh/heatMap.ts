import * as kit from '#kit/figure';
import type { Survey } from './stillLifeTree.ts';

const MOST_TESTS = 200;
/** It grows lighter all the way, so it reads without colour too. */
const RAMP: readonly kit.Rgb[] = [
  [18, 16, 48],
  [84, 32, 118],
  [182, 58, 110],
  [246, 134, 74],
  [253, 240, 170],
];

function heat(tests: number): kit.Rgb {
  const place = Math.min(1, tests / MOST_TESTS) * (RAMP.length - 1);
  const channel = (i: 0 | 1 | 2): number =>
    kit.blend(RAMP[Math.floor(place)]?.[i] ?? 0, RAMP[Math.ceil(place)]?.[i] ?? 0, place % 1);
  return [channel(0), channel(1), channel(2)];
}

const SCALE = kit.pixelsOf(MOST_TESTS, 1, heat);
const pictures = new WeakMap<Survey, kit.Pixels>();

export function heatDiagram(
  { state: { size, pixel } }: kit.Frame,
  survey: Survey,
  testsHere: number,
): kit.Diagram {
  const picture =
    pictures.get(survey) ??
    kit.pixelsOf(survey.columns, survey.rows, (i) => heat(survey.tests[i] ?? 0));
  pictures.set(survey, picture);
  const [left, right] = [
    kit.vec2(150, size.height + 30),
    kit.vec2(size.width - 150, size.height + 30),
  ];
  const style = { tone: 'ink', shape: 'pixel' } as const;
  return {
    title: 'Tests for each pixel',
    topLeft: kit.vec2(-20, -45),
    bottomRight: kit.vec2(size.width + 20, size.height + 95),
    marks: [
      kit.image(picture, kit.TOP_LEFT, kit.vec2(size.width, size.height)),
      kit.image(SCALE, kit.vec2(left.x, left.y - 18), right),
      kit.ruler(left, right, kit.evenTicks(0, 50, 100, 150, MOST_TESTS), {
        tone: 'muted',
        side: 's',
        tickLength: 5,
      }),
      kit.ring(pixel, style),
      kit.label(pixel, `${String(testsHere)} tests`, style),
    ],
  };
}
