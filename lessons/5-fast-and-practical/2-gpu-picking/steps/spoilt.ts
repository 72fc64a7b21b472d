import * as kit from '#kit/figure';
import { idInImageOrder, magnified } from '../bufferDiagrams.ts';
import { bufferOf, WRONG } from '../readAt.ts';
import { readings } from '../readings.ts';
import type { Frame, State } from '../state.ts';

export const spoiltOf = kit.untilChanged(
  (frame: Frame) => [frame.state.buffer, Object.keys(readings.buffers)],
  (frame) => {
    const [buffer, right] = [bufferOf(frame), readings.buffers.models];
    if (!buffer || !right) return null;
    const { width, height } = buffer;
    const flags = Array.from(
      { length: width * height },
      (_, i) => idInImageOrder(buffer, i) !== idInImageOrder(right, i),
    );
    return {
      flags,
      count: flags.filter(Boolean).length,
      patches: kit.cellsWhere(flags, { columns: width, rows: height }, buffer),
    };
  },
);

export const SPOILT: kit.Step<State> = {
  set: { buffer: 'antialiased', pixel: kit.vec2(547, 245) },
  draw(frame) {
    const spoilt = spoiltOf(frame);
    return {
      camera: kit.patches(spoilt?.patches ?? [], {
        ...WRONG,
        opacity: frame.state.buffer === 'hex' ? 0.5 : 1,
      }),
      diagram: magnified(bufferOf(frame), (index) => spoilt?.flags[index] ?? false, frame.state),
    };
  },
};
