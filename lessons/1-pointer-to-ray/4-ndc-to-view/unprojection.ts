// Drawings of the method for any camera: the inverse projection, the divide, and two points.
import * as kit from '#kit/figure';
import { divideByW, invert, transform, vec3, type Vec3, type Vec4 } from '#picker';

/** The NDC depths of the points a and b. */
export const [NDC_DEPTH_A, NDC_DEPTH_B] = [0.25, 0.75];

/** The pointer at one NDC depth, through the inverse projection, before the divide. */
export function undivided({ camera, trace: { ndc } }: kit.Frame, ndcDepth: number): Vec4 {
  return transform(invert(camera.projection), { ...ndc, z: ndcDepth, w: 1 });
}

export function unprojected(frame: kit.Frame, ndcDepth: number): Vec3 {
  return divideByW(undivided(frame, ndcDepth));
}

function inWorld(frame: kit.Frame, ndcDepth: number): Vec3 {
  return kit.fromView(frame, unprojected(frame, ndcDepth));
}

export function namedPoint(frame: kit.Frame, ndcDepth: number, name: string): kit.Marks<Vec3> {
  const worldPoint = inWorld(frame, ndcDepth);
  const style = { tone: 'view', shape: 'unprojected', side: 'n' } as const;
  return [kit.dot(worldPoint, { ...style, size: 6.5 }), kit.label(worldPoint, name, style)];
}

/** The ray as far as the far plane, and the point that is stuck on it for want of the divide. */
export function alongTheRay(
  frame: kit.Frame,
  ndcDepth: number,
  divided: kit.Marks<Vec3>,
): kit.Drawing {
  const { near, far } = frame.state;
  const stuck = kit.fromView(frame, undivided(frame, ndcDepth));
  const wrong = { tone: 'wrong', shape: 'wrong' } as const;
  const farEnd = kit.atDepth(frame, frame.trace.ndc, far);
  const nearCorner = kit.atDepth(frame, kit.vec2(1, -1), near);
  return {
    camera: kit.ndcLabel(frame),
    focus: [...frame.scene.extent, farEnd, kit.fromView(frame, vec3(0, 0.4, 0.4))],
    observer: [
      kit.frustum(frame),
      kit.label(nearCorner, 'near plane', { tone: 'muted', side: 's' }),
      kit.dot(farEnd, { tone: 'muted', size: 3.5 }),
      kit.label(farEnd, 'far plane', { tone: 'muted', side: 'n' }),
      kit.line([frame.state.eye, farEnd], { tone: 'view', shape: 'view-ray', size: 3 }),
      divided,
      kit.ring(stuck, wrong),
      kit.label(stuck, divided ? 'no divide' : 'the result', { ...wrong, side: 'sw' }),
    ],
  };
}

export function twoPoints(frame: kit.Frame): kit.Drawing {
  const style = { tone: 'view', shape: 'view-ray', size: 3.5, side: 's' } as const;
  return {
    camera: kit.ndcLabel(frame),
    observer: [
      kit.frustum(frame),
      kit.measure(inWorld(frame, NDC_DEPTH_A), inWorld(frame, NDC_DEPTH_B), 'd', style),
      namedPoint(frame, NDC_DEPTH_A, 'a'),
      namedPoint(frame, NDC_DEPTH_B, 'b'),
    ],
  };
}

export function backToOrigin(frame: kit.Frame): kit.Drawing {
  const worldOrigin = kit.fromView(frame, frame.trace.viewRay.origin);
  const style = { tone: 'view', shape: 'origin' } as const;
  const plane = { tone: 'muted', shape: 'eye-plane' } as const;
  // A perspective frustum is only a point there, so it cannot size the plane.
  const corners = frame.state.orthographic
    ? kit.cornersAtDepth(frame, 0)
    : kit.NDC_CORNERS.map(({ x, y }) => kit.fromView(frame, vec3(0.9 * x, 0.6 * y, 0)));
  return kit.wholePick(frame, {
    camera: kit.ndcLabel(frame),
    focus: [...frame.scene.extent, ...corners],
    observer: [
      kit.area(corners, { ...plane, opacity: 0.12 }),
      kit.outline(corners, { ...plane, size: 1.25 }),
      kit.label(corners[1] ?? worldOrigin, 'z = 0', { ...plane, side: 'n' }),
      kit.arrow(inWorld(frame, NDC_DEPTH_A), worldOrigin, { ...style, size: 4 }),
      namedPoint(frame, NDC_DEPTH_A, 'a'),
      namedPoint(frame, NDC_DEPTH_B, 'b'),
      kit.dot(worldOrigin, style),
      kit.label(worldOrigin, 'origin', { ...style, side: 's' }),
    ],
  });
}
