import * as THREE from 'three';
import * as kit from '#kit/figure';
import { pickWithTolerance } from './picking.ts';
import { poseCactus } from './scenes/cactus.ts';
import { lightPawn, PAWNS } from './scenes/pawns.ts';
import { turnCard } from './scenes/pin.ts';
import { placeVertices } from './scenes/thin.ts';
import { STATE } from './state.ts';
import { hitInstanceId, INSTANCES } from './steps/instances.ts';
import { BEHIND_ORIGIN, CLAMP, NEAR_A_LINE } from './steps/lines.ts';
import { IN_PIXELS } from './steps/pixels.ts';
import { NEAR_A_POINT, THRESHOLD } from './steps/points.ts';
import { MORPH, POSES, SKINNING } from './steps/poses.ts';
import { RANKING } from './steps/ranking.ts';
import { SPRITES } from './steps/sprites.ts';

const STEPS = {
  instances: INSTANCES,
  morph: MORPH,
  skinning: SKINNING,
  poses: POSES,
  sprites: SPRITES,
  points: NEAR_A_POINT,
  threshold: THRESHOLD,
  lines: NEAR_A_LINE,
  clamp: CLAMP,
  'behind-origin': BEHIND_ORIGIN,
  pixels: IN_PIXELS,
  ranking: RANKING,
};

export default kit.defineFigure({
  description:
    'A ray picks one of eight instanced pawns, a bent cactus and a map pin. Then it passes near points and a line, inside a cylinder or a cone.',
  scene: PAWNS,
  state: STATE,
  controls: {
    turn: { kind: 'slider', label: 'Turn the set', min: -180, max: 180, step: 5, unit: '°' },
    swell: { kind: 'slider', label: 'Morph weight', min: 0, max: 1, step: 0.05 },
    bend: { kind: 'slider', label: 'Bend', min: -30, max: 80, step: 5, unit: '°' },
    threshold: { kind: 'slider', label: 'Threshold', min: 0.05, max: 1, step: 0.05 },
    unit: {
      kind: 'choice',
      label: 'Measure in',
      options: { world: 'World units', pixels: 'Pixels' },
    },
  },

  arrange(_models, state, [object]) {
    if (object instanceof THREE.InstancedMesh)
      object.rotation.y = THREE.MathUtils.degToRad(state.turn);
    if (object instanceof THREE.SkinnedMesh)
      poseCactus(object as THREE.SkinnedMesh, state.swell, state.bend);
    if (object instanceof THREE.Points) placeVertices(object as THREE.Points, state.worldPoints);
    if (object instanceof THREE.Line) placeVertices(object as THREE.Line, [state.a, state.b]);
  },

  pick: pickWithTolerance,

  dress(frame) {
    for (const object of frame.others) {
      if (object instanceof THREE.InstancedMesh)
        lightPawn(object as THREE.InstancedMesh, hitInstanceId(frame));
      if (object.name === 'card') turnCard(object, frame.threeCamera);
    }
  },

  /** A step's values read its own scene's objects, so the other scenes' steps are left out. */
  values: (frame) =>
    Object.values(STEPS)
      .filter(({ scene }) => scene === frame.scene)
      .reduce((values, step) => ({ ...values, ...step.values?.(frame) }), {}),

  steps: STEPS,
});
