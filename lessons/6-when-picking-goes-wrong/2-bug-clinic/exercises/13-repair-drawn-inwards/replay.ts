import { unprojecting, type Replay } from '#kit/exercise';
import type { pickRay } from './solution.ts';

export default {
  stage: 'viewRay',
  mistakes: ['point-as-direction', 'end-for-direction'],
  run: (version, click, { ndc }) =>
    unprojecting(click, (worldFromClip, eye) => version(ndc, worldFromClip, eye)),
} satisfies Replay<typeof pickRay, 'viewRay'>;
