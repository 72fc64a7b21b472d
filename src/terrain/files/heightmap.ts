export type Bits = 8 | 16 | 32;
export type ByteOrder = 'little' | 'big';

/** What a file without a header cannot say about itself. */
export interface HeightmapOptions {
  readonly columns?: number;
  readonly rows?: number;
  /** 8 and 16 are whole numbers, and 32 is floating point. */
  readonly bits?: Bits;
  readonly byteOrder?: ByteOrder;
}

export type OptionName = keyof HeightmapOptions;

export interface Heightmap extends Required<HeightmapOptions> {
  /** Row by row from the top left, in the file's own units. A void is NaN. */
  readonly samples: Float32Array;
  /** The options that were inferred. Give them to overrule the inference. */
  readonly assumed: OptionName[];
  /** Anything else that the reader should be told, in sentences. */
  readonly notes: string[];
}

/** Its message names the cause. */
export class HeightmapError extends Error {
  override readonly name = 'HeightmapError';
  /** The options that would settle it. Empty if none would. */
  readonly missing: readonly OptionName[];
  /** What the data looks like, to offer to the reader. */
  readonly guess: HeightmapOptions;

  constructor(message: string, missing: readonly OptionName[] = [], guess: HeightmapOptions = {}) {
    super(message);
    this.missing = missing;
    this.guess = guess;
  }
}
