import type { Replay } from '#kit/exercise';
import { vec3 } from '#picker';
import type { ndcToViewDirection } from './solution.ts';

export default {
  stage: 'viewRay',
  run: (version, { projection }, { ndc }) => ({
    origin: vec3(0, 0, 0),
    direction: version(ndc, projection),
  }),
} satisfies Replay<typeof ndcToViewDirection, 'viewRay'>;
