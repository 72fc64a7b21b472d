// What the page of handouts asks of an embedded lesson.
export interface Pose {
  readonly png: Blob | null;
  /** The figure's numbers in that picture. A program has none. */
  readonly values: object | null;
}

export type PoseStep = (stepId: string) => Promise<Pose>;

declare global {
  interface HTMLElementEventMap {
    /** From an embedded lesson to its frame, once it is ready. */
    'picklab:can-pose': CustomEvent<PoseStep>;
  }
}
