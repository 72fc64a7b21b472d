import { BoxGeometry } from 'three';
import * as kit from '#kit/figure';
import { length, nearestHit, vec3, type Vec3 } from '#picker';

const BOXES = [
  { name: 'small box', z: 2, scale: 0.5, color: kit.CLAY.peach },
  { name: 'large box', z: -2, scale: 4, color: kit.CLAY.sky },
];

/** One unit cube at two scales, in a row before the camera. */
export const TWO_BOXES: kit.Scene = {
  groundY: -2,
  extent: kit.boxCorners(vec3(-2, -2, -4), vec3(2, 2, 0)),
  build: () =>
    BOXES.map(({ name, z, scale, color }) => {
      const box = kit.model(name, new BoxGeometry(), color, vec3(0, 0, z));
      box.scale.setScalar(scale);
      return box;
    }),
};

interface Distances {
  readonly worldPoint: Vec3;
  readonly world: number;
  /** What t would be along a normalised object ray. */
  readonly object: number;
}

export function distancesTo({ trace, meshes }: kit.Frame, meshIndex: number): Distances | null {
  const hit = nearestHit(trace.worldRay, meshes.slice(meshIndex, meshIndex + 1));
  return (
    hit && {
      worldPoint: hit.worldPoint,
      world: hit.t,
      object: hit.t * length(hit.objectRay.direction),
    }
  );
}

export function drawTwoBoxes(frame: kit.Frame): kit.Drawing {
  const [small, large] = [distancesTo(frame, 0), distancesTo(frame, 1)];
  const { revealed } = frame.state;
  // One label a box: on a phone, four cannot all stay beside their own hits.
  const mark = (hit: Distances | null, lift: number, winsWrongly: boolean): kit.Marks<Vec3> => {
    if (!hit) return null;
    const style: kit.LabelStyle = revealed
      ? { tone: winsWrongly ? 'wrong' : 'object', shape: 'own' }
      : { tone: 'world', shape: 'ray' };
    const text = revealed
      ? `${kit.formatNumber(hit.object, 2)} of its own units`
      : `${kit.formatNumber(hit.world, 2)} world units`;
    // The label stands clear of both boxes, on a line from its hit.
    const labelAt = { ...hit.worldPoint, y: lift };
    return [
      kit.line([hit.worldPoint, labelAt], { ...style, size: 1.25 }),
      kit.dot(hit.worldPoint, { tone: 'ink', shape: 'hit' }),
      kit.label(labelAt, text, { ...style, side: lift > 0 ? 'n' : 's' }),
      revealed && winsWrongly && kit.ring(hit.worldPoint, { ...style, size: 10 }),
    ];
  };
  return {
    camera: kit.pixelLabel(frame),
    observer: [
      kit.frustum(frame),
      kit.worldRay(frame),
      small &&
        large &&
        kit.line([small.worldPoint, large.worldPoint], {
          tone: 'world',
          shape: 'ray',
          dashed: true,
        }),
      mark(small, -2.2, false),
      mark(large, 2.3, small !== null),
    ],
  };
}

export function twoBoxesReadout(frame: kit.Frame): Record<string, string> {
  const units = frame.state.revealed ? 'object' : 'world';
  const tOf = (meshIndex: number): string =>
    kit.formatNumber(distancesTo(frame, meshIndex)?.[units] ?? NaN, 2);
  return { 'Near box’s t': tOf(0), 'Far box’s t': tOf(1), Units: units };
}
