import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import { add, IDENTITY, isInMarquee, marqueeBetween, multiply, vec3, type Vec2 } from '#picker';
import { centreOf, HOME_PLACES, HOME_VIEW } from '../../board/layout.ts';
import { FIELD_WITH_BALLOON } from '../../board/scene.ts';
import { marqueeFrustum, marqueeOnScreen } from '../../marks/marquee.ts';
import { overhead } from '../../marks/units.ts';
import { LISTED, USUAL_PRESS } from './given.ts';

export default {
  ...kit.practiceStep({
    ...HOME_VIEW,
    far: 30,
    pixel: kit.vec2(470, 320),
    worldFromObject: IDENTITY,
    orbit: { azimuth: 72, elevation: 22 },
  }),
  // A scene of its own gets models of its own, which the game has not moved or selected.
  scene: { ...FIELD_WITH_BALLOON },
  lead: 'camera',
  readout({ state, camera }) {
    const a = (state.given as Vec2 | null) ?? USUAL_PRESS;
    const clipFromWorld = multiply(camera.projection, camera.viewFromWorld);
    const inside = LISTED.flatMap((unit, index) =>
      isInMarquee(
        centreOf(HOME_PLACES[unit]),
        marqueeBetween(a, state.pixel),
        clipFromWorld,
        state.size,
      )
        ? [index]
        : [],
    );
    return {
      a: kit.formatPixel(a),
      b: kit.formatPixel(state.pixel),
      Inside: inside.join(', ') || 'none',
    };
  },
  draw(frame) {
    const { pixel, size, eye, given } = frame.state;
    const corners = { start: (given as Vec2 | null) ?? USUAL_PRESS, end: pixel };
    const corner = { tone: 'screen', side: 'nw' } as const;
    const numbered = LISTED.map((unit, index) => [
      kit.dot(centreOf(HOME_PLACES[unit]), { tone: 'ink', size: 3 }),
      overhead(HOME_PLACES[unit], String(index), { tone: 'ink' }),
    ]);
    return {
      focus: [...frame.scene.extent, eye, add(HOME_PLACES.balloon, vec3(0, 1.2, 0.5))],
      camera: [
        marqueeOnScreen(corners),
        kit.onScreen(frame, numbered),
        kit.label(corners.start, 'a', corner),
        kit.label(corners.end, 'b', { ...corner, side: 'e' }),
        kit.handle(corners.start, {
          name: 'Corner a',
          tone: 'screen',
          moveTo: ({ x, y }: Vec2) => ({
            given: kit.vec2(MathUtils.clamp(x, 0, size.width), MathUtils.clamp(y, 0, size.height)),
          }),
        }),
      ],
      observer: [marqueeFrustum(frame, corners), numbered[LISTED.indexOf('balloon')] ?? null],
    };
  },
} satisfies kit.Step<kit.PracticeState>;
