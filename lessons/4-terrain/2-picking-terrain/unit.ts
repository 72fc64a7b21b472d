import { LatheGeometry, Vector2 } from 'three';
import * as kit from '#kit/figure';

/** A game piece, as a radius at each height. */
export function unit(): kit.Model {
  const profile = [
    [0, 0],
    [0.1, 0],
    [0.1, 0.03],
    [0.055, 0.07],
    [0.03, 0.19],
    [0.06, 0.22],
    [0.068, 0.26],
    [0.045, 0.31],
    [0, 0.325],
  ];
  const geometry = new LatheGeometry(
    profile.map(([radius, y]) => new Vector2(radius, y)),
    20,
  );
  return kit.model('unit', geometry, '#e2553f', kit.ORIGIN);
}
