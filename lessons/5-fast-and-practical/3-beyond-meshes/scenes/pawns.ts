import * as THREE from 'three';
import * as kit from '#kit/figure';

/** Each instance's scale, in order round the ring. */
const SCALES = [0.8, 1.2, 0.6, 0.9, 0.7, 1, 0.6, 0.75];
const RING_RADIUS = 1.25;

/** One unit tall, standing on its origin. */
function pawnGeometry(): THREE.BufferGeometry {
  const profile = new THREE.Path()
    .moveTo(0, 0)
    .lineTo(0.3, 0)
    .lineTo(0.3, 0.06)
    .quadraticCurveTo(0.3, 0.14, 0.21, 0.17)
    .quadraticCurveTo(0.11, 0.3, 0.095, 0.58)
    .quadraticCurveTo(0.29, 0.62, 0.09, 0.67)
    .absarc(0, 0.82, 0.18, -Math.PI / 3, Math.PI / 2);
  return new THREE.LatheGeometry(profile.getPoints(4), 20);
}

function buildPawns(): THREE.InstancedMesh {
  const material = new THREE.MeshStandardMaterial({ roughness: 0.45 });
  const pawns = new THREE.InstancedMesh(pawnGeometry(), material, SCALES.length);
  SCALES.forEach((scale, instanceId) => {
    const bearing = (2 * Math.PI * instanceId) / SCALES.length + Math.PI / 4;
    const [x, z] = [RING_RADIUS * Math.sin(bearing), RING_RADIUS * Math.cos(bearing)];
    const objectFromInstance = new THREE.Matrix4().makeScale(scale, scale, scale);
    pawns.setMatrixAt(instanceId, objectFromInstance.setPosition(x, 0, z));
  });
  pawns.position.x = -0.25;
  return Object.assign(pawns, { name: 'pawns', castShadow: true, receiveShadow: true });
}

export const PAWNS: kit.Scene = {
  ...kit.STILL_LIFE,

  build: () => [kit.table()],
  buildOthers: () => [buildPawns()],
};

export function lightPawn(pawns: THREE.InstancedMesh, litId: number | undefined): void {
  // Each new version of the colours redraws the camera's picture.
  if (pawns.instanceColor && pawns.userData.litId === litId) return;
  pawns.userData.litId = litId;
  for (let instanceId = 0; instanceId < pawns.count; instanceId++) {
    pawns.setColorAt(instanceId, new THREE.Color(instanceId === litId ? '#ffb38a' : kit.CLAY.sky));
  }
  if (pawns.instanceColor) pawns.instanceColor.needsUpdate = true;
}
