// How many tests a pick takes, with bounds and without.
import * as kit from '#kit/figure';
import { intersectMesh, triangleCount, WHOLE_RAY } from '#picker';

type Frame = kit.Frame<kit.PickState & { readonly usesBounds: boolean }>;

/** For each model: its triangles, and how many of them the real picker tests. */
const workOf = kit.perFrame(({ meshes, trace }: Frame) =>
  meshes.map((mesh) => ({
    mesh,
    tested: kit.countTests((test) => intersectMesh(trace.worldRay, mesh, WHOLE_RAY, test)),
    triangles: triangleCount(mesh),
  })),
);

export function drawWork(frame: Frame): kit.Drawing {
  const { usesBounds } = frame.state;
  const marks = workOf(frame).map(({ mesh, tested, triangles }, index) => {
    if (frame.models[index]?.userData.isBackdrop) return null;
    const isSpared = usesBounds && tested === 0;
    const style = isSpared
      ? ({ tone: 'muted', shape: 'spared' } as const)
      : ({ tone: 'object', shape: 'tested' } as const);
    const top = kit.topOf(mesh);
    return [
      usesBounds && kit.boundingBox(mesh, { ...style, size: isSpared ? 1 : 2 }),
      kit.label(top, isSpared ? 'skipped' : `${kit.formatCount(triangles)} tests`, {
        ...style,
        side: 'n',
      }),
    ];
  });
  return kit.wholePick(frame, {
    camera: kit.onScreen(frame, marks),
    observer: usesBounds && kit.flatten(marks).filter(({ kind }) => kind === 'line'),
  });
}

export function testsOf(frame: Frame): { boxes: string; triangles: string } {
  const { usesBounds } = frame.state;
  const triangles = workOf(frame).reduce(
    (total, work) => total + (usesBounds ? work.tested : work.triangles),
    0,
  );
  return {
    boxes: kit.formatCount(usesBounds ? frame.meshes.length : 0),
    triangles: kit.formatCount(triangles),
  };
}
