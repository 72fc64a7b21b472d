import * as kit from '#kit/figure';
import { approachPoint, nearestToPointer, pixelGap, vec3, type Vec3 } from '#picker';
import { aimOf, pointHitsOf, type PointHit } from '../picking.ts';
import { POINTS } from '../scenes/thin.ts';
import * as shapes from '../shapes.ts';
import { STRAIGHT_AHEAD, type Frame, type StepWithValues } from '../state.ts';

const NAMES = 'ABCD';

const choicesOf = kit.perFrame((frame: Frame) => {
  const hits = pointHitsOf(frame);
  return { first: hits[0] ?? null, meant: nearestToPointer(aimOf(frame), hits) };
});

function describe(frame: Frame, hit: PointHit | null): string {
  if (!hit) return 'none';
  const gap = pixelGap(aimOf(frame), hit.worldPoint).toFixed(0);
  return `${NAMES.charAt(hit.index)}: t = ${kit.formatNumber(hit.t, 1)}, ${gap} px`;
}

/** A point and its name. Once the prediction is answered, the two choices are ringed and explained. */
function namedPoint(frame: Frame, point: Vec3, index: number): kit.Marks<Vec3> {
  const { first, meant } = choicesOf(frame);
  const name = NAMES.charAt(index);
  const plain = { tone: 'object', shape: 'points', side: 'sw' } as const;
  const chosen = (text: string, style: kit.LabelStyle): kit.Marks<Vec3> => [
    kit.ring(point, { ...style, size: 10 }),
    kit.label(point, `${name}: ${text}`, style),
  ];
  const caption = (): kit.Marks<Vec3> => {
    if (frame.state.revealed && index === meant?.index)
      return chosen('nearest the pointer', { tone: 'screen', shape: 'meant', side: 'n' });
    if (frame.state.revealed && index === first?.index)
      return chosen('first in the list', { tone: 'wrong', shape: 'first', side: 'se' });
    return kit.label(point, name, plain);
  };
  return [shapes.stem(point), kit.dot(point, { ...plain, size: 4.5 }), caption()];
}

export const RANKING: StepWithValues = {
  scene: POINTS,
  set: {
    ...STRAIGHT_AHEAD,
    worldPoints: [vec3(0, 1.5, -1), vec3(0.9, 1.5, 0), vec3(1.3, 0.4, 0.9), vec3(1.7, 0.5, -0.9)],
    threshold: 1,
    orbit: { azimuth: 60, elevation: 28 },
  },

  readout(frame): Record<string, string> {
    if (!frame.state.revealed)
      return { 'Points in the cylinder': String(pointHitsOf(frame).length) };
    const { first, meant } = choicesOf(frame);
    return { 'By t': describe(frame, first), 'By pixels': describe(frame, meant) };
  },

  draw(frame) {
    const { eye, threshold, worldPoints, revealed } = frame.state;
    const { worldRay } = frame.trace;
    const both = worldPoints.map((point, index) => namedPoint(frame, point, index));
    const gaps = pointHitsOf(frame).map(({ worldPoint }) =>
      shapes.gapLine(worldRay, approachPoint(worldRay, worldPoint)),
    );
    return {
      focus: shapes.alongTheRay(eye, 0.95),
      camera: kit.onScreen(frame, both),
      observer: [
        shapes.cylinder(worldRay, threshold),
        shapes.passingRay(worldRay),
        revealed && gaps,
        both,
      ],
    };
  },
};
