import type { Replay } from '#kit/exercise';
import type exercise from './exercise.ts';

export default {
  stage: 'pixel',
  run: (version, { client, layout }) => version(client, layout),
} satisfies Replay<typeof exercise.solution, 'pixel'>;
