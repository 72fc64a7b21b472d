/** The stages that a reader may blame, in the order that a pick passes through them. */
export const STAGES = {
  pointer: 'Pointer to NDC',
  unproject: 'NDC to view',
  camera: 'View to world',
  object: 'World to object',
  triangles: 'Triangle test',
} as const;

export type Stage = keyof typeof STAGES;

/** What to tell a reader who blames one stage, when the fault is in another. */
export function whereToLook(blamed: Stage, faulty: Stage): string {
  const order = Object.keys(STAGES);
  return order.indexOf(blamed) < order.indexOf(faulty)
    ? 'All is still well after that stage. Look later.'
    : 'It has gone wrong before that stage. Look earlier.';
}
