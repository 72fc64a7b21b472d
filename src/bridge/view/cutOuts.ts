// Whether a material's `alphaTest` discards the spot that was hit.
import * as THREE from 'three';
import { materialOf } from './materials.ts';

const [GREEN, ALPHA] = [1, 3];
const CHANNELS_IN: Partial<Record<number, number>> = {
  [THREE.RGBAFormat]: 4,
  [THREE.RGFormat]: 2,
  [THREE.RedFormat]: 1,
};
const DECODERS: Partial<Record<number, (stored: number) => number>> = {
  [THREE.UnsignedByteType]: (byte) => byte / 255,
  [THREE.HalfFloatType]: (bits) => THREE.DataUtils.fromHalfFloat(bits),
  [THREE.FloatType]: (value) => value,
};

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data?: ArrayLike<number> | null;
}

let pad: OffscreenCanvasRenderingContext2D | null | undefined;

/** From 0 to 1. Rows count from the image's first. Null if it cannot be read. */
function texelOf(
  texture: THREE.Texture,
  column: number,
  row: number,
  channel: number,
): number | null {
  const { data, width } = texture.image as Picture;
  if (data !== undefined) {
    const channels = CHANNELS_IN[texture.format];
    if (channels === undefined) return null;
    // The GPU fills in what a format lacks.
    if (channel >= channels) return channel === ALPHA ? 1 : 0;
    const stored = data?.[channels * (row * width + column) + channel];
    return stored === undefined ? null : (DECODERS[texture.type]?.(stored) ?? null);
  }
  try {
    // One texel at a time, so that no copy of the image is kept, or goes stale.
    pad ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    pad?.clearRect(0, 0, 1, 1);
    pad?.drawImage(texture.image as CanvasImageSource, -column, -row);
    return pad ? (pad.getImageData(0, 0, 1, 1).data[channel] ?? 0) / 255 : null;
  } catch {
    // It is compressed, or from another site. One of those spoils the canvas for good.
    pad = undefined;
    return null;
  }
}

function wrapped(place: number, count: number, wrapping: THREE.Wrapping): number {
  const { clamp, euclideanModulo } = THREE.MathUtils;
  if (wrapping === THREE.RepeatWrapping) return euclideanModulo(place, count);
  if (wrapping === THREE.ClampToEdgeWrapping) return clamp(place, 0, count - 1);
  const folded = euclideanModulo(place, 2 * count);
  return Math.min(folded, 2 * count - 1 - folded);
}

/** One channel at a hit, as the GPU samples it from close up. What cannot be read counts as solid. */
function sample(
  texture: THREE.Texture | null | undefined,
  hit: THREE.Intersection,
  channel: number,
): number {
  const uv = texture?.image ? [hit.uv, hit.uv1][texture.channel] : undefined;
  if (!texture || !uv) return 1;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const { x, y } = uv.clone().applyMatrix3(texture.matrix);
  const { width, height } = texture.image as Picture;
  // WebGL never flips an ImageBitmap.
  const isFlipped = texture.flipY && !('close' in (texture.image as object));
  const at = (column: number, row: number): number => {
    const stored = wrapped(row, height, texture.wrapT);
    const inImage = isFlipped ? height - 1 - stored : stored;
    const value = texelOf(texture, wrapped(column, width, texture.wrapS), inImage, channel) ?? 1;
    // The GPU decodes an sRGB texture's colours as it reads them.
    const isEncoded = channel !== ALPHA && texture.colorSpace === THREE.SRGBColorSpace;
    return isEncoded ? new THREE.Color(0, value, 0).convertSRGBToLinear().g : value;
  };
  if (texture.magFilter === THREE.NearestFilter)
    return at(Math.floor(x * width), Math.floor(y * height));

  // Blend the four texels whose centres are around it.
  const [across, up] = [x * width - 0.5, y * height - 0.5];
  const [column, row] = [Math.floor(across), Math.floor(up)];
  const { lerp } = THREE.MathUtils;
  const along = (inRow: number): number =>
    lerp(at(column, inRow), at(column + 1, inRow), across - column);
  return lerp(along(row), along(row + 1), up - row);
}

export function isCutOut(hit: THREE.Intersection, materialIndex: number): boolean {
  const material = materialOf(hit.object, materialIndex) as THREE.MeshBasicMaterial | undefined;
  if (!material || !(material.alphaTest > 0)) return false;
  const { opacity, map, alphaMap, alphaTest } = material;
  return opacity * sample(map, hit, ALPHA) * sample(alphaMap, hit, GREEN) < alphaTest;
}
