import { vec3, type Triangle } from '#picker';

/** Five triangles, one behind another, listed in no order of depth. The first stands to one side. */
export const PANES: readonly Triangle[] = [
  [-1.5, 0.25],
  [0, -0.5],
  [0.25, 1],
  [0, -1],
  [-0.25, 0.5],
].map(([x = 0, z = 0]) => ({ a: vec3(x - 1, 0, z), b: vec3(x + 1, 0, z), c: vec3(x, 1.5, z) }));
