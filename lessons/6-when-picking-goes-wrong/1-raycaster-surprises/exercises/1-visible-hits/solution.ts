import { dot, subtract, type Vec3 } from '#kit/helpers';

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

function isVisible(thing: Thing | null): boolean {
  if (thing === null) return true;
  return thing.visible && isVisible(thing.parent);
}

export function visibleHits(
  hits: Hit[],
  camera: Camera,
  planes: Plane[],
): readonly number[] {
  function isDrawn({ point, object }: Hit): boolean {
    const fromEye = subtract(point, camera.eye);
    const depth = dot(fromEye, camera.forward);
    const isCut = planes.some(
      ({ normal, constant }) =>
        dot(normal, point) + constant < 0,
    );
    return (
      isVisible(object) &&
      (object.layers & camera.layers) !== 0 &&
      depth >= camera.near &&
      depth <= camera.far &&
      !isCut
    );
  }
  return hits.filter(isDrawn).map((hit) => hit.id);
}
