import type { Replay } from '#kit/exercise';
import type { worldToObjectRay } from './solution.ts';

export default {
  stage: 'objectRay',
  run: (version, { worldFromObject }, { worldRay }) => version(worldRay, worldFromObject),
} satisfies Replay<typeof worldToObjectRay, 'objectRay'>;
