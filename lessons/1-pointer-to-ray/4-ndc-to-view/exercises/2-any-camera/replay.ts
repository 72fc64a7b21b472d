import type { Replay } from '#kit/exercise';
import type { ndcToViewRay } from './solution.ts';

export default {
  stage: 'viewRay',
  run: (version, { projection }, { ndc }) => version(ndc, projection),
} satisfies Replay<typeof ndcToViewRay, 'viewRay'>;
