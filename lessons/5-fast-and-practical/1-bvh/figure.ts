import * as kit from '#kit/figure';
import { leavesOf, pointAt, triangleCount, vec3, workOf } from '#picker';
import { CRYSTAL_TREE, CRYSTALS } from './crystals.ts';
import { cutAfter, cutDiagram, LEFT, RIGHT } from './cutDiagram.ts';
import { heatDiagram } from './heatMap.ts';
import { knot } from './knot.ts';
import { lastLapValues, racePlot } from './raceResults.ts';
import { STATE } from './state.ts';
import { FIRST_HIT } from './steps/firstHit.ts';
import { moveCrystal, REFIT } from './steps/refit.ts';
import { SURFACE, SURFACE_SHARE } from './steps/surface.ts';
import { halfTests, TWO_BOXES } from './steps/twoBoxes.ts';
import { latestVisit, VISITS, WALK } from './steps/visits.ts';
import { surveyOf } from './stillLifeTree.ts';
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
    visits: VISITS,
    bearing: { kind: 'slider', label: 'Turn the rays', min: -90, max: 90, step: 5, unit: '°' },
    crystalsLeft: { kind: 'slider', label: 'Crystals in L', min: 1, max: 7, step: 1 },
    rule: {
      kind: 'choice',
      label: 'Where to cut',
      options: { half: 'Cut in half', cheapest: 'Cheapest cut' },
    },
    refits: { kind: 'toggle', label: 'Refit the boxes' },
  },

  arrange: moveCrystal,

  values(frame) {
    const { trace, reference, meshes, scene } = frame;
    const walk = walkOf(frame);
    const best = walk.at(-1)?.best ?? null;
    const isStillLife = scene === kit.STILL_LIFE;

    const theirs = reference.hits.find(({ meshIndex }) => isStillLife || meshIndex === 0);
    return {
      halfTests: halfTests(frame),
      latest: latestVisit(frame),
      treeHit: kit.compare(best && pointAt(trace.worldRay, best.t), theirs?.worldPoint ?? null),
      cut: cutAfter(Math.round(frame.state.crystalsLeft)),
      leftShare: SURFACE_SHARE,
      triangles: kit.formatCount(meshes.reduce((sum, mesh) => sum + triangleCount(mesh), 0)),
      lap: lastLapValues(),
    };
  },

  steps: {
    'two-boxes': TWO_BOXES,
    build: {
      readout({ state }) {
        const tips = tipsAfter(Math.round(state.cuts));
        const largest = leavesOf(tips[0] ?? CRYSTAL_TREE).flatMap(({ faces }) => faces);
        return { Groups: String(tips.length), 'Triangles in the largest': String(largest.length) };
      },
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
    surface: SURFACE,
    cost: {
      readout({ state }) {
        const { left, right, parentArea, cost } = cutAfter(Math.round(state.crystalsLeft));
        const share = (area: number): string => `${((100 * area) / parentArea).toFixed(0)}%`;
        return {
          'Enter L': share(left.area),
          'Enter R': share(right.area),
          Cost: `${cost.toFixed(1)} tests`,
        };
      },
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
      readout(frame) {
        const { boxes, triangles } = workOf(walkOf(frame));
        return {
          'Box tests': String(boxes),
          'Triangle tests': String(triangles),
          'Picture’s mean': surveyOf(frame, frame.state.rule).meanTests.toFixed(0),
        };
      },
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
    refit: REFIT,
  },
});
