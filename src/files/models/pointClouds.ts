import * as THREE from 'three';
import { checkPrecision } from './checkGeometry.ts';
import { checkLimit, MAX_POINTS } from './limits.ts';
import { CLAY, type Model } from './model.ts';
import { counted, Problem } from './problems.ts';
import type { Source } from './Source.ts';

/** Scanners write NaN where they saw nothing. */
function withoutGaps(
  { attributes: { position, color }, index }: THREE.BufferGeometry,
  notes: Set<string>,
): THREE.BufferGeometry {
  const geometry = new THREE.BufferGeometry();
  if (!position) return geometry.setFromPoints([]);
  const listed = Array.from({ length: (index ?? position).count }, (_, i) => index?.getX(i) ?? i);
  const kept = listed.filter((i) =>
    Number.isFinite(position.getX(i) + position.getY(i) + position.getZ(i)),
  );
  if (kept.length < listed.length)
    notes.add(`Ignored ${counted(listed.length - kept.length, 'point')} with no finite position.`);

  for (const [name, from] of Object.entries({ position, color })) {
    if (!from) continue;
    const copy = new THREE.BufferAttribute(new Float32Array(3 * kept.length), 3);
    kept.forEach((vertex, i) =>
      copy.setXYZ(i, from.getX(vertex), from.getY(vertex), from.getZ(vertex)),
    );
    geometry.setAttribute(name, copy);
  }
  return geometry;
}

/** Figures are made of meshes. So each cloud hangs from one that has no triangles. */
export function asCloudModels(clouds: readonly THREE.Points[], { file, notes }: Source): Model[] {
  const counts = clouds.map(
    ({ geometry }) => (geometry.index ?? geometry.attributes.position)?.count ?? 0,
  );
  checkLimit(
    counts.reduce((sum, count) => sum + count),
    MAX_POINTS,
    'points',
  );
  const geometries = clouds.map(({ geometry }) => withoutGaps(geometry, notes));
  if (geometries.every((geometry) => geometry.getAttribute('position').count === 0))
    throw new Problem('has no point with a finite position.');
  for (const geometry of geometries) geometry.computeBoundingBox();
  checkPrecision(geometries, notes);

  return clouds.map(({ name, matrixWorld }, i) => {
    const vertexColors = geometries[i]?.hasAttribute('color');
    const color = vertexColors ? 'white' : new THREE.Color(CLAY.sky).multiplyScalar(0.45);
    const points = new THREE.Points(
      geometries[i],
      new THREE.PointsMaterial({ vertexColors, color }),
    );
    const model = new THREE.Mesh(
      new THREE.BufferGeometry().setFromPoints([]),
      new THREE.MeshStandardMaterial(),
    ).add(points);
    model.name = name || file.name;
    model.matrixAutoUpdate = false;
    model.matrix.copy(matrixWorld);
    model.updateMatrixWorld(true);
    return model;
  });
}
