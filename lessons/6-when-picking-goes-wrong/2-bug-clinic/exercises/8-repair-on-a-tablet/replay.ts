import type { Replay } from '#kit/exercise';
import { ndcToScreen } from '#picker';
import type { releaseNdc } from './solution.ts';

export default {
  stage: 'pixel',
  mistakes: ['no-client-x'],
  run(version, { client, layout: { left, top, size } }) {
    const finger = { clientX: client.x, clientY: client.y };
    return ndcToScreen(
      version({ touches: [], changedTouches: [finger] }, { left, top, ...size }),
      size,
    );
  },
} satisfies Replay<typeof releaseNdc, 'pixel'>;
