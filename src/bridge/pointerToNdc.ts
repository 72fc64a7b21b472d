import * as THREE from 'three';
import { screenToNdc, type Size } from '../picker/screen.ts';
import type { Vec2 } from '../picker/vector.ts';
import { clientToContent, readCanvasBox } from './canvasBox.ts';
import { pictureRect } from './pictureRect.ts';

type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** React's touch events have lists of their own kind, which fit this too. */
export type PointerLike =
  | ClientPoint
  | Readonly<Record<'touches' | 'changedTouches', ArrayLike<ClientPoint>>>;

/**
 * Where a mouse, pen or touch event falls in the canvas's picture: −1 to 1, with y up.
 * Under pointer lock that is (0, 0), the crosshair. On a canvas that is not shown it is not
 * finite, and `Picker` then hits nothing.
 */
export function pointerToNdc(event: PointerLike, canvas: HTMLCanvasElement): THREE.Vector2 {
  if (canvas.ownerDocument.pointerLockElement) return new THREE.Vector2(0, 0);

  const box = readCanvasBox(canvas);
  const inContent = clientToContent(clientPosition(event), canvas, box);
  const picture = pictureRect(canvas, box.content);
  const pixel = { x: inContent.x - picture.x, y: inContent.y - picture.y };
  return new THREE.Vector2().copy(screenToNdc(pixel, picture));
}

/** The size of the canvas's picture, in CSS pixels. */
export function pictureSize(canvas: HTMLCanvasElement): Size {
  const { width, height } = pictureRect(canvas, readCanvasBox(canvas).content);
  return { width, height };
}

function clientPosition(event: PointerLike): Vec2 {
  // A touch event keeps its positions in lists. Only this list still has a finger that has lifted.
  const point = 'changedTouches' in event ? (event.changedTouches[0] ?? event.touches[0]) : event;
  if (typeof point?.clientX !== 'number') {
    throw new TypeError('pointerToNdc: the event has no position. Pass a pointer or touch event.');
  }
  return { x: point.clientX, y: point.clientY };
}
