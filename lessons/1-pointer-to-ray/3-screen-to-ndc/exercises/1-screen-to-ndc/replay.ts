import { aimedPixel, inViewport, type Replay } from '#kit/exercise';
import type { screenToNdc } from './solution.ts';

export default {
  stage: 'ndc',
  run: (version, click, { pixel }) =>
    version(inViewport(click, aimedPixel(click, pixel)), click.viewport),
} satisfies Replay<typeof screenToNdc, 'ndc'>;
