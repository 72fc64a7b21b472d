// The hit and its normal, brought back from object space.
import * as kit from '#kit/figure';
import {
  add,
  normalize,
  normalToWorld,
  pointAt,
  scale,
  transformDirection,
  transformPoint,
  vec3,
  type Vec3,
} from '#picker';
import { namedArrow } from './namedArrow.ts';

export function drawHitInBothSpaces(frame: kit.Frame): kit.Drawing {
  const { hit } = frame.trace;
  // Each label stands clear of the teapot, on a line from the hit.
  const callout = (tone: 'world' | 'object', point: Vec3, worldOffset: Vec3): kit.Marks<Vec3> => {
    if (!hit) return null;
    const end = add(hit.worldPoint, worldOffset);
    return [
      kit.line([hit.worldPoint, end], { tone, shape: 'hit', size: 1.25 }),
      kit.label(end, `${tone} ${kit.formatVector(point, 2)}`, {
        tone,
        shape: 'hit',
        side: worldOffset.y > 0 ? 'n' : 's',
      }),
    ];
  };
  return {
    camera: kit.pixelLabel(frame),
    observer: [
      kit.worldRay(frame, hit ? `t = ${kit.formatNumber(hit.t, 2)}` : undefined),
      hit && [
        callout('world', hit.worldPoint, vec3(0, 1, 0)),
        callout('object', pointAt(hit.objectRay, hit.t), vec3(0.6, -0.5, 1.2)),
        kit.dot(hit.worldPoint, { tone: 'ink', shape: 'hit' }),
      ],
    ],
  };
}

/** The hit's normal in world space, and what the world matrix alone would make of it. */
export function normalsOf({
  trace: { hit },
  meshes,
}: kit.Frame): { right: Vec3; naive: Vec3 } | null {
  const mesh = hit && meshes[hit.meshIndex];
  if (!mesh) return null;
  return {
    right: normalToWorld(hit.objectNormal, mesh.worldFromObject),
    naive: normalize(transformDirection(mesh.worldFromObject, hit.objectNormal)),
  };
}

export function drawHitNormal(frame: kit.Frame): kit.Drawing {
  const { hit, worldRay } = frame.trace;
  const normals = normalsOf(frame);
  const { worldFromObject, objectBounds } = kit.meshNamed(frame, 'teapot');
  const pointing = (direction: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec3> =>
    hit && namedArrow(hit.worldPoint, scale(direction, 0.8), text, style);
  const aroundTeapot = kit.boxCorners(objectBounds.min, { ...objectBounds.max, z: 2.6 });
  return {
    focus: aroundTeapot.map((corner) => transformPoint(worldFromObject, corner)),
    camera: [kit.hitTriangleOnScreen(frame), kit.pixelLabel(frame)],
    observer: [
      kit.worldRay(frame),
      kit.outline(kit.hitTriangle(frame), { tone: 'object', size: 1.75 }),
      kit.hitPoint(frame, 'hit'),
      hit &&
        kit.label(pointAt(worldRay, hit.t - 0.9), 'ray', {
          tone: 'world',
          shape: 'ray',
          side: 'w',
        }),
      normals && [
        pointing(normals.right, 'normal', { tone: 'world', shape: 'normal', side: 's' }),
        pointing(normals.naive, 'moved by M', { tone: 'wrong', shape: 'wrong', side: 'e' }),
      ],
    ],
  };
}
