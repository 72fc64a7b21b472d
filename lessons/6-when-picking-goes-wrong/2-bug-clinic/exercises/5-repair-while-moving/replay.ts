import type { Replay } from '#kit/exercise';
import { normalizeRay, transformPoint, vec3 } from '#picker';
import type { rayToWorld } from './solution.ts';

export default {
  stage: 'worldRay',
  mistakes: ['stale-matrix'],
  run(version, { worldFromView, staleWorldFromView }, { viewRay }) {
    const position = transformPoint(worldFromView, vec3(0, 0, 0));
    const rotation = [...worldFromView.slice(0, 12), 0, 0, 0, 1];
    return normalizeRay(version(viewRay, { position, rotation, matrixWorld: staleWorldFromView }));
  },
} satisfies Replay<typeof rayToWorld, 'worldRay'>;
