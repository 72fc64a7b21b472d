import { TorusKnotGeometry, type BufferGeometry } from 'three';

/** The same knot, with about as many triangles as you ask for. It stands just above y = 0. */
export function knot(triangles: number): BufferGeometry {
  const around = Math.round(Math.sqrt(triangles / 10));
  return new TorusKnotGeometry(0.6, 0.21, Math.round(triangles / (2 * around)), around).translate(
    0,
    1.08,
    0,
  );
}
