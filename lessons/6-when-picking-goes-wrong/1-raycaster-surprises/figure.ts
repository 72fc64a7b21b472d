import * as kit from '#kit/figure';
import { judge, showAndPick } from './judge.ts';
import { alpha, counts, distances, masks, names, ranges, type Readout } from './readouts.ts';
import { choiceOf, chosenSurprise, opening, type Topic, type Verdict } from './surprise.ts';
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

/** A step that opens on one of a topic's cases. */
function stepOf(topic: Topic, id: string, readout?: Readout): kit.Step<State> {
  const { scene, set, lead } = topic;
  return {
    scene,
    set: { ...set, ...opening(topic, id) },
    lead,
    draw: (frame) => topic.draw(frame, verdictOf(frame)),
    readout: readout && ((frame) => readout(verdictOf(frame), frame)),
  };
}

export default kit.defineFigure({
  description:
    'Scenes in which THREE.Raycaster does not find what the camera draws. Each marks what is drawn and what Raycaster hits, and a switch applies the fix.',
  scene: HIDDEN.scene,
  state: STATE,
  controls: {
    isFixed: { kind: 'toggle', label: 'Apply the fix' },
    hiddenBy: choiceOf(HIDDEN, 'What hides it', ['object', 'parent', 'material', 'level']),
    range: choiceOf(DEPTH_RANGE, "Raycaster's range", ['default', 'copied']),
    moved: choiceOf(STALE, 'What was moved', ['object', 'parent']),
    edited: choiceOf(STALE, 'What was edited', ['vertices', 'instance', 'bone']),
    relief: { kind: 'slider', label: 'Scale', min: 0, max: 1.5, step: 0.1 },
    far: { kind: 'slider', label: 'Far plane', min: 4.5, max: 7, step: 0.5 },
    turn: { kind: 'slider', label: 'Turn the box', min: 0, max: 90, step: 5, unit: '°' },
  },

  pick: (staged) => showAndPick(chosenSurprise(topicOf(staged), staged.state), staged),
  values: (frame) => topicOf(frame).values?.(frame, verdictOf(frame)) ?? {},

  steps: {
    hidden: stepOf(HIDDEN, 'object'),
    // Only the view from outside draws the crate.
    layers: { ...stepOf(HIDDEN, 'layer', masks), lead: 'observer' },
    'cut-away': stepOf(CUT_AWAY, 'plane', names),
    holes: stepOf(CUT_AWAY, 'alpha', alpha),
    displaced: stepOf(DISPLACED, 'ground', distances),
    'depth-range': stepOf(DEPTH_RANGE, 'default', ranges),
    behind: stepOf(DEPTH_RANGE, 'behind', names),
    stale: stepOf(STALE, 'object', names),
    'stale-bounds': stepOf(STALE, 'vertices', names),
    shear: stepOf(SHEAR, 'box', names),
    'bad-rays': stepOf(BAD_RAYS, 'touch', counts),
    'scaled-camera': stepOf(BAD_RAYS, 'scaled'),
  },
});
