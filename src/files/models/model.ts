// What a model file is read into, and what figures are made of.
import type * as THREE from 'three';

export type Model = THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>;

/** Soft, so that the strong colours are left for the spaces. */
export const CLAY = {
  peach: '#eeb49a',
  sky: '#9fc4d8',
  sand: '#e6d29a',
  sage: '#b3cba8',
  lilac: '#c3b6dc',
} as const;

/** The point clouds that hang from these models. */
export function cloudsOf(
  models: readonly Model[],
): THREE.Points<THREE.BufferGeometry, THREE.PointsMaterial>[] {
  return models.flatMap(
    ({ children }) => children.filter((child) => 'isPoints' in child) as never[],
  );
}
