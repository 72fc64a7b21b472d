import { aimedPixel, type Replay } from '#kit/exercise';
import type { aimNdc } from './solution.ts';

export default {
  stage: 'ndc',
  mistakes: ['frozen-position'],
  run(version, click, { pixel }) {
    const { x: left, y: top, width, height } = click.viewport;
    return version(
      pixel,
      { left, top, width, height },
      click.isLocked ? aimedPixel(click, pixel) : null,
    );
  },
} satisfies Replay<typeof aimNdc, 'ndc'>;
