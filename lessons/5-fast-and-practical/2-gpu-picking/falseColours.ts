// Colours that stand in for ids, whose own colours are too alike to see.
import { Color } from 'three';
import type { Rgb } from '#kit/figure';
import { nameOfId } from './scenes.ts';

/** None is the model's own colour, or the buffer would look like the scene. */
const COLOURS: Readonly<Record<string, Rgb>> = {
  nothing: [226, 234, 244],
  table: [206, 200, 188],
  teapot: [96, 165, 190],
  ring: [226, 196, 96],
  cube: [150, 132, 206],
  ball: [72, 104, 158],
  cone: [112, 184, 140],
  fence: [140, 112, 84],
};

export function modelColour(id: number): Rgb {
  return COLOURS[nameOfId(id)] ?? [0, 0, 0];
}

/** Steps of the golden ratio around the hues keep neighbouring ids apart. */
export function triangleColour(id: number): Rgb {
  if (id === 0) return modelColour(0);
  const { r, g, b } = new Color().setHSL((0.618 * id) % 1, 0.36, 0.56 + 0.1 * (id % 3));
  return [255 * r, 255 * g, 255 * b];
}
