import type { Vec3 } from '#kit/helpers';

type Thing = {
  visible: boolean;
  layers: number;
  parent: Thing | null;
};
type Hit = {
  id: number;
  distance: number;
  point: Vec3;
  object: Thing;
};
type Camera = {
  eye: Vec3;
  forward: Vec3;
  near: number;
  far: number;
  layers: number;
};
type Plane = { normal: Vec3; constant: number };

export function visibleHits(
  hits: Hit[],
  camera: Camera,
  planes: Plane[],
): readonly number[] {
  return hits.map((hit) => hit.id);
}
