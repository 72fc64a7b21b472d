// Draws the program's scene from outside, with a renderer of its own. The page adds the rays and the labels.
import * as THREE from 'three';
import { observerCamera, standpointFor } from '../../../figure/draw/observerCamera.ts';
import type { Mat4 } from '../../../picker/matrix.ts';
import type { Vec3 } from '../../../picker/vector.ts';
import type { OutsideRequest } from '../messages.ts';

/** Kept from before the program's own renderers are watched. */
const { WebGLRenderer } = THREE;

/** In degrees: from beside the program's camera and a little behind it, so that a ray shows its length. */
const STANDPOINT = { aside: 48, elevation: 24 };

export class Outside {
  private renderer: THREE.WebGLRenderer | undefined;
  private azimuth: number | undefined;

  /** `focus` are the world points to keep in sight. */
  async draw(
    scene: THREE.Scene,
    camera: THREE.Camera,
    focus: readonly Vec3[],
    { size, ratio, turn }: OutsideRequest,
  ): Promise<{ image: ImageBitmap; clipFromWorld: Mat4 }> {
    // It stays where it first stood, so that the program's camera is seen to move.
    const back = camera.getWorldDirection(new THREE.Vector3()).negate();
    this.azimuth ??= THREE.MathUtils.radToDeg(Math.atan2(back.x, back.z)) + STANDPOINT.aside;
    const orbit = { azimuth: this.azimuth + turn.x, elevation: STANDPOINT.elevation + turn.y };
    const observer = observerCamera(standpointFor(focus, orbit, size), orbit, size);
    observer.layers.mask = camera.layers.mask;

    const renderer = (this.renderer ??= new WebGLRenderer({ antialias: true, alpha: true }));
    renderer.shadowMap.enabled = true;
    // A view that is not laid out yet has no size, and an empty picture cannot be sent.
    const inPixels = (length: number): number => Math.max(1, Math.round(ratio * length));
    renderer.setSize(inPixels(size.width), inPixels(size.height), false);
    // The program's hooks must run only for its own frames.
    const { onBeforeRender, onAfterRender } = scene as unknown as Record<string, unknown>;
    Object.assign(scene, { onBeforeRender() {}, onAfterRender() {} });
    renderer.render(scene, observer);
    Object.assign(scene, { onBeforeRender, onAfterRender });

    const clipFromWorld = observer.projectionMatrix
      .clone()
      .multiply(observer.matrixWorldInverse).elements;
    return { image: await createImageBitmap(renderer.domElement), clipFromWorld };
  }
}
