import type { Replay } from '#kit/exercise';
import { clientToCanvas, ndcToScreen } from '#picker';
import type { pointerNdc } from './starter.ts';

export default {
  stage: 'pixel',
  mistakes: ['buffer-size'],
  run(version, { client, layout, buffer }) {
    const { size, pixelRatio } = layout;
    const pixel = clientToCanvas(client, layout);
    if (!buffer) return pixel;
    return ndcToScreen(version(pixel, { left: 0, top: 0, ...size }, buffer, pixelRatio), size);
  },
} satisfies Replay<typeof pointerNdc, 'pixel'>;
