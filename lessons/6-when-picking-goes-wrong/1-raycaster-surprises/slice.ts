// The scene, cut open along the plane that holds the ray and the camera's line of sight.
import type * as THREE from 'three';
import * as kit from '#kit/figure';
import {
  cross,
  dot,
  multiply,
  normalize,
  transformPoint,
  trianglePoints,
  triangleVertices,
  vec3,
  type Vec2,
  type Vec3,
} from '#picker';
import type { Frame } from './state.ts';

const FORWARD = vec3(0, 0, -1);

export class Slice {
  private readonly frame: Frame;
  /** In view space: the direction in the plane that runs across the picture, to the right. */
  private readonly across: Vec3;

  constructor(frame: Frame) {
    const { origin, direction } = frame.trace.viewRay;
    const [x, y] = [origin.x + direction.x, origin.y + direction.y];
    const sign = x < 0 ? -1 : 1;
    this.frame = frame;
    this.across = Math.hypot(x, y) < 1e-9 ? vec3(1, 0, 0) : normalize(vec3(sign * x, sign * y, 0));
  }

  /** x is the way across, and y is the depth. */
  place(worldPoint: Vec3): Vec2 {
    return this.flat(transformPoint(this.frame.camera.viewFromWorld, worldPoint));
  }

  /** Where the plane cuts a model's triangles. */
  cut(model: THREE.Mesh): [Vec2, Vec2][] {
    const mesh = kit.readMesh(model);
    const viewFromObject = multiply(this.frame.camera.viewFromWorld, mesh.worldFromObject);
    const normal = cross(this.across, FORWARD);
    const count = (mesh.indices?.length ?? mesh.positions.length / 3) / 3;
    return Array.from({ length: count }).flatMap((_, face): [Vec2, Vec2][] => {
      const corners = trianglePoints(mesh, triangleVertices(mesh, 3 * face)).map((corner) =>
        transformPoint(viewFromObject, corner),
      );
      const [first, second] = corners.flatMap((from, i) => {
        const to = corners[(i + 1) % 3] ?? from;
        const [above, below] = [dot(normal, from), dot(normal, to)];
        return above < 0 === below < 0
          ? []
          : this.flat(kit.blend(from, to, above / (above - below)));
      });
      return first && second ? [[first, second]] : [];
    });
  }

  private flat(viewPoint: Vec3): Vec2 {
    return kit.vec2(dot(viewPoint, this.across), dot(viewPoint, FORWARD));
  }
}
