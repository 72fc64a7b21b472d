import * as kit from '#kit/figure';
import type { Size } from '#picker';
import { USUAL_SIZE } from './coarseBuffer.ts';

export default {
  ...kit.practiceStep({ pixel: kit.vec2(530, 160) }),
  lead: 'camera',
  draw(frame) {
    const { width, height } = (frame.state.given as Size | null) ?? USUAL_SIZE;
    const grid = kit.grid(kit.TOP_LEFT, frame.state.size, kit.vec2(width, height), {
      tone: 'muted',
      size: 1,
    });
    return kit.wholePick(frame, { camera: [grid, kit.pixelLabel(frame)] });
  },
} satisfies kit.Step<kit.PracticeState>;
