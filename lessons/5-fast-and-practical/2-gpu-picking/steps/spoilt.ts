import * as kit from '#kit/figure';
import { idInImageOrder, magnified } from '../bufferDiagrams.ts';
import { bufferOf, readAt, WRONG } from '../readAt.ts';
import { readings } from '../readings.ts';
import { nameOfId } from '../scenes.ts';
import type { Frame, State } from '../state.ts';

export const spoiltOf = kit.untilChanged(
  (frame: Frame) => [frame.state.buffer, Object.keys(readings.buffers)],
  (frame) => {
    const [buffer, right] = [bufferOf(frame), readings.buffers.models];
    if (!right || buffer?.width !== right.width) return null;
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
  readout(frame) {
    const [read, spoilt] = [readAt(frame, frame.state.pixel), spoiltOf(frame)];
    return {
      'Id read': read ? `${String(read.id)}, ${nameOfId(read.id)}` : kit.NO_VALUE,
      'Pixels changed': spoilt ? kit.formatCount(spoilt.count) : kit.NO_VALUE,
    };
  },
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

export const HEX: kit.Step<State> = {
  ...SPOILT,
  set: { buffer: 'hex', pixel: kit.vec2(547, 244) },
};
