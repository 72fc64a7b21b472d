import * as kit from '#kit/figure';
import type { Vec3 } from '#picker';
import { APIS, type Api } from '#shared/apis.ts';
import { unprojectIn } from './inOtherApis.ts';

/** Where four values of NDC's z land on the ray, in the chosen API. */
export function drawDepthRange(frame: kit.Frame<kit.PickState & { api: Api }>): kit.Drawing {
  const { api, near } = frame.state;
  const marker = (ndcDepth: number): kit.Marks<Vec3> => {
    const point = kit.fromView(frame, unprojectIn(api, frame, ndcDepth));
    const style =
      ndcDepth < APIS[api].nearDepth
        ? ({ tone: 'wrong', shape: 'wrong' } as const)
        : ({ tone: 'ndc', shape: 'depths' } as const);
    return [
      kit.dot(point, style),
      kit.label(point, `z = ${kit.formatNumber(ndcDepth)}`, { ...style, side: 'n' }),
    ];
  };
  const farEnd = kit.atDepth(frame, frame.trace.ndc, frame.state.far);
  return {
    camera: kit.pixelLabel(frame),
    hidesScene: true,
    focus: [...kit.cornersAtDepth(frame, frame.state.far), frame.state.eye],
    observer: [
      kit.closedFrustum(frame, { tone: 'view', size: 1.25, opacity: 0.6 }),
      kit.nearPicture(frame),
      kit.label(kit.atDepth(frame, kit.vec2(1, -1), near), 'near plane', {
        tone: 'view',
        side: 's',
      }),
      kit.label(kit.atDepth(frame, kit.vec2(1, -1), frame.state.far), 'far plane', {
        tone: 'view',
        side: 'e',
      }),
      kit.dot(frame.state.eye, { tone: 'view' }),
      kit.label(frame.state.eye, 'eye', { tone: 'view', side: 's' }),
      kit.line([frame.state.eye, farEnd], { tone: 'world', shape: 'ray', size: 3 }),
      [-1, 0, 0.5, 1].map(marker),
    ],
  };
}
