import { MathUtils } from 'three';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import type { Frame } from '../model/scene.ts';
import { dot, handle, label, line, type Marks } from '../model/marks.ts';

export const UP: Vec3 = vec3(0, 1, 0);

/** Walks the camera around its target. It keeps clear of the models, and within sight of them. */
export function eyeHandle({ state: { eye, target }, scene }: Frame, text = 'camera'): Marks<Vec3> {
  const foot = { ...eye, y: scene.groundY };
  return [
    line([eye, foot], { tone: 'muted', size: 1.25, dashed: true }),
    dot(foot, { tone: 'muted', size: 2.5 }),
    handle(eye, {
      name: 'Camera position',
      tone: 'view',
      planeNormal: UP,
      moveTo(point: Vec3): { eye: Vec3 } {
        const [x, z] = [point.x - target.x, point.z - target.z];
        const bearing = Math.atan2(x, z);
        const radius = MathUtils.clamp(Math.hypot(x, z), 3.4, 6.5);
        const offset = vec3(radius * Math.sin(bearing), 0, radius * Math.cos(bearing));
        return { eye: vec3(target.x + offset.x, eye.y, target.z + offset.z) };
      },
    }),
    label(eye, text, { tone: 'view', shape: 'eye', side: 'n' }),
  ];
}

/** Slides a model over the table. `field` is the state's name for its position. */
export function tableHandle(name: string, field: string, position: Vec3): Marks<Vec3> {
  return handle(position, {
    name,
    tone: 'object',
    planeNormal: UP,
    moveTo: ({ x, z }: Vec3) => ({
      [field]: vec3(MathUtils.clamp(x, -1.7, 1.7), position.y, MathUtils.clamp(z, -1, 1)),
    }),
  });
}
