import * as kit from '#kit/figure';
import { add, crossSprite, length, transformPoint, vec3, type Vec3 } from '#picker';
import { PIN_CENTRE, PIN_SIZE, PINNED_TEAPOT } from '../scenes/pin.ts';
import type { Frame, StepWithValues } from '../state.ts';

const pinOf = kit.perFrame(({ camera, trace }: Frame) => {
  const viewCentre = transformPoint(camera.viewFromWorld, PIN_CENTRE);
  const crossing = crossSprite(trace.viewRay, viewCentre, PIN_SIZE);
  const stepLength = length(trace.viewRay.direction);
  return { viewCentre, crossing, stepLength, distance: crossing && crossing.t * stepLength };
});

export const SPRITES: StepWithValues = {
  scene: PINNED_TEAPOT,
  set: {
    eye: vec3(-1.2, 1.7, 3.3),
    target: vec3(0, 1, 0),
    fov: 40,
    pixel: kit.vec2(460, 188),
    orbit: { azimuth: 24, elevation: 15 },
  },

  readout(frame) {
    const { crossing } = pinOf(frame);
    return {
      'Offset x': kit.formatNumber(crossing?.viewOffset.x ?? NaN, 2),
      'Offset y': kit.formatNumber(crossing?.viewOffset.y ?? NaN, 2),
      Sprite: crossing?.isHit ? 'hit' : 'missed',
    };
  },

  values: (frame) => ({ pin: pinOf(frame) }),

  draw(frame) {
    const { viewCentre, crossing } = pinOf(frame);
    const onPin = (x: number, y: number): Vec3 =>
      kit.fromView(frame, add(viewCentre, vec3(x, y, 0)));
    const corners = kit.NDC_CORNERS.map(({ x, y }) =>
      onPin((x * PIN_SIZE.width) / 2, (y * PIN_SIZE.height) / 2),
    );
    const quad = { tone: 'object', shape: 'quad', size: 2 } as const;
    const offset = { tone: 'view', shape: 'offset', size: 2, haloed: true } as const;
    const { x, y } = crossing?.viewOffset ?? kit.vec2(0, 0);
    const marks = [
      kit.outline(corners, quad),
      kit.line([PIN_CENTRE, onPin(x, 0), onPin(x, y)], offset),
      kit.dot(PIN_CENTRE, { tone: 'view', shape: 'centre', size: 4 }),
    ];
    return {
      camera: kit.onScreen(frame, [
        marks,
        kit.label(PIN_CENTRE, 'centre', { tone: 'view', shape: 'centre', side: 'w' }),
        kit.label(onPin(x / 2, 0), 'x', { ...offset, side: 'n' }),
        kit.label(onPin(x, y / 2), 'y', { ...offset, side: 'e' }),
      ]),
      observer: [
        kit.frustumEdges(frame, 0, frame.state.near, { tone: 'view', size: 1.5, opacity: 0.8 }),
        kit.nearPicture(frame, { tone: 'screen', shape: 'picture' }),
        kit.area(corners, { ...quad, opacity: 0.08 }),
        marks,
        kit.label(onPin(0, PIN_SIZE.height / 2), 'sprite', { ...quad, side: 'n' }),
        kit.worldRay(frame),
        kit.hitPoint(frame),
        kit.eyeHandle(frame),
      ],
    };
  },
};
