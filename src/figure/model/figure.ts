// The description of a figure. It is data and pure functions, so the build and the tests can
// evaluate it without a browser.
import type * as THREE from 'three';
import type { Mat4 } from '../../picker/matrix.ts';
import type { Ray } from '../../picker/ray.ts';
import type { TriangleTest } from '../../picker/triangle.ts';
import type { Vec2, Vec3 } from '../../picker/vector.ts';
import type { Control } from './controls.ts';
import type { Frame, Picked, PickState, Scene, Staged } from './scene.ts';
import type { Model } from '../../files/models/model.ts';
import type { Marks } from './marks.ts';
import type { SecondTrace } from './secondTrace.ts';

export interface Diagram {
  /** Its top left and bottom right, in its own units. Either axis may run backwards. */
  readonly topLeft: Vec2;
  readonly bottomRight: Vec2;
  readonly title: string;
  readonly marks: Marks<Vec2>;
}

export interface Drawing {
  readonly camera?: Marks<Vec2>;
  readonly observer?: Marks<Vec3>;
  /** A flat diagram, shown in place of the observer's view. */
  readonly diagram?: Diagram;
  /** World points for the observer to frame, in place of the scene and the camera. */
  readonly focus?: readonly Vec3[];
  /** For a close look at the camera: the observer sees the marks alone. */
  readonly hidesScene?: boolean;
  /** For a close look at the scene, where the camera's body would stand in the way. */
  readonly hidesCamera?: boolean;
  /** Shows the observer another space. `matrix` takes world space there, and may be projective. */
  readonly warp?: { readonly matrix: Mat4; readonly title: string; readonly clipped?: boolean };
  /** The direction towards the sun, in world space. */
  readonly towardsSun?: Vec3;
  /** Real CSS for the box around the camera's canvas. */
  readonly canvasStyle?: string;
}

export type Lead = 'camera' | 'observer';

export interface Step<State extends PickState> {
  /** How this step's opening state differs from the figure's. */
  readonly set?: Partial<State>;
  readonly scene?: Scene;
  /** Which view is the large one. */
  readonly lead?: Lead;
  draw(frame: Frame<State>): Drawing;
  /** Names and values to show in place of the two hits. Beside an exercise, `yours` is the student's answer. */
  readout?(frame: Frame<State>, yours?: SecondTrace): Readonly<Record<string, string>>;
  /** Uses a click, tap, drag or Enter in the camera's view. The figure glides to any change it returns. */
  act?(worldRay: Ray, state: State): Partial<State> | undefined;
}

export interface Figure<State extends PickState = PickState> {
  /** What the figure shows, for readers who cannot see it. */
  readonly description: string;
  readonly scene: Scene;
  readonly state: State;
  readonly lead?: Lead;
  /** Count the pixels that the canvas really has on the page, in place of `state.size`. */
  readonly usesPageSize?: boolean;
  readonly controls?: Readonly<Record<string, Control<State>>>;
  readonly steps: Readonly<Record<string, Step<State>>>;
  /** What the reader has made, and so takes along to another step. Reset drops it. */
  lasting?(state: State): Partial<State>;
  /** Places the models to match the state, before the pick. */
  arrange?(models: readonly Model[], state: State, others: readonly THREE.Object3D[]): void;
  /** Our hit and Raycaster's, in place of the scene's pickers. */
  pick?(staged: Staged<State>): Picked | undefined;
  /** The picker's triangle test, if it is not the watertight one. */
  triangleTest?(state: State): TriangleTest | undefined;
  /** Changes the models' materials, after the pick. */
  dress?(frame: Frame<State>): void;
  /** More values for the text to show. */
  values?(frame: Frame<State>): object;
  /** A change of state for each real pointer event on the camera's canvas. */
  onPointer?(event: PointerEvent, state: State): Partial<State>;
}

/** Takes the type of the state from `state` alone, and checks the rest against it. */
export function defineFigure<State extends PickState>(
  figure: { readonly state: State } & NoInfer<Figure<State>>,
): Figure<State> {
  return figure;
}

export function stepOf<State extends PickState>(figure: Figure<State>, id: string): Step<State> {
  const step = figure.steps[id];
  if (step) return step;
  throw new Error(
    `The figure has no step "${id}". It has ${Object.keys(figure.steps).join(', ')}.`,
  );
}

export function sceneOf<State extends PickState>(figure: Figure<State>, id: string): Scene {
  return stepOf(figure, id).scene ?? figure.scene;
}

export function firstStepId<State extends PickState>(figure: Figure<State>): string {
  return Object.keys(figure.steps)[0] ?? '';
}

export function openingState<State extends PickState>(figure: Figure<State>, id: string): State {
  return { ...figure.state, ...stepOf(figure, id).set };
}

export function leadOf(figure: Figure, stepId: string): Lead {
  return stepOf(figure, stepId).lead ?? figure.lead ?? 'observer';
}
