// The figure beside an exercise. Its state is a situation, so any graded case can be loaded into it.
import { Matrix4, Vector3 } from 'three';
import type { Mat4 } from '../picker/matrix.ts';
import { vec3 } from '../picker/vector.ts';
import type { Figure, Step } from './model/figure.ts';
import type { Model } from '../files/models/model.ts';
import type { PickState, Scene } from './model/scene.ts';
import { teapot } from './scenes/models.ts';
import { AT_THE_TABLE, STILL_LIFE, table } from './scenes/stillLife.ts';
import { eyeHandle } from './shapes/handles.ts';
import { wholePick } from './shapes/pick.ts';

export interface PracticeState extends PickState {
  /** Places the scene's first model. */
  readonly worldFromObject: Mat4;
  /** What a loaded case brings besides. Null leaves that to the exercise. */
  readonly given: unknown;
}

const OPENING: PracticeState = {
  ...AT_THE_TABLE,
  worldFromObject: new Matrix4()
    .makeRotationY(-0.35)
    .scale(new Vector3(0.7, 0.55, 0.5))
    .setPosition(0.55, 0, -0.1).elements,
  given: null,
};

/** The still life with `model` in the teapot's place. */
export function practiceStep(
  set: Partial<PracticeState> = {},
  model = (): Model => teapot(vec3(0, 0, 0), 1),
): Step<PracticeState> {
  const scene: Scene = {
    ...STILL_LIFE,
    build: () => [
      Object.assign(model(), { matrixAutoUpdate: false }),
      ...STILL_LIFE.build().slice(1),
    ],
  };
  return {
    scene,
    set: { ...OPENING, ...set },
    draw: (frame) => wholePick(frame, { observer: eyeHandle(frame) }),
  };
}

/** One model alone on the table. */
export function loneModelStep(
  set: Partial<PracticeState>,
  model: () => Model,
): Step<PracticeState> {
  const build = (): Model[] => [Object.assign(model(), { matrixAutoUpdate: false }), table()];
  return { ...practiceStep(set), scene: { ...STILL_LIFE, build } };
}

/** Adds steps for exercises. The lesson's own functions do not apply to them. */
export function withPractice(
  figure: Figure,
  steps: Readonly<Record<string, Step<PracticeState>>>,
): Figure {
  const isPractice = (state: PickState): state is PracticeState => 'given' in state;
  return {
    ...figure,
    steps: {
      ...figure.steps,
      ...Object.fromEntries(
        Object.entries(steps).map(([id, step]) => [id, { lead: 'observer', ...step }]),
      ),
    },
    arrange(models, state, others) {
      if (!isPractice(state)) return figure.arrange?.(models, state, others);
      const [first] = models;
      if (first)
        Object.assign(first, { matrixWorldNeedsUpdate: true }).matrix.fromArray(
          state.worldFromObject,
        );
    },
    dress(frame) {
      if (!isPractice(frame.state)) figure.dress?.(frame);
    },
    pick: (staged) => (isPractice(staged.state) ? undefined : figure.pick?.(staged)),
    triangleTest: (state) => (isPractice(state) ? undefined : figure.triangleTest?.(state)),
    values: (frame) => (isPractice(frame.state) ? {} : (figure.values?.(frame) ?? {})),
  };
}
