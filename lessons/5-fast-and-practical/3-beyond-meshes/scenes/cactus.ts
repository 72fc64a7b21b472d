// A skinned mesh with two bones and one morph target. It stands unturned on the world's origin, so its
// object space is world space.
import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3 } from '#picker';

const { clamp, degToRad } = THREE.MathUtils;

const RADIUS = 0.2;
const SIDES = 32;
const RIBS = 8;
const JOINT_HEIGHT = 0.9;
export const UPPER_BONE_LENGTH = 0.95;

/** The outline that is spun into the cactus: a stem with a ring every 0.1, and a round top. */
export const PROFILE: readonly THREE.Vector2[] = [
  ...Array.from({ length: 15 }, (_, ring) => new THREE.Vector2(RADIUS, (3 + ring) / 10)),
  ...new THREE.Path().absarc(0, 1.8, RADIUS, 0, Math.PI / 2).getPoints(2),
];

/** The vertex that the text follows: on the −x side, at a height of 1.2. */
export const FOLLOWED_VERTEX =
  (SIDES / 4) * PROFILE.length + PROFILE.findIndex(({ y }) => y === 1.2);

function ribbed(profile: readonly THREE.Vector2[]): THREE.BufferGeometry {
  // The seam goes at the back.
  const geometry = new THREE.LatheGeometry([...profile], SIDES, Math.PI);
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, z] = [position.getX(vertex), position.getZ(vertex)];
    const share = 0.93 + 0.07 * Math.cos(RIBS * Math.atan2(x, z));
    position.setX(vertex, share * x).setZ(vertex, share * z);
  }
  geometry.computeVertexNormals();
  return geometry;
}

function cactusGeometry(): THREE.BufferGeometry {
  const geometry = ribbed(PROFILE);
  const bulgeAt = (y: number): number =>
    0.1 * (1 + Math.cos(Math.PI * clamp((y - 1.2) / 0.9, -1, 1)));
  const swollen = ribbed(PROFILE.map(({ x, y }) => new THREE.Vector2(x + bulgeAt(y), y)));
  geometry.morphAttributes.position = [swollen.getAttribute('position')];
  geometry.morphAttributes.normal = [swollen.getAttribute('normal')];

  // The upper bone takes over from the lower one across the joint.
  const position = geometry.getAttribute('position');
  const upperWeights = Array.from({ length: position.count }, (_, vertex) =>
    clamp(0.5 + (position.getY(vertex) - JOINT_HEIGHT) / 1.2, 0, 1),
  );
  const bones = upperWeights.flatMap(() => [0, 1, 0, 0]);
  const weights = upperWeights.flatMap((upper) => [1 - upper, upper, 0, 0]);
  return geometry
    .setAttribute('skinIndex', new THREE.Uint16BufferAttribute(bones, 4))
    .setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
}

function buildCactus(): THREE.SkinnedMesh {
  const material = new THREE.MeshStandardMaterial({ color: kit.CLAY.sage, roughness: 0.6 });
  const [lower, upper] = [new THREE.Bone(), new THREE.Bone()];
  upper.position.y = JOINT_HEIGHT;
  const cactus = new THREE.SkinnedMesh(cactusGeometry(), material).add(lower.add(upper));
  cactus.bind(new THREE.Skeleton([lower, upper]));
  return Object.assign(cactus, { name: 'cactus', castShadow: true, receiveShadow: true });
}

function pot(): kit.Model {
  const profile = new THREE.Path()
    .moveTo(0.26, 0)
    .lineTo(0.33, 0.26)
    .lineTo(0.38, 0.27)
    .lineTo(0.39, 0.38)
    .lineTo(0.33, 0.38)
    .lineTo(0.32, 0.32)
    .lineTo(0, 0.32);
  const geometry = new THREE.LatheGeometry(profile.getPoints(), 28);
  return kit.model('pot', geometry, kit.CLAY.peach, kit.ORIGIN);
}

export const CACTUS: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [pot(), kit.table()],
  buildOthers: () => [buildCactus()],
  extent: [...kit.STILL_LIFE.extent, vec3(0, 2, 0)],
};

export function poseCactus(cactus: THREE.SkinnedMesh, swell: number, bendDegrees: number): void {
  cactus.morphTargetInfluences = [swell];
  cactus.skeleton.bones[1]?.rotation.set(0, 0, -degToRad(bendDegrees));
  cactus.updateMatrixWorld();
  // Raycaster would keep the sphere of the first pose that it saw.
  cactus.computeBoundingSphere();
}
