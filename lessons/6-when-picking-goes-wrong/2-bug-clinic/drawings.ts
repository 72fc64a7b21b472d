import * as kit from '#kit/figure';
import { distance, type Ray, type Vec2, type Vec3 } from '#picker';
import { answerAt, atTwoDepths, pickOf, twoClicks, type Frame } from './examine.ts';
import { patientById } from './wards.ts';

const LIT = '#ffb81f';

/** Lights the model that the patient picks, in place of the one that it should. */
export function lightPick(frame: Frame): void {
  const litIndex = pickOf(frame).hit?.meshIndex;
  frame.models.forEach(({ material, userData }, index) => {
    if (userData.isBackdrop) return;
    userData.keepsLooks = true;
    const ownColour = (userData.ownColour ??= material.color.getHex()) as number;
    material.color.set(index === litIndex ? LIT : ownColour);
    material.emissive.set(LIT).multiplyScalar(index === litIndex ? 0.2 : 0);
  });
}

export const arrowField = kit.untilChanged(
  ({ state }: Frame) => ({ ...state, pixel: null, orbit: null }),
  (frame): kit.Marks<Vec2> => {
    const pixels = patientById(frame.state.patient).probes(frame.state.size);
    const probes = pixels.map((pixel) => ({ pixel, trace: answerAt(frame, pixel) }));
    return kit.probeField(frame, probes, 'wrong');
  },
);

/** The right pick and the patient's, in both views, over any other marks. */
export function bothPicks(
  frame: Frame,
  camera: kit.Marks<Vec2>,
  observer: kit.Marks<Vec3> = null,
): kit.Drawing {
  const { answer, ray, hit } = pickOf(frame);
  const text = `picks ${kit.nameOfHit(frame, hit)}`;
  const wrong = kit.secondTrace(frame, answer, text, 'wrong');
  return kit.wholePick(frame, {
    camera: [camera, ray ? wrong.camera : kit.label(frame.state.pixel, text, { tone: 'wrong' })],
    observer: [wrong.observer, ray && strayOrigin(frame, ray), observer],
  });
}

/** Marks where the patient's ray starts, if the right one starts elsewhere. */
function strayOrigin({ trace }: Frame, { origin }: Ray): kit.Marks<Vec3> {
  const style = { tone: 'wrong', shape: 'wrong', side: 'n' } as const;
  const isStray = distance(origin, trace.worldRay.origin) > 1e-6;
  return isStray && [kit.dot(origin, style), kit.label(origin, 'starts here', style)];
}

export function testClicks(frame: Frame): kit.Marks<Vec2> {
  const fit = twoClicks(frame);
  if (!fit) return null;
  const { width, height } = frame.state.size;
  const click = (shape: string, from: Vec2, to: Vec2): kit.Marks<Vec2> => {
    const style = { tone: 'screen', shape, size: 3.5, haloed: true } as const;
    return [
      kit.arrow(from, to, style),
      kit.dot(from, { ...style, size: 5 }),
      kit.label(to, `x′ = ${kit.formatNumber(to.x, 0)}`, { ...style, side: 'n' }),
    ];
  };
  return [
    click('corner', kit.TOP_LEFT, fit.corner),
    click('centre', kit.vec2(width / 2, height / 2), fit.centre),
  ];
}

export function stillRing(frame: Frame): kit.Marks<Vec2> {
  const still = twoClicks(frame)?.still ?? null;
  const style = { tone: 'ink', shape: 'still', side: 'se' } as const;
  return still && [kit.ring(still, style), kit.label(still, 'still point', style)];
}

export function depthDots(frame: Frame): kit.Marks<Vec3> {
  const style = { tone: 'wrong', shape: 'depths', side: 's' } as const;
  return atTwoDepths(frame).map(({ depth, worldPoint }) => [
    kit.dot(worldPoint, { ...style, size: 5 }),
    kit.label(worldPoint, `depth ${String(depth)}`, style),
  ]);
}

/** The patient's ray as the camera sees it. One from the eye would be only a dot. */
export function rayOnScreen(frame: Frame): kit.Marks<Vec2> {
  const worldPoints = atTwoDepths(frame).map(({ worldPoint }) => worldPoint);
  const end = pickOf(frame).hit?.worldPoint ?? [];
  const line = kit.line(worldPoints.concat(end), { tone: 'wrong', shape: 'depths', haloed: true });
  return kit.onScreen(frame, [line, depthDots(frame)]);
}

const AXIS = { tone: 'ndc', shape: 'middle', size: 1.5, dashed: true } as const;

export function middleRow({ state: { size } }: Frame): kit.Marks<Vec2> {
  const ends = [kit.vec2(0, size.height / 2), kit.vec2(size.width, size.height / 2)];
  return kit.line(ends, AXIS);
}

export function centreLines(frame: Frame): kit.Marks<Vec2> {
  const { width, height } = frame.state.size;
  const ends = [kit.vec2(width / 2, 0), kit.vec2(width / 2, height)];
  return [middleRow(frame), kit.line(ends, AXIS)];
}

export const WORLD_ORIGIN: kit.Marks<Vec3> = [
  kit.dot(kit.ORIGIN, { tone: 'world', shape: 'origin', size: 6 }),
  kit.label(kit.ORIGIN, 'origin', { tone: 'world', shape: 'origin', side: 'w' }),
];
