// How other code on the page talks to a figure. The events are sent to the figure's element, and
// carry plain data that can go to a worker and back.
import type { Mat4 } from '../../picker/matrix.ts';
import type { Mesh } from '../../picker/mesh.ts';
import type { Camera, Trace } from '../../picker/trace.ts';
import type { Reference } from '../../bridge/compare.ts';
import type { PickState } from '../model/scene.ts';
import type { SecondTrace } from '../model/secondTrace.ts';

export interface PickDetail {
  readonly stepId: string;
  readonly state: PickState;
  readonly camera: Camera & { readonly viewFromWorld: Mat4 };
  readonly meshes: readonly Mesh[];
  readonly trace: Trace;
  readonly reference: Reference;
}

/** Drawn until another replaces it or the step changes. Null takes it away. */
export type SecondTraceDetail = { readonly label: string; readonly trace: SecondTrace } | null;

declare global {
  interface HTMLElementEventMap {
    /** From a program's stage: a key was pressed in its frame. */
    'picklab:key': CustomEvent<string>;
    /** From the figure, whenever its pick changes. */
    'picklab:pick': CustomEvent<PickDetail>;
    /** To the figure, at any later time. */
    'picklab:second-trace': CustomEvent<SecondTraceDetail>;
    /** To the figure: open this step if it is not open, change its state, and announce the pick again. */
    'picklab:show': CustomEvent<{ readonly stepId: string; readonly changes: object }>;
  }
}
