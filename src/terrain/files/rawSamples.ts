import { isVoidFloat } from './evidence.ts';
import type { Bits, ByteOrder } from './heightmap.ts';

export interface Encoding {
  readonly bits: Bits;
  readonly byteOrder: ByteOrder;
  /** SRTM's samples are signed, and the most negative one is a void. */
  readonly isSrtm: boolean;
}

const SRTM_VOID = -32768;

export function decodeSamples(
  bytes: Uint8Array,
  { bits, byteOrder, isSrtm }: Encoding,
): Float32Array {
  if (bits === 8) return new Float32Array(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = byteOrder === 'little';
  const samples = new Float32Array(Math.floor((8 * bytes.length) / bits));
  for (let i = 0; i < samples.length; i++) {
    if (bits === 32) {
      const value = view.getFloat32(4 * i, isLittle);
      samples[i] = isVoidFloat(value) ? NaN : value;
    } else if (isSrtm) {
      const value = view.getInt16(2 * i, isLittle);
      samples[i] = value === SRTM_VOID ? NaN : value;
    } else {
      samples[i] = view.getUint16(2 * i, isLittle);
    }
  }
  return samples;
}

/** Little-endian. The samples must fit. */
export function encodeSamples(samples: Float32Array, bits: Bits): Uint8Array<ArrayBuffer> {
  if (bits === 8) return new Uint8Array(samples);
  const view = new DataView(new ArrayBuffer((samples.length * bits) / 8));
  samples.forEach((sample, i) => {
    if (bits === 32) view.setFloat32(4 * i, sample, true);
    else view.setUint16(2 * i, sample, true);
  });
  return new Uint8Array(view.buffer);
}
