import * as kit from '#kit/figure';
import {
  add,
  distance,
  pixelGap,
  pixelSizeAt,
  scale,
  subtract,
  transformDirection,
  transformPoint,
  vec3,
  type Vec3,
} from '#picker';
import { aimOf, pointHitsOf } from '../picking.ts';
import { POINTS } from '../scenes/thin.ts';
import * as shapes from '../shapes.ts';
import { STRAIGHT_AHEAD, type Frame, type StepWithValues } from '../state.ts';
import { pointDots } from './points.ts';

const NEAR_POINT = vec3(-0.2, 1.36, 2.5);
const FAR_POINT = vec3(0.3, 1.9, -2);
const NAMED = [
  ['near', NEAR_POINT],
  ['far', FAR_POINT],
] as const;

const CYLINDER = { tone: 'world', shape: 'cylinder' } as const;
const CONE = { tone: 'screen', shape: 'cone' } as const;

function depthOf({ camera }: Frame, worldPoint: Vec3): number {
  return -transformPoint(camera.viewFromWorld, worldPoint).z;
}

/** The tolerance in world units at a depth. */
function radiusAt({ state, camera }: Frame, depth: number): number {
  return state.pixels * pixelSizeAt(depth, camera.projection, state.size);
}

/** A circle that is parallel to the picture, and so is drawn as a circle. */
function facingCircle({ camera }: Frame, centre: Vec3, radius: number): Vec3[] {
  const toWorld = (viewAxis: Vec3): Vec3 => transformDirection(camera.worldFromView, viewAxis);
  return shapes.circleAround(centre, radius, toWorld(vec3(1, 0, 0)), toWorld(kit.UP));
}

function cone(frame: Frame): kit.Marks<Vec3> {
  const circleAt = (depth: number): Vec3[] =>
    facingCircle(frame, kit.atDepth(frame, frame.trace.ndc, depth), radiusAt(frame, depth));

  return shapes.tube(circleAt(0), circleAt(shapes.RAY_LENGTH), CONE, frame.state.unit === 'pixels');
}

/** The outline of a ball, as the eye sees it. */
function ballOutline(eye: Vec3, centre: Vec3, radius: number): Vec3[] {
  const toCentre = { origin: eye, direction: subtract(centre, eye) };
  const sine = radius / distance(eye, centre);
  return shapes.circleAcross(toCentre, 1, radius / Math.sqrt(1 - sine * sine));
}

/** Where the pointer must be to hit a point. */
function target(frame: Frame, worldPoint: Vec3): kit.Marks<Vec3> {
  const { eye, unit, threshold } = frame.state;
  const { tone, shape } = unit === 'world' ? CYLINDER : CONE;
  const style = { tone, shape: `${shape} disc` };
  const circle =
    unit === 'world'
      ? ballOutline(eye, worldPoint, threshold)
      : facingCircle(frame, worldPoint, radiusAt(frame, depthOf(frame, worldPoint)));
  return [kit.area(circle, { ...style, opacity: 0.1 }), kit.line(circle, { ...style, size: 1.5 })];
}

export const IN_PIXELS: StepWithValues = {
  scene: POINTS,
  set: {
    ...STRAIGHT_AHEAD,
    worldPoints: [NEAR_POINT, FAR_POINT, vec3(1.3, 0.7, 0.8)],
    threshold: 0.3,
    orbit: { azimuth: 58, elevation: 12 },
  },

  readout(frame) {
    const { unit, threshold } = frame.state;
    const rows = NAMED.map(([name, point]): [string, string] => {
      const radius = unit === 'world' ? threshold : radiusAt(frame, depthOf(frame, point));
      return [`Threshold, ${name}`, `${kit.formatNumber(radius, 2)} units`];
    });
    return Object.fromEntries(rows);
  },

  draw(frame) {
    const { eye, threshold, pixels, unit, worldPoints } = frame.state;
    const { worldRay, ndc } = frame.trace;
    const hits = pointHitsOf(frame).map(({ worldPoint }) => worldPoint);
    const labels = (textOf: (name: string, point: Vec3) => string): kit.Marks<Vec3> =>
      NAMED.map(([name, point]) =>
        kit.label(point, textOf(name, point), {
          tone: 'object',
          shape: 'points',
          side: name === 'near' ? 'sw' : 'ne',
        }),
      );
    const both = [worldPoints.map(shapes.stem), pointDots(frame)];
    const { up } = shapes.axesAcross(worldRay);
    const above = (depth: number, height: number): Vec3 =>
      add(kit.atDepth(frame, ndc, depth), scale(up, height));
    return {
      focus: shapes.alongTheRay(eye, 0.7),
      camera: kit.onScreen(frame, [
        worldPoints.map((point) => target(frame, point)),
        both,
        labels((name, point) => `${name}: ${pixelGap(aimOf(frame), point).toFixed(0)} px away`),
      ]),
      observer: [
        shapes.cylinder(worldRay, threshold, unit === 'world'),
        cone(frame),
        shapes.passingRay(worldRay),
        both,
        labels((name, point) => `${name}: ${hits.includes(point) ? 'hit' : 'missed'}`),
        kit.label(above(1, threshold), `${kit.formatNumber(threshold, 2)} world units`, {
          ...CYLINDER,
          side: 'n',
        }),
        kit.label(above(5.5, -radiusAt(frame, 5.5)), `${pixels.toFixed(0)} pixels`, {
          ...CONE,
          side: 's',
        }),
      ],
    };
  },
};
