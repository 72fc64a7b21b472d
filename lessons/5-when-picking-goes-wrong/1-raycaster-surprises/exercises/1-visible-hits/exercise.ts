import { dot } from '../../../../../src/exercise/helpers.ts';
import { defineExercise, listOf, WHOLE_NUMBER } from '../../../../../src/exercise/index.ts';
import * as marks from '../../../../../src/figure/model/marks.ts';
import { CASES, randomCase } from './cases.ts';
import { argumentsFor, cardsIn, USUAL } from './given.ts';
import { depthOf, isWithin, lineageOf, sideOf, slipping } from './slips.ts';
import { visibleHits } from './solution.ts';

export default defineExercise({
  title: 'Keep what is drawn',
  minutes: 12,
  task: "Return the `id` of each hit that the camera would draw if nothing stood in front of it, in the order given. Check its object's visibility and layers, the camera's range of depth, and the clipping `planes`. Each `layers` is a mask. `camera.forward` has length 1, and all points are in world space.",
  hints: [
    'Write one small test for each of the four rules. A hit must pass them all.',
    'Follow `parent` until it is `null`. Only `visible` is handed down.',
    'Put brackets round `a & b` before you compare it: `!==` binds more tightly than `&`.',
    'Depth is measured from `camera.eye`, along `camera.forward`.',
  ],
  functionName: 'visibleHits',
  parameters: ['hits', 'camera', 'planes'],
  stage: null,
  solution: visibleHits,
  answer: listOf(WHOLE_NUMBER),

  given: USUAL,
  cases: CASES,
  randomCase,
  argumentsFor,
  show(ids, situation) {
    const [hits] = argumentsFor(situation, cardsIn(situation));
    const style = { tone: 'yours', shape: 'yours' } as const;
    const text = `you keep: ${ids.slice(0, hits.length).join(', ') || 'none'}`;
    return {
      screenMarks: marks.label(situation.pixel, text, { ...style, side: 'ne' }),
      marks: hits
        .filter(({ id }) => ids.includes(id))
        .map(({ point }) => marks.ring(point, { ...style, size: 11 })),
    };
  },

  mistakes: [
    {
      id: 'own-flag-only',
      name: 'Parents are not checked',
      why: "Hiding a group hides all that is in it, but leaves each child's own `visible` true.",
      symptom: 'The parts of a hidden group can still be picked.',
      versions: [slipping({ isVisible: ({ visible }) => visible })],
    },
    {
      id: 'one-parent-only',
      name: 'Only the first parent is checked',
      why: 'A parent may have a parent of its own. Any hidden one, however far up, hides the object.',
      symptom: 'A loaded model, whose meshes lie deep in groups, is picked while it is hidden.',
      versions: [
        slipping({ isVisible: ({ visible, parent }) => visible && (parent?.visible ?? true) }),
      ],
    },
    {
      id: 'visible-unchecked',
      name: 'Hidden objects are kept',
      why: "A hit is drawn only if its object's `visible` is true, and so is that of each parent.",
      symptom: 'An object is still picked after it is hidden.',
      versions: [slipping({ isVisible: () => true })],
    },
    {
      id: 'layers-unchecked',
      name: 'No hit is dropped for its layers',
      why: 'If you do test them, check your brackets. `a & b === 0` compares first, and then is always 0.',
      symptom: 'Things on a layer that the camera skips are picked.',
      versions: [slipping({ isOnLayer: () => true })],
    },
    {
      id: 'masks-must-match',
      name: 'One shared layer is not enough',
      why: 'A mask can hold several layers. The object and the camera need only one in common.',
      symptom: 'An object stops being picked when it, or the camera, joins a second layer.',
      versions: [
        slipping({ isOnLayer: ({ layers }, mask) => layers === mask }),
        slipping({ isOnLayer: ({ layers }, mask) => (layers & mask) === mask }),
        slipping({ isOnLayer: ({ layers }, mask) => (layers & mask) === layers }),
      ],
    },
    {
      id: 'only-layer-zero',
      name: 'Only layer 0 counts',
      why: 'Your test sees only the lowest bit. Shared bits can make any number but 0. Check your brackets too: a comparison is done before `&`.',
      symptom: 'Nothing on a higher layer can be picked.',
      versions: [
        slipping({ isOnLayer: ({ layers }) => (layers & 1) !== 0 }),
        slipping({ isOnLayer: ({ layers }, mask) => (layers & mask) === 1 }),
      ],
    },
    {
      id: 'layers-inherited',
      name: "The parents' layers are checked",
      why: "Visibility is handed down, but layers are not. Only the object's own mask counts.",
      symptom: 'A mesh that is drawn cannot be picked, because its group is on another layer.',
      versions: [
        slipping({
          isOnLayer: (object, mask) => lineageOf(object).every(({ layers }) => layers & mask),
        }),
      ],
    },
    {
      id: 'distance-for-depth',
      name: 'Distance is used for depth',
      why: "The camera's `near` and `far` are planes. A hit's `distance` runs along the slanted ray, and is longer than its depth.",
      symptom: 'Far things can be picked in the middle of the picture, but not near its corners.',
      versions: [slipping({ isInRange: ({ distance }, camera) => isWithin(distance, camera) })],
    },
    {
      id: 'depth-not-from-eye',
      name: 'Depth is not measured from the camera',
      why: 'The camera may stand anywhere and face any way. Start at its eye, and measure along its forward direction.',
      symptom: 'Picking works until the camera moves or turns.',
      versions: [
        slipping({
          isInRange: ({ point }, camera) => isWithin(dot(point, camera.forward), camera),
        }),
        slipping({ isInRange: ({ point }, camera) => isWithin(-point.z, camera) }),
        slipping({ isInRange: ({ point }, camera) => isWithin(camera.eye.z - point.z, camera) }),
      ],
    },
    {
      id: 'range-unchecked',
      name: 'A limit of depth is not checked',
      why: 'The camera draws nothing before its near plane, and nothing beyond its far plane.',
      symptom: 'Something that is too near or too far to be drawn is picked.',
      versions: [
        slipping({ isInRange: () => true }),
        slipping({ isInRange: (hit, camera) => depthOf(hit, camera) <= camera.far }),
        slipping({ isInRange: (hit, camera) => depthOf(hit, camera) >= camera.near }),
      ],
    },
    {
      id: 'wrong-side',
      name: 'The wrong side of a plane is cut',
      why: "A plane's normal points to the side that is kept, and its constant is added. Check both signs.",
      symptom: 'In a section view, the removed part is picked and the rest is not.',
      versions: [
        slipping({ isCut: (point, planes) => planes.some((plane) => sideOf(point, plane) > 0) }),
        slipping({
          isCut: (point, planes) =>
            planes.some(({ normal, constant }) => dot(normal, point) < constant),
        }),
      ],
    },
    {
      id: 'planes-unchecked',
      name: 'No hit is dropped by a plane',
      why: 'Try every plane on the point. A `return` inside `forEach` leaves only that one call.',
      symptom: 'In a section view, the removed part is still picked.',
      versions: [slipping({ isCut: () => false })],
    },
    {
      id: 'all-planes-must-cut',
      name: 'A hit is dropped only if every plane cuts it',
      why: 'One plane is enough to cut a point away. With no planes, nothing is cut.',
      symptom: 'With two clipping planes, most of what they remove can still be picked.',
      versions: [0, 1].map((least) =>
        slipping({
          isCut: (point, planes) =>
            planes.length >= least && planes.every((plane) => sideOf(point, plane) < 0),
        }),
      ),
    },
  ],
});
