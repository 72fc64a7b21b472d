import * as THREE from 'three';
import type { Hit } from '../picker/intersectScene.ts';
import { dot } from '../picker/vector.ts';
import type { Attribute } from './readMesh.ts';

/** Our hit, with the fields and spaces of Raycaster's. The hit's ray must have had length 1. */
export function toIntersection(hit: Hit, mesh: THREE.Mesh): THREE.Intersection {
  const [a, b, c] = hit.vertices;
  const faceNormal = new THREE.Vector3().copy(hit.objectNormal);
  const barycoord = new THREE.Vector3(1 - hit.u - hit.v, hit.u, hit.v);
  const intersection: THREE.Intersection = {
    distance: hit.t,
    point: new THREE.Vector3().copy(hit.worldPoint),
    object: mesh,
    face: { a, b, c, normal: faceNormal, materialIndex: hit.materialIndex },
    faceIndex: hit.faceIndex,
    barycoord,
  };

  const blend = (attribute: Attribute, component: 'getX' | 'getY' | 'getZ'): number =>
    barycoord.x * attribute[component](a) +
    barycoord.y * attribute[component](b) +
    barycoord.z * attribute[component](c);

  const { uv, uv1, normal } = mesh.geometry.attributes;
  if (uv) intersection.uv = new THREE.Vector2(blend(uv, 'getX'), blend(uv, 'getY'));
  if (uv1) intersection.uv1 = new THREE.Vector2(blend(uv1, 'getX'), blend(uv1, 'getY'));
  if (normal) {
    const blended = new THREE.Vector3(
      blend(normal, 'getX'),
      blend(normal, 'getY'),
      blend(normal, 'getZ'),
    );
    // Raycaster turns this normal to face the ray, and does not restore its length.
    intersection.normal = dot(blended, hit.objectRay.direction) > 0 ? blended.negate() : blended;
  }
  return intersection;
}
