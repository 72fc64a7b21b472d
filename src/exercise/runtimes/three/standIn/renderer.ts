// A renderer that draws nothing. It keeps the canvas's size, and brings matrices up to date as the real one does.
import type * as THREE from 'three';
import type { Page } from '../play/Hand.ts';

const WITHOUT_EFFECT =
  'setClearColor setClearAlpha setViewport setScissor setScissorTest setRenderTarget clear clearDepth compile dispose';

/** `pageNow` gives the page of the case that is being played. */
export function rendererClass(pageNow: () => Page): unknown {
  class WebGLRenderer {
    readonly domElement: HTMLCanvasElement;
    readonly shadowMap = {};
    readonly xr = {};
    readonly info = { render: { frame: 0 } };
    clippingPlanes = [];
    private pixelRatio = 1;
    private size = { width: 300, height: 150 };
    private loop: ((time: number) => void) | null = null;

    constructor({ canvas }: { canvas?: HTMLCanvasElement } = {}) {
      const page = pageNow();
      this.domElement = canvas ?? page.document.createElement('canvas');
      const onFrame = (time: number): void => {
        page.requestAnimationFrame(onFrame);
        this.loop?.(time);
      };
      page.requestAnimationFrame(onFrame);
    }

    setAnimationLoop(loop: ((time: number) => void) | null): void {
      this.loop = loop;
    }

    render(scene: THREE.Scene, camera: THREE.Camera): void {
      if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
      if (camera.parent === null && camera.matrixWorldAutoUpdate) camera.updateMatrixWorld();
      for (const hook of ['onBeforeRender', 'onAfterRender'] as const)
        Reflect.apply(Reflect.get(scene, hook), scene, [this, scene, camera]);
      this.info.render.frame++;
    }

    setSize(width: number, height: number, setsStyle = true): void {
      this.size = { width, height };
      this.domElement.width = Math.floor(width * this.pixelRatio);
      this.domElement.height = Math.floor(height * this.pixelRatio);
      if (setsStyle)
        Object.assign(this.domElement.style, {
          width: `${String(width)}px`,
          height: `${String(height)}px`,
        });
    }

    setPixelRatio(ratio: number): void {
      this.pixelRatio = ratio;
      this.setSize(this.size.width, this.size.height, false);
    }

    getPixelRatio(): number {
      return this.pixelRatio;
    }

    getSize(target: THREE.Vector2): THREE.Vector2 {
      return target.set(this.size.width, this.size.height);
    }

    getDrawingBufferSize(target: THREE.Vector2): THREE.Vector2 {
      return target.set(this.domElement.width, this.domElement.height);
    }

    getViewport(target: THREE.Vector4): THREE.Vector4 {
      return target.set(0, 0, this.size.width, this.size.height);
    }

    readRenderTargetPixels(): never {
      throw new Error('The grader has no GPU, so it cannot read pixels back. Pick with a ray here');
    }
  }
  for (const name of WITHOUT_EFFECT.split(' '))
    Reflect.set(WebGLRenderer.prototype, name, () => undefined);
  return WebGLRenderer;
}
