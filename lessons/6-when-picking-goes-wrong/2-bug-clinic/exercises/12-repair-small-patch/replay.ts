import { unprojecting, type Replay } from '#kit/exercise';
import type { pickRay } from './solution.ts';

export default {
  stage: 'viewRay',
  mistakes: ['no-divide'],
  run: (version, click, { ndc }) =>
    unprojecting(click, (worldFromClip) => version(ndc, worldFromClip)),
} satisfies Replay<typeof pickRay, 'viewRay'>;
