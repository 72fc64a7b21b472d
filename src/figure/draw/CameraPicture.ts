import * as THREE from 'three';
import type { Size } from '../../picker/screen.ts';
import type { Frame } from '../model/scene.ts';
import type { Palette } from './palette.ts';
import { SharedRenderer } from './SharedRenderer.ts';
import { resizedContext } from './surface.ts';

/** A picture with no more columns than this is shown as its separate pixels. */
const COARSE_WIDTH = 64;

/** What the picking camera sees. Both views show it, and moving the pointer rarely changes it. */
export class CameraPicture {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  readonly texture = new THREE.CanvasTexture(this.canvas);
  private key = '';

  constructor() {
    this.texture.colorSpace = THREE.SRGBColorSpace;
    this.texture.anisotropy = 4;
  }

  /** `sceneKey` changes whenever the scene looks different. `buffer` is in buffer pixels. */
  update(frame: Frame, scene: THREE.Scene, sceneKey: string, buffer: Size, palette: Palette): void {
    const renderer = SharedRenderer.get();
    const { size } = frame.state;
    const key =
      sceneKey + JSON.stringify([frame.camera, size, buffer, palette.sky, renderer.status]);
    if (key === this.key) return;
    this.key = key;

    const context = resizedContext(this.canvas, buffer);
    context.imageSmoothingEnabled = false;
    const coarse = { width: Math.round(size.width), height: Math.round(size.height) };
    renderer.render(size.width <= COARSE_WIDTH ? coarse : buffer, palette.sky, context, (webgl) => {
      webgl.render(scene, frame.threeCamera);
    });
    // A texture cannot change size, so let go of the old one.
    this.texture.dispose();
    this.texture.needsUpdate = true;
  }
}
