import * as kit from '#kit/figure';
import { judge, showAndPick } from './judge.ts';
import { choiceOf, chosenSurprise, type Topic, type Verdict } from './surprise.ts';
import { STATE, type Frame, type Staged, type State } from './state.ts';
import { BAD_RAYS } from './steps/badRays.ts';
import { CUT_AWAY } from './steps/cutAway.ts';
import { DEPTH_RANGE } from './steps/depthRange.ts';
import { DISPLACED } from './steps/displaced.ts';
import { HIDDEN } from './steps/hidden.ts';
import { SHEAR } from './steps/shear.ts';
import { STALE } from './steps/stale.ts';

export const TOPICS: Readonly<Record<string, Topic>> = {
  hidden: HIDDEN,
  'cut-away': CUT_AWAY,
  displaced: DISPLACED,
  'depth-range': DEPTH_RANGE,
  stale: STALE,
  shear: SHEAR,
  'bad-rays': BAD_RAYS,
};

function topicOf({ scene }: Staged): Topic {
  return Object.values(TOPICS).find((topic) => topic.scene === scene) ?? HIDDEN;
}

const verdictOf = kit.perFrame((frame: Frame): Verdict =>
  judge(chosenSurprise(topicOf(frame), frame.state), frame),
);

function stepOf(topic: Topic): kit.Step<State> {
  const { scene, set, lead, readout } = topic;
  return {
    scene,
    set,
    lead,
    draw: (frame) => topic.draw(frame, verdictOf(frame)),
    readout: readout && ((frame) => readout(verdictOf(frame))),
  };
}

export default kit.defineFigure({
  description:
    'Seven scenes in which THREE.Raycaster does not find what the camera draws. Each marks what is drawn and what Raycaster hits, and a switch applies the fix.',
  scene: HIDDEN.scene,
  state: STATE,
  controls: {
    isFixed: { kind: 'toggle', label: 'Apply the fix' },
    hiddenBy: choiceOf(HIDDEN, 'What hides it'),
    cutBy: choiceOf(CUT_AWAY, 'What cuts it'),
    range: choiceOf(DEPTH_RANGE, "Raycaster's range"),
    moved: choiceOf(STALE, 'What was moved'),
    rayFault: choiceOf(BAD_RAYS, 'What spoils the ray'),
    relief: { kind: 'slider', label: 'Scale', min: 0, max: 1.5, step: 0.1 },
    far: { kind: 'slider', label: 'Far plane', min: 4.5, max: 7, step: 0.5 },
    turn: { kind: 'slider', label: 'Turn the box', min: 0, max: 90, step: 5, unit: '°' },
  },

  pick: (staged) => showAndPick(chosenSurprise(topicOf(staged), staged.state), staged),
  values: (frame) => topicOf(frame).values?.(frame, verdictOf(frame)) ?? {},

  steps: Object.fromEntries(Object.entries(TOPICS).map(([id, topic]) => [id, stepOf(topic)])),
});
