import * as THREE from 'three';
import { IDENTITY, multiply, transformPoint, type Mat4 } from '../../picker/matrix.ts';
import { distance, isFiniteVector, vec3, type Vec2, type Vec3 } from '../../picker/vector.ts';
import { blend } from '../model/blend.ts';
import type { Drawing } from '../model/figure.ts';
import type { Frame } from '../model/scene.ts';
import type { Mark } from '../model/marks.ts';
import { cornersAtDepth } from '../shapes/frustum.ts';
import { mapMarks, observerMapping } from './mapping.ts';
import { observerCamera, standpointFor } from './observerCamera.ts';
import type { Palette } from './palette.ts';
import { SharedRenderer } from './SharedRenderer.ts';
import { drawSolidMarks } from './solidMarks.ts';
import { OBSERVER_LAYER } from './Studio.ts';
import type { Surface } from './surface.ts';

export interface ObserverInput {
  readonly frame: Frame;
  readonly drawing: Drawing;
  readonly marks: readonly Mark<Vec3>[];
  readonly scene: THREE.Scene;
  readonly picture: THREE.Texture;
  readonly palette: Palette;
  /** How much of the way to its best standpoint to move in this frame: 0 stays, 1 jumps. */
  readonly follow: number;
  /** How far down from the top the other view's thumbnail reaches. Nothing is framed there. */
  readonly coveredHeight: number;
}

/** The view from outside. It frames what matters by itself, so the camera cannot get lost. */
export class Observer {
  isSettled = true;
  private standpoint: Vec3 | undefined;

  /** Draws the scene and the solid marks. Returns all the marks in canvas pixels. */
  draw({ context, size, ratio }: Surface, input: ObserverInput): Mark<Vec2>[] {
    const { frame, drawing, palette, picture } = input;
    const shownFromWorld = drawing.warp?.matrix ?? IDENTITY;
    const shown = (point: Vec3): Vec3 => transformPoint(shownFromWorld, point);

    const focus = (drawing.focus ?? defaultFocus(frame)).map(shown);
    const clear = { width: size.width, height: Math.max(1, size.height - input.coveredHeight) };
    const best = standpointFor(focus, frame.state.orbit, clear);
    const reach = Math.max(...focus.map((point) => distance(point, focus[0] ?? point)));
    const next = blend(this.standpoint ?? best, best, input.follow);
    this.isSettled = distance(next, best) < 0.002 * reach;
    this.standpoint = this.isSettled ? best : next;

    const camera = observerCamera(this.standpoint, frame.state.orbit, clear);
    camera.setViewOffset(
      clear.width,
      clear.height,
      0,
      -input.coveredHeight,
      size.width,
      size.height,
    );
    const clipFromShown = multiply(
      camera.projectionMatrix.elements,
      camera.matrixWorldInverse.elements,
    );
    const clipFromWorld = multiply(clipFromShown, shownFromWorld);
    const shownMarks = input.marks
      .map((mark) => ({ ...mark, points: mark.points.map(shown) }))
      .filter((mark) => mark.points.every(isFiniteVector));

    SharedRenderer.get().render(context.canvas, palette.paper, context, (webgl) => {
      if (drawing.warp?.clipped) webgl.clippingPlanes = frustumPlanes(frame);
      if (!drawing.hidesScene)
        webgl.render(input.scene, sceneCamera(camera, clipFromWorld, !drawing.warp));
      webgl.clippingPlanes = [];
      const dash = (6 * reach) / Math.max(size.width, size.height) + 0.004 * reach;
      drawSolidMarks(webgl, camera, shownMarks, { palette, picture, dash, ratio });
    });
    return mapMarks(input.marks, observerMapping(clipFromWorld, size));
  }
}

/** The scene, the camera's body and its picture. */
export function defaultFocus(frame: Frame): Vec3[] {
  const aboveCamera = transformPoint(frame.camera.worldFromView, vec3(0, 0.3, 0.5));
  return [...frame.scene.extent, aboveCamera, ...cornersAtDepth(frame, frame.state.near)];
}

/** The warp rides in the projection. So vertices move, while light and shadow stay as they were. */
function sceneCamera(camera: THREE.Camera, clipFromWorld: Mat4, showsProps: boolean): THREE.Camera {
  const warped = camera.clone();
  warped.projectionMatrix.fromArray(multiply(clipFromWorld, camera.matrixWorld.elements));
  if (showsProps) warped.layers.enable(OBSERVER_LAYER);
  return warped;
}

function frustumPlanes({ camera }: Frame): THREE.Plane[] {
  const clipFromWorld = new THREE.Matrix4().fromArray(
    multiply(camera.projection, camera.viewFromWorld),
  );
  return new THREE.Frustum().setFromProjectionMatrix(clipFromWorld).planes;
}
