import type { Replay } from '#kit/exercise';
import { invert } from '#picker';
import type { rayToWorld } from './solution.ts';

export default {
  stage: 'worldRay',
  run: (version, { worldFromView }, { viewRay }) => version(viewRay, invert(worldFromView)),
} satisfies Replay<typeof rayToWorld, 'worldRay'>;
