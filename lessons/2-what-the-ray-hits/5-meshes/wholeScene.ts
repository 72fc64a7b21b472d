// The ray among several models: which it hits, and which the search for the nearest hit skips.
import * as kit from '#kit/figure';
import { allHits, nearestHit, pointAt, WHOLE_RAY, type Hit, type Mesh, type Vec3 } from '#picker';

const hitsOf = kit.perFrame((frame: kit.Frame) => allHits(frame.trace.worldRay, frame.meshes));

export const testsOf = kit.perFrame(({ trace: { worldRay }, meshes }: kit.Frame) => ({
  all: kit.formatCount(kit.countTests((test) => allHits(worldRay, meshes, WHOLE_RAY, test))),
  nearest: kit.formatCount(kit.countTests((test) => nearestHit(worldRay, meshes, WHOLE_RAY, test))),
}));

/** Each model's nearest hit, nearest first. */
function nearestOfEach(frame: kit.Frame): Hit[] {
  const hits = hitsOf(frame);
  return hits.filter((hit) => hit === hits.find(({ meshIndex }) => meshIndex === hit.meshIndex));
}

/** Those whose boxes the whole ray meets, but not the ray as the models before them have shortened it. */
export function skippedMeshes(frame: kit.Frame): Mesh[] {
  const isTested = (mesh: Mesh, far: number): boolean =>
    kit.countTests((test) => allHits(frame.trace.worldRay, [mesh], { ...WHOLE_RAY, far }, test)) >
    0;
  return frame.meshes.filter((mesh, i) => {
    const bestSoFar = hitsOf(frame).find(({ meshIndex }) => meshIndex < i);
    return bestSoFar && !isTested(mesh, bestSoFar.t) && isTested(mesh, WHOLE_RAY.far);
  });
}

export function sceneReadout(frame: kit.Frame): Record<string, string> {
  const [nearest] = hitsOf(frame);
  return {
    Hits: String(hitsOf(frame).length),
    'Models hit': String(nearestOfEach(frame).length),
    'Smallest t': nearest ? kit.formatNumber(nearest.t, 2) : 'none',
  };
}

/** The part of the ray that lies beyond the nearest hit. */
function restOfRay(frame: kit.Frame, style: kit.LabelStyle): kit.Marks<Vec3> {
  const { worldRay, hit } = frame.trace;
  const last = hitsOf(frame).at(-1);
  return (
    hit &&
    last !== undefined &&
    kit.line([hit.worldPoint, pointAt(worldRay, last.t + 0.8)], { ...style, size: 2 })
  );
}

export function drawEveryModel(frame: kit.Frame): kit.Drawing {
  const style = { tone: 'object', shape: 'hits' } as const;
  return kit.wholePick(frame, {
    observer: [
      restOfRay(frame, { tone: 'world' }),
      hitsOf(frame).map(({ worldPoint }) => kit.dot(worldPoint, { ...style, size: 4 })),
      nearestOfEach(frame).map(({ meshIndex, t }) => {
        const mesh = frame.meshes[meshIndex];
        return (
          mesh !== undefined && [
            kit.boundingBox(mesh, { ...style, size: 1.25 }),
            kit.label(kit.topOf(mesh), `first at t = ${kit.formatNumber(t, 2)}`, {
              ...style,
              side: 'n',
            }),
          ]
        );
      }),
      kit.eyeHandle(frame),
    ],
  });
}

export function drawShortenedRay(frame: kit.Frame): kit.Drawing {
  const style = { tone: 'muted', shape: 'beyond' } as const;
  return kit.wholePick(frame, {
    observer: [
      restOfRay(frame, { ...style, dashed: true }),
      hitsOf(frame)
        .slice(1)
        .map(({ worldPoint }) => kit.ring(worldPoint, { ...style, size: 5 })),
      skippedMeshes(frame).map((mesh) => [
        kit.boundingBox(mesh, { ...style, size: 1.25 }),
        kit.label(kit.topOf(mesh), 'skipped', { ...style, side: 'n' }),
      ]),
      kit.eyeHandle(frame),
    ],
  });
}
