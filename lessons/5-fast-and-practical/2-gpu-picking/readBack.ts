// Draws ids on the GPU, and fetches them.
import * as THREE from 'three';
import { narrowProjection, type IdBuffer, type Size, type Vec2 } from '#picker';

export interface IdPass {
  readonly renderer: THREE.WebGLRenderer;
  readonly idScene: THREE.Scene;
  readonly camera: THREE.Camera;
}

// #region gpu-pick
/** Only sends the orders. The GPU carries them out later. */
export function drawIds(
  { renderer, idScene, camera }: IdPass,
  target: THREE.WebGLRenderTarget,
): void {
  renderer.setRenderTarget(target);
  renderer.setClearColor(0); // Id 0 is "nothing".
  renderer.clear();
  renderer.render(idScene, camera);
  renderer.setRenderTarget(null);
}

export async function readIds(pass: IdPass, target: THREE.WebGLRenderTarget): Promise<IdBuffer> {
  const { width, height } = target;
  const bytes = new Uint8Array(4 * width * height);
  drawIds(pass, target);
  await pass.renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height, bytes);
  return { width, height, bytes };
}

/** With a 1 × 1 target, this is the whole pick. */
export function readWindow(
  pass: IdPass,
  target: THREE.WebGLRenderTarget,
  pixel: Vec2,
  size: Size,
): Promise<IdBuffer> {
  const camera = pass.camera.clone();
  const { projectionMatrix } = camera;
  projectionMatrix.fromArray(
    narrowProjection(projectionMatrix.elements, pixel, size, target.width),
  );
  return readIds({ ...pass, camera }, target);
}
// #endregion

/** Lends `use` a render target, and frees it afterwards. */
export async function withTarget<Result>(
  { width, height }: Size,
  samples: number,
  use: (target: THREE.WebGLRenderTarget) => Promise<Result>,
): Promise<Result> {
  const target = new THREE.WebGLRenderTarget(width, height, { samples });
  try {
    return await use(target);
  } finally {
    target.dispose();
  }
}
