import * as kit from '#kit/figure';
import { pointAt, triangleCount, vec3, workOf } from '#picker';
import { CRYSTALS } from './crystals.ts';
import { cutAfter, cutDiagram, LEFT, RIGHT } from './cutDiagram.ts';
import { heatDiagram } from './heatMap.ts';
import { knot } from './knot.ts';
import { lastLapValues, racePlot } from './raceResults.ts';
import { STATE } from './state.ts';
import { FIRST_HIT } from './steps/firstHit.ts';
import { halfTests, TWO_BOXES } from './steps/twoBoxes.ts';
import { progressOf, WALK } from './steps/visits.ts';
import { firstFound, surveyOf } from './stillLifeTree.ts';
import { buildDiagram, tipsAfter } from './treeDiagram.ts';
import { walkOf, wire } from './walk.ts';

const KNOT: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [kit.model('knot', knot(3000), kit.CLAY.sky, kit.ORIGIN), kit.table()],
};
const AT_THE_KNOT = { ...kit.AT_THE_TABLE, eye: vec3(0, 1.5, 4.4), target: vec3(0, 1.05, 0) };

export default kit.defineFigure({
  description:
    'Boxes inside boxes surround the triangles of a mesh. A ray opens a few of them, and skips the rest.',
  scene: CRYSTALS,
  state: STATE,
  controls: {
    cuts: { kind: 'slider', label: 'Cuts', min: 0, max: 7, step: 1 },
    visits: {
      kind: 'slider',
      label: 'Boxes visited',
      min: 1,
      max: 15,
      step: 1,
    },
    crystalsLeft: { kind: 'slider', label: 'Crystals in L', min: 1, max: 7, step: 1 },
    rule: {
      kind: 'choice',
      label: 'Where to cut',
      options: { half: 'Cut in half', cheapest: 'Cheapest cut' },
    },
  },

  values(frame) {
    const { trace, reference, meshes, scene } = frame;
    const walk = walkOf(frame);
    const best = walk.at(-1)?.best ?? null;
    const isStillLife = scene === kit.STILL_LIFE;

    const theirs = reference.hits.find(({ meshIndex }) => isStillLife || meshIndex === 0);
    return {
      halfTests: halfTests(frame),
      ...progressOf(frame),
      best,
      first: firstFound(walk)?.best ?? null,
      treeHit: kit.compare(best && pointAt(trace.worldRay, best.t), theirs?.worldPoint ?? null),
      cut: cutAfter(Math.round(frame.state.crystalsLeft)),
      triangles: kit.formatCount(meshes.reduce((sum, mesh) => sum + triangleCount(mesh), 0)),
      work: workOf(walk),
      // It is slow the first time, so it waits until the text asks.
      picture: {
        get meanTests() {
          return isStillLife ? surveyOf(frame, frame.state.rule).meanTests : null;
        },
      },
      lap: lastLapValues(),
    };
  },

  steps: {
    'two-boxes': TWO_BOXES,
    build: {
      draw(frame) {
        const cuts = Math.round(frame.state.cuts);
        const boxes = tipsAfter(cuts).map(({ box }) =>
          wire(box, { tone: 'object', shape: 'tips', size: 1.5 }),
        );
        return { camera: kit.onScreen(frame, boxes), diagram: buildDiagram(cuts) };
      },
    },
    walk: WALK,
    'first-hit': FIRST_HIT,
    cost: {
      draw(frame) {
        const crystals = Math.round(frame.state.crystalsLeft);
        const { left, right } = cutAfter(crystals);
        return {
          camera: kit.onScreen(frame, [wire(left.box, LEFT), wire(right.box, RIGHT)]),
          diagram: cutDiagram(crystals),
        };
      },
    },
    heat: {
      scene: kit.STILL_LIFE,
      set: kit.AT_THE_TABLE,
      draw(frame) {
        const { boxes, triangles } = workOf(walkOf(frame));
        return {
          diagram: heatDiagram(frame, surveyOf(frame, frame.state.rule), boxes + triangles),
        };
      },
    },
    race: {
      scene: KNOT,
      set: { ...AT_THE_KNOT, pixel: kit.pixelOn(AT_THE_KNOT, vec3(0.85, 1.2, 0.1)) },
      draw: (frame) => ({ camera: kit.hitTriangleOnScreen(frame), diagram: racePlot() }),
    },
  },
});
