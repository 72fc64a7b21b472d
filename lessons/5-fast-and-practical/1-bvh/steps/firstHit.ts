import * as kit from '#kit/figure';
import { pointAt, surfaceArea, vec3, type Vec3, type Visit } from '#picker';
import type { Frame, State } from '../state.ts';
import { firstFound, surveyOf } from '../stillLifeTree.ts';
import { styleOf } from '../treeDiagram.ts';
import { walkOf, wire } from '../walk.ts';

const misledCells = kit.untilChanged(
  ({ state: { rule } }: Frame) => rule,
  (frame) =>
    kit.cellsWhere(
      surveyOf(frame, frame.state.rule).isMisled,
      surveyOf(frame, frame.state.rule),
      frame.state.size,
    ),
);

const leavesOpened = (walk: readonly Visit[]): Visit[] =>
  walk.filter(({ node, isOpened }) => isOpened && node.faces.length > 0);

const sizeOf = ({ node: { box } }: Visit): number => surfaceArea(box);

function countLabel({ node: { box, faces } }: Visit, style: kit.Style): kit.Marks<Vec3> {
  const topCorner = vec3(box.min.x, box.max.y, box.max.z);
  return kit.label(topCorner, `${String(faces.length)} triangles`, { ...style, side: 'n' });
}

export const FIRST_HIT: kit.Step<State> = {
  scene: kit.STILL_LIFE,
  set: {
    ...kit.AT_THE_TABLE,
    pixel: kit.vec2(500, 196),
    orbit: { azimuth: 48, elevation: 30 },
  },
  readout(frame) {
    const walk = walkOf(frame);
    const tOf = (visit?: Visit): string => kit.formatNumber(visit?.best?.t ?? NaN, 2);
    return {
      'Leaves opened': String(leavesOpened(walk).length),
      ...(frame.state.revealed && { 'First t found': tOf(firstFound(walk)) }),
      'Nearest t': tOf(walk.at(-1)),
    };
  },
  draw(frame) {
    const { state, trace, scene } = frame;
    const walk = walkOf(frame);
    const first = firstFound(walk);
    const nearest = walk.find(({ best }) => best === walk.at(-1)?.best);
    const wrong = { tone: 'wrong', shape: 'wrong', side: 'n', size: 2 } as const;
    const isMisled = state.revealed && first !== nearest;
    const wrongPoint = isMisled && first?.best && pointAt(trace.worldRay, first.best.t);
    const leaves = leavesOpened(walk);
    const largest = leaves.toSorted((one, other) => sizeOf(other) - sizeOf(one))[0];
    const leafStyle = (visit: Visit): kit.Style => {
      if (visit === nearest) return { ...styleOf(visit), size: 2.5 };
      if (!isMisled) return { ...styleOf(visit), size: 1.5 };
      return visit === first ? wrong : { ...styleOf(visit), size: 1, opacity: 0.35 };
    };
    return {
      focus: scene.extent,
      hidesCamera: true,
      camera: state.revealed
        ? kit.patches(misledCells(frame), { ...wrong, opacity: 0.6 })
        : kit.pixelLabel(frame),
      observer: [
        kit.worldRay(frame),
        leaves.map((visit) => [
          wire(visit.node.box, leafStyle(visit)),
          (visit === nearest || visit === (isMisled ? first : largest)) &&
            countLabel(visit, leafStyle(visit)),
        ]),
        trace.hit && kit.dot(trace.hit.worldPoint, { tone: 'ink', shape: 'hit', size: 3 }),
        wrongPoint
          ? [
              kit.line([trace.hit?.worldPoint ?? wrongPoint, wrongPoint], {
                ...wrong,
                dashed: true,
              }),
              kit.ring(wrongPoint, { ...wrong, size: 7 }),
              kit.label(wrongPoint, 'found first', wrong),
            ]
          : null,
      ],
    };
  },
};
