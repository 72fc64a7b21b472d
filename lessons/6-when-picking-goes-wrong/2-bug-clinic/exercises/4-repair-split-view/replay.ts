import { aimedPixel, type Replay } from '#kit/exercise';
import type { pointerNdc } from './solution.ts';

export default {
  stage: 'ndc',
  run(version, click, { pixel }) {
    const { x: left, y: top, width, height } = click.viewport;
    return version(
      aimedPixel(click, pixel),
      { left: 0, top: 0, ...click.layout.size },
      { left, top, width, height },
    );
  },
} satisfies Replay<typeof pointerNdc, 'ndc'>;
