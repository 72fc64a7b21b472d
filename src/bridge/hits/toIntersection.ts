import * as THREE from 'three';
import type { FlatRay } from '../../picker/tuned/FlatRay.ts';
import { REVISION } from '../revision.ts';
import type { Shape } from '../shapes.ts';
import { hasArray } from '../unreadable.ts';
import { isDeformed, type Attribute } from '../vertices.ts';
import type { Search } from './Search.ts';

export interface Candidate {
  readonly t: number;
  readonly u: number;
  readonly v: number;
  /** The triangle's first. */
  readonly corner: number;
  readonly materialIndex: number;
  readonly spanIndex: number;
  readonly instance: number;
  readonly shape: Shape;
  /** Made early, if it had to be judged. */
  hit: THREE.Intersection | null;
}

const [edge, vertex, blended] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Vector3()];

/** Our hit, with the fields and spaces of Raycaster's. `ray` is in the triangle's own space. */
export function toIntersection(
  { t, u, v, corner, materialIndex, shape }: Candidate,
  search: Search,
  mesh: THREE.Mesh,
  ray: FlatRay,
): THREE.Intersection {
  const { positions, indices } = shape;
  const a = indices?.[corner] ?? corner;
  const b = indices?.[corner + 1] ?? corner + 1;
  const c = indices?.[corner + 2] ?? corner + 2;
  vertex.fromArray(positions, 3 * a);
  const faceNormal = new THREE.Vector3()
    .fromArray(positions, 3 * b)
    .sub(vertex)
    .cross(edge.fromArray(positions, 3 * c).sub(vertex))
    .normalize();

  const w = 1 - u - v;
  const hit: THREE.Intersection = {
    distance: t - search.shift,
    point: search.pointAt(t),
    object: mesh,
    face: { a, b, c, normal: faceNormal, materialIndex },
    faceIndex: Math.floor(corner / 3),
    barycoord: new THREE.Vector3(w, u, v),
  };

  const { uv, uv1, normal } = mesh.geometry.attributes;
  const at = { a, b, c, u, v, w };
  const deformed = REVISION >= 188 && isDeformed(mesh) && canMorph(mesh.geometry) ? mesh : null;
  if (uv && hasArray(uv)) hit.uv = new THREE.Vector2().copy(blend(uv, at, deformed, 'uv'));
  if (uv1 && hasArray(uv1)) hit.uv1 = new THREE.Vector2().copy(blend(uv1, at, deformed, 'uv1'));
  if (normal && hasArray(normal)) {
    // Raycaster turns this normal to face the ray, and does not restore its length.
    const { x, y, z } = blend(normal, at, deformed, 'normal');
    const sign = x * ray.dx + y * ray.dy + z * ray.dz > 0 ? -1 : 1;
    hit.normal = new THREE.Vector3(sign * x, sign * y, sign * z);
  }
  return hit;
}

function canMorph({ morphAttributes }: THREE.BufferGeometry): boolean {
  return Object.values(morphAttributes).flat().every(hasArray);
}

/** The result lasts until the next call. */
function blend(
  attribute: Attribute,
  { a, b, c, u, v, w }: Record<'a' | 'b' | 'c' | 'u' | 'v' | 'w', number>,
  deformed: THREE.Mesh | null,
  name: string,
): THREE.Vector3 {
  if (deformed) {
    // These morph and skin too, which the mesh knows how to do.
    return blended
      .set(0, 0, 0)
      .addScaledVector(deformed.getVertexAttribute(name, a, vertex), w)
      .addScaledVector(deformed.getVertexAttribute(name, b, vertex), u)
      .addScaledVector(deformed.getVertexAttribute(name, c, vertex), v);
  }
  return blended.set(
    w * attribute.getX(a) + u * attribute.getX(b) + v * attribute.getX(c),
    w * attribute.getY(a) + u * attribute.getY(b) + v * attribute.getY(c),
    attribute.itemSize > 2
      ? w * attribute.getZ(a) + u * attribute.getZ(b) + v * attribute.getZ(c)
      : 0,
  );
}
