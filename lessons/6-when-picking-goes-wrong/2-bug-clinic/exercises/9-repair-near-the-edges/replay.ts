import type { Replay } from '#kit/exercise';
import { ndcToScreen } from '#picker';
import type { pointerNdc } from './solution.ts';

export default {
  stage: 'pixel',
  mistakes: ['border-included'],
  run(version, { client, layout: { left, top, size, inset, scale } }) {
    const outer = {
      width: scale.x * (size.width + 2 * inset.x),
      height: scale.y * (size.height + 2 * inset.y),
    };
    return ndcToScreen(version(client, { left, top, ...outer }, scale.x * inset.x), size);
  },
} satisfies Replay<typeof pointerNdc, 'pixel'>;
