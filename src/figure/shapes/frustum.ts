import { transformPoint } from '../../picker/matrix.ts';
import { ndcToViewRay } from '../../picker/ndcToView.ts';
import { pointAt } from '../../picker/ray.ts';
import { distance, type Vec2, type Vec3 } from '../../picker/vector.ts';
import type { Frame } from '../model/scene.ts';
import type { Drawing } from '../model/figure.ts';
import {
  area,
  dot,
  label,
  line,
  outline,
  picture,
  type Marks,
  type Style,
} from '../model/marks.ts';
import { vec2 } from './flat.ts';

/** Clockwise from the top left. */
export const NDC_CORNERS: readonly Vec2[] = [vec2(-1, 1), vec2(1, 1), vec2(1, -1), vec2(-1, -1)];

/** Marks are placed in world space. This places one by its view-space coordinates. */
export function fromView({ camera }: Frame, viewPoint: Vec3): Vec3 {
  return transformPoint(camera.worldFromView, viewPoint);
}

/** The world point that is drawn at `ndc` and lies `depth` in front of the camera. */
export function atDepth({ camera }: Frame, ndc: Vec2, depth: number): Vec3 {
  return transformPoint(camera.worldFromView, pointAt(ndcToViewRay(ndc, camera.projection), depth));
}

export function cornersAtDepth(frame: Frame, depth: number): Vec3[] {
  return NDC_CORNERS.map((ndc) => atDepth(frame, ndc, depth));
}

/** The four edges of what the camera sees, between two depths. */
export function frustumEdges(frame: Frame, from: number, to: number, style: Style): Marks<Vec3> {
  return NDC_CORNERS.map((ndc) =>
    line([atDepth(frame, ndc, from), atDepth(frame, ndc, to)], style),
  );
}

/** The camera's picture, standing on its near plane. */
export function nearPicture(frame: Frame, style: Style = { tone: 'screen' }): Marks<Vec3> {
  const corners = cornersAtDepth(frame, frame.state.near);
  return [picture(corners), outline(corners, { size: 2, ...style })];
}

/** The picture, and a frustum that fades out on its way to the target. */
export function frustum(frame: Frame, pictureStyle?: Style): Marks<Vec3> {
  const { eye, target, near } = frame.state;
  const pieces = 6;
  const depthAt = (piece: number): number =>
    near + ((distance(eye, target) - near) * piece) / pieces;
  const style: Style = { tone: 'view', shape: 'frustum', size: 1.5 };
  return [
    frustumEdges(frame, 0, near, { ...style, opacity: 0.8 }),
    Array.from({ length: pieces }, (_, piece) =>
      frustumEdges(frame, depthAt(piece), depthAt(piece + 1), {
        ...style,
        opacity: (pieces - piece) / 10,
      }),
    ),
    nearPicture(frame, pictureStyle),
  ];
}

/** The whole frustum, from its near plane to its far plane. */
export function closedFrustum(frame: Frame, style: Style): Marks<Vec3> {
  const { near, far } = frame.state;
  return [
    frustumEdges(frame, near, far, style),
    outline(cornersAtDepth(frame, near), style),
    outline(cornersAtDepth(frame, far), style),
    area(cornersAtDepth(frame, far), { ...style, opacity: 0.06 }),
  ];
}

/** A close look at the eye and the picture, with these marks and no scene behind them. */
export function closeUp(frame: Frame, marks: Marks<Vec3>, pictureStyle?: Style): Drawing {
  const { eye, near } = frame.state;
  const style = { tone: 'view', shape: 'eye' } as const;
  return {
    hidesScene: true,
    focus: [...cornersAtDepth(frame, near), fromView(frame, { x: 0, y: 0, z: 0.1 })],
    observer: [
      frustumEdges(frame, 0, near, { tone: 'view', shape: 'frustum', size: 1.25, opacity: 0.45 }),
      nearPicture(frame, pictureStyle),
      marks,
      dot(eye, style),
      label(eye, 'eye', { ...style, side: 'w' }),
    ],
  };
}
