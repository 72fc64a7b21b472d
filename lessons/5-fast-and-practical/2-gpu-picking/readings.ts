// What the GPU has sent back. `page.ts` fills it in. With no GPU, as in the build, it stays empty.
import type { IdBuffer, Size } from '#picker';

export type BufferName = 'models' | 'triangles' | 'hex' | 'antialiased' | 'coarse' | 'tiny';

/** In milliseconds. */
export interface Timing {
  readonly blocking: number;
  readonly asking: number;
  readonly answer: number;
}

interface Readings {
  /** Whole pictures. The camera never moves, so each is read once. */
  readonly buffers: Partial<Record<BufferName, IdBuffer>>;
  window: { readonly buffer: IdBuffer; readonly modelsDrawn: number } | null;
  timing: Timing | null;
}

export const readings: Readings = { buffers: {}, window: null, timing: null };

/** The side of a cell of the coarse buffer, in the camera's pixels. */
export const CELL = 4;

export const TINY: Size = { width: 10, height: 5 };
