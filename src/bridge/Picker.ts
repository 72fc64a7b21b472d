import type * as THREE from 'three';
import { dot, subtract } from '../picker/vector.ts';
import { Caster } from './Caster.ts';
import { Search } from './hits/Search.ts';
import { pictureSize, pointerToNdc, type PointerLike } from './pointerToNdc.ts';
import { inSlices, prepareInSteps, type PrepareOptions } from './preparing/prepare.ts';
import { snapsNear, type Snap } from './snap.ts';
import { ignoresDepth } from './view/materials.ts';

/** A vertex is not hidden by its own faces, which a ray meets at about the same distance. */
const OWN_FACES = 1e-5;

/** Finds what a ray hits. It has the members of `THREE.Raycaster`, and returns the same hits. */
export class Picker extends Caster {
  /** Sets the ray through a mouse, pen or touch event, and `viewport` from the canvas. */
  setFromEvent(event: PointerLike, canvas: HTMLCanvasElement, camera: THREE.Camera): void {
    this.setFromCamera(pointerToNdc(event, canvas), camera);
    this.viewport = pictureSize(canvas);
  }

  /**
   * The visible vertex that is drawn nearest to the pointer, within `radius` CSS pixels. Failing that, the
   * nearest point on an edge. Only what is under `object` is looked at, or can hide it.
   */
  snap(object: THREE.Object3D, radius: number): Snap | null {
    const view = this.cameraView('snap');
    const search = new Search(this, view, []);
    const snaps = snapsNear(search, view, object, radius);
    search.end();

    const { camera, layers, clippingPlanes, localClippingEnabled } = this;
    const sight = Object.assign(new Caster(), {
      camera,
      layers,
      clippingPlanes,
      localClippingEnabled,
    });
    sight.visibleOnly = sight.firstHitOnly = true;
    sight.filter = ({ face }) => Boolean(face);
    const isInSight = ({ point, object: owner }: Snap): boolean => {
      if (ignoresDepth(owner)) return true;
      const { origin, direction } = view.rayTowards(point);
      const distance = dot(subtract(point, origin), direction);
      sight.set(origin, direction);
      sight.far = distance - OWN_FACES * (Math.abs(distance) + view.reachBehind);
      return sight.intersectObject(object).length === 0;
    };
    return snaps.find(isInSight) ?? null;
  }

  /**
   * Builds trees that make picking what is under `object` fast, for every picker. It changes no result. After an
   * edit to vertices or instances, that tree goes unused until this is called again, and refits it.
   */
  prepare(object: THREE.Object3D, options?: PrepareOptions): void {
    Array.from(prepareInSteps(object, options));
  }

  /** The same, a frame's worth at a time, so that the page goes on. Picks meanwhile are right, but slower. */
  async prepareAsync(
    object: THREE.Object3D,
    options: PrepareOptions & { readonly signal?: AbortSignal } = {},
  ): Promise<void> {
    await inSlices(prepareInSteps(object, options), () => !options.signal?.aborted);
  }
}
