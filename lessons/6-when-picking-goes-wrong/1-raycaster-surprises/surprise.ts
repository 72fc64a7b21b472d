// A surprise is one way for Raycaster and the picture to disagree. A topic is those that share a scene.
import type * as THREE from 'three';
import type * as kit from '#kit/figure';
import type { Vec2 } from '#picker';
import type { ChoiceName, Frame, Staged, State } from './state.ts';

/** Raycaster, or our Picker. */
export type Caster = Pick<
  THREE.Raycaster,
  'ray' | 'near' | 'far' | 'layers' | 'setFromCamera' | 'intersectObjects'
>;

export interface Click {
  /** It has been set from the camera and `ndc`. */
  readonly caster: Caster;
  readonly pixel: Vec2;
  readonly ndc: THREE.Vector2;
  readonly camera: THREE.PerspectiveCamera | THREE.OrthographicCamera;
  readonly objects: THREE.Object3D[];
  readonly state: State;
}

export interface Surprise<Subject extends THREE.Object3D = THREE.Object3D> {
  readonly label: string;
  /** What else changes when the reader chooses it. */
  readonly set?: Partial<State>;
  /** Our Picker needs the same fix. */
  readonly foolsPicker?: boolean;
  /** The object that it is about. It is built once with the fix, and once without. */
  build(isFixed: boolean): Subject;
  /** What the program does just before it picks. */
  prepare?(subject: Subject, staged: Staged, isFixed: boolean): void;
  /** How the program picks, without the fix and with it. By default it only calls `intersectObjects`. */
  broken?(click: Click): THREE.Intersection[];
  fixed?(click: Click): THREE.Intersection[];
}

export interface Verdict {
  readonly surprise: Surprise;
  readonly subject: THREE.Object3D;
  /** As the pick left it. */
  readonly raycaster: Caster;
  readonly theirHits: THREE.Intersection[];
  readonly ours: THREE.Intersection | undefined;
  readonly drawn: THREE.Intersection | undefined;
}

export interface Topic {
  readonly set: Partial<State>;
  readonly lead?: kit.Lead;
  /** Its one other object is an empty group, which holds the subject. */
  readonly scene: kit.Scene;
  /** The field of the state that chooses a surprise, if there are several. */
  readonly choice?: ChoiceName;
  readonly surprises: Readonly<Record<string, Surprise>>;
  values?(frame: Frame, verdict: Verdict): object;
  draw(frame: Frame, verdict: Verdict): kit.Drawing;
}

export function chosenSurprise({ surprises, choice }: Topic, state: State): Surprise {
  const surprise = choice ? surprises[state[choice]] : Object.values(surprises)[0];
  if (!surprise) throw new Error('The step has no such case.');
  return surprise;
}

/** The change of state that opens a case. It opens broken, or the last one's fix would hide it. */
export function opening({ surprises, choice }: Topic, id: string): Partial<State> {
  return { isFixed: false, ...surprises[id]?.set, ...(choice && { [choice]: id }) };
}

export function choiceOf(topic: Topic, label: string, ids: readonly string[]): kit.Choice<State> {
  const { surprises, choice } = topic;
  return {
    kind: 'choice',
    label,
    options: Object.fromEntries(ids.map((id) => [id, surprises[id]?.label ?? id])),
    read: (state) => (choice ? state[choice] : ''),
    write: (id) => opening(topic, String(id)),
  };
}
