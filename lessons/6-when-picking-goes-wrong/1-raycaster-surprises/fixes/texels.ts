import * as THREE from 'three';

export const RED = 0;
export const GREEN = 1;
export const ALPHA = 3;

/** One channel of the texel nearest to a uv, from 0 to 1. The texture must hold RGBA bytes. */
export function channelAt(texture: THREE.Texture, uv: THREE.Vector2, channel: number): number {
  if (!(texture instanceof THREE.DataTexture))
    throw new TypeError('Only a DataTexture can be read.');
  const { data, width, height } = texture.image;
  const { x, y } = texture.transformUv(uv.clone());
  const column = Math.min(width - 1, Math.floor(x * width));
  const row = Math.min(height - 1, Math.floor(y * height));
  return (data?.[4 * (row * width + column) + channel] ?? 0) / 255;
}
