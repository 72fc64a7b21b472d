import type { Replay } from '#kit/exercise';
import { clientToCanvas, ndcToScreen } from '#picker';
import type { pointerNdc } from './solution.ts';

export default {
  stage: 'pixel',
  mistakes: ['stale-rectangle'],
  // The rectangle is taken to have been saved before any scrolling.
  run(version, { client, layout }) {
    const { size, scroll, scale } = layout;
    const rect = { left: scroll.x / scale.x, top: scroll.y / scale.y, ...size };
    const saved = { rect, scroll: { x: 0, y: 0 } };
    return ndcToScreen(version(clientToCanvas(client, layout), saved, scroll), size);
  },
} satisfies Replay<typeof pointerNdc, 'pixel'>;
