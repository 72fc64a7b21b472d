// Why a box's surface prices it: parallel rays meet a box in proportion to its shadow.
import { MathUtils } from 'three';
import * as kit from '#kit/figure';
import {
  intersectBox,
  pointAt,
  surfaceArea,
  vec3,
  WHOLE_RAY,
  type Box,
  type Ray,
  type Vec2,
} from '#picker';
import { CRYSTAL_TREE } from '../crystals.ts';
import { cutAfter, LEFT, PARENT } from '../cutDiagram.ts';
import { besidePlan, footprint, fromAbove } from '../plan.ts';
import type { Frame, State } from '../state.ts';
import { wire } from '../walk.ts';

const CRYSTALS_IN_CHILD = 2;
const CHILD = cutAfter(CRYSTALS_IN_CHILD).left.box;
export const SURFACE_SHARE = surfaceArea(CHILD) / surfaceArea(CRYSTAL_TREE.box);
/** From the middle of the plan to where the rays start, and to where the shadows fall. */
const REACH = 3;

/** Level, evenly spaced, and low enough to pass through both boxes. */
function raysThrough({ state }: Frame, box: Box): Ray[] {
  const angle = MathUtils.degToRad(state.bearing);
  const [x, z] = [Math.cos(angle), Math.sin(angle)];
  return Array.from({ length: 31 }, (_, i) => {
    const aside = 0.2 * (i - 15);
    const origin = vec3(-REACH * x - aside * z, 0.5, -REACH * z + aside * x);
    return { origin, direction: vec3(x, 0, z) };
  }).filter((ray) => intersectBox(ray, box, WHOLE_RAY));
}

export const SURFACE: kit.Step<State> = {
  set: { crystalsLeft: CRYSTALS_IN_CHILD },
  readout: (frame) => ({
    'Rays through the parent': String(raysThrough(frame, CRYSTAL_TREE.box).length),
    'Through L': String(raysThrough(frame, CHILD).length),
  }),
  draw(frame) {
    const lit = (box: Box, name: string, t: number, style: kit.Style): kit.Marks<Vec2> => {
      const rays = raysThrough(frame, box);
      const shadow = rays.map((ray) => fromAbove(pointAt(ray, t)));
      return [
        rays.map((ray) =>
          kit.line([ray.origin, pointAt(ray, t)].map(fromAbove), {
            ...style,
            size: 1,
            opacity: 0.5,
          }),
        ),
        footprint(box, style),
        kit.line(shadow, { ...style, size: 6 }),
        kit.label(shadow[shadow.length >> 1] ?? kit.TOP_LEFT, name, { ...style, side: 'e' }),
      ];
    };
    return {
      camera: kit.onScreen(frame, [wire(CRYSTAL_TREE.box, PARENT), wire(CHILD, LEFT)]),
      diagram: {
        ...besidePlan('Parallel rays, from above', [
          lit(CRYSTAL_TREE.box, 'parent’s', 2 * REACH, PARENT),
          lit(CHILD, 'L’s shadow', 2 * REACH + 0.25, LEFT),
        ]),
        topLeft: kit.vec2(-4.8, -4.3),
        bottomRight: kit.vec2(6.8, 4.3),
      },
    };
  },
};
