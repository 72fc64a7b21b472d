// How other code on the page talks to a figure. Both events are sent to the figure's element, and
// carry plain data that can go to a worker and back.
import type { Mesh } from '../../picker/mesh.ts';
import type { Size } from '../../picker/screen.ts';
import type { Camera, Trace } from '../../picker/trace.ts';
import type { SecondTrace } from '../shapes/secondTrace.ts';

export interface PickDetail {
  readonly size: Size;
  readonly camera: Camera;
  readonly meshes: readonly Mesh[];
  readonly trace: Trace;
}

/** Drawn until another replaces it. Null takes it away. */
export type SecondTraceDetail = { readonly label: string; readonly trace: SecondTrace } | null;

declare global {
  interface HTMLElementEventMap {
    /** From the figure, whenever its pick changes. */
    'picklab:pick': CustomEvent<PickDetail>;
    /** To the figure, at any later time. */
    'picklab:second-trace': CustomEvent<SecondTraceDetail>;
  }
}
