import * as kit from '#kit/figure';
import * as land from '#kit/terrain';
import { vec3 } from '#picker';
import * as small from './smallGrid.ts';

export const SUN_HEIGHT = 1.9;

export const state = {
  ...land.OVER_THE_ISLAND,
  ...small.SMALL,
  brush: 'raise' as land.Brush,
  brushAt: kit.vec2(0.5, 0.76),
  isInverted: false,
  look: 'land' as 'land' | 'image',
  sun: vec3(-2.3, SUN_HEIGHT, 1.4),
  stretch: 0.9,
  showsWinding: false,
};

export type Frame = kit.Frame<typeof state>;
