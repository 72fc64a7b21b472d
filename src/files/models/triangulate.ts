import { Vector2 } from 'three';
// From 'three' itself, it would join the script that every lesson loads.
import { ShapeUtils } from 'three/src/extras/ShapeUtils.js';
import { add, cross, dot, normalize, subtract, vec3, type Vec3 } from '../../picker/vector.ts';

/**
 * Cuts a face into triangles that cover it and nothing else, and that wind as it does.
 * Each is three places in `corners`, so a corner keeps its texture coordinates and its normal.
 */
export function triangulate(corners: readonly Vec3[]): number[][] {
  const fan = corners.slice(2).map((_, i) => [0, i + 1, i + 2]);
  const [first] = corners;
  if (!first || fan.length < 2) return fan;

  // The fan's triangles, each as its normal times its area, add up to the face's.
  const spokes = corners.map((corner) => subtract(corner, first));
  const areas = spokes.slice(2).map((spoke, i) => cross(spokes[i + 1] ?? spoke, spoke));
  const normal = areas.reduce(add);

  // A fan leaves the face only where a triangle turns backwards. Otherwise keep it, because
  // three.js's loaders cut fans, and the triangles then have the numbers that they have there.
  if (!areas.some((area) => dot(area, normal) < 0)) return fan;

  // Lay the face flat, as seen from its front. The triangulator's triangles run anticlockwise.
  const aside = Math.abs(normal.x) > Math.abs(normal.y) ? vec3(0, 1, 0) : vec3(1, 0, 0);
  const right = normalize(cross(aside, normal));
  const up = normalize(cross(normal, right));
  const flat = spokes.map((spoke) => new Vector2(dot(spoke, right), dot(spoke, up)));
  return ShapeUtils.triangulateShape(flat, []);
}
