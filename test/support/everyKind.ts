import * as THREE from 'three';

const material = (random) =>
  new THREE.MeshBasicMaterial({
    side: random.oneOf([THREE.FrontSide, THREE.BackSide, THREE.DoubleSide]),
  });
const cloud = (random, count) =>
  new THREE.BufferGeometry().setFromPoints(
    Array.from({ length: count }, () => random.vector(-2, 2)),
  );

function placement(random) {
  const turn = new THREE.Quaternion().setFromEuler(
    new THREE.Euler().setFromVector3(random.vector(-3, 3)),
  );
  return new THREE.Matrix4().compose(random.vector(-1.5, 1.5), turn, random.vector(0.3, 0.9));
}

function withMorphs(geometry, random) {
  geometry.morphTargetsRelative = random.chance(0.5);
  for (const name of ['position', 'normal', 'uv'].filter((name) => geometry.attributes[name])) {
    geometry.morphAttributes[name] = [0, 1].map(() => {
      const target = geometry.attributes[name].clone();
      target.array.forEach(
        (value, i) =>
          (target.array[i] =
            (geometry.morphTargetsRelative ? 0 : value) + random.between(-0.2, 0.2)),
      );
      return target;
    });
  }
  return geometry;
}

function thin(Kind, random) {
  const geometry = cloud(random, 12);
  if (random.chance(0.5)) geometry.setIndex([3, 1, 4, 1, 5, 9, 2, 6, 11, 0]);
  if (random.chance(0.5)) geometry.setDrawRange(1, 7);
  return new Kind(geometry);
}

/** A maker for each kind of thing that three.js draws. */
export const KINDS = {
  instanced(random) {
    const mesh = new THREE.InstancedMesh(
      new THREE.BoxGeometry(1, 1, 1, 2, 2, 2),
      Array.from({ length: 6 }, () => material(random)),
      24,
    );
    for (let i = 0; i < 24; i++) mesh.setMatrixAt(i, placement(random));
    mesh.count = 20;
    return mesh;
  },
  batched(random) {
    const mesh = new THREE.BatchedMesh(20, 900, 3000, material(random));
    const ids = [new THREE.BoxGeometry(), new THREE.SphereGeometry(0.8, 7, 5)].map((geometry) =>
      mesh.addGeometry(geometry, 200, 600),
    );
    for (let i = 0; i < 16; i++)
      mesh.setMatrixAt(mesh.addInstance(random.oneOf(ids)), placement(random));
    return mesh.deleteInstance(3).setVisibleAt(5, false);
  },
  morphed(random) {
    const mesh = new THREE.Mesh(
      withMorphs(new THREE.SphereGeometry(1.5, 8, 6), random),
      material(random),
    );
    mesh.morphTargetInfluences = [random.between(0, 0.5), random.between(0, 0.5)];
    return mesh;
  },
  skinned(random) {
    const geometry = new THREE.CylinderGeometry(1, 1, 3, 8, 4);
    const shares = Array.from(
      { length: geometry.attributes.position.count },
      (_, i) => geometry.attributes.position.getY(i) / 3 + 0.5,
    );
    geometry.setAttribute(
      'skinIndex',
      new THREE.Uint16BufferAttribute(
        shares.flatMap(() => [0, 1, 0, 0]),
        4,
      ),
    );
    geometry.setAttribute(
      'skinWeight',
      new THREE.Float32BufferAttribute(
        shares.flatMap((share) => [1 - share, share, 0, 0]),
        4,
      ),
    );
    const bones = [new THREE.Bone(), new THREE.Bone()];
    const mesh = new THREE.SkinnedMesh(geometry, material(random)).add(bones[0].add(bones[1]));
    mesh.bind(new THREE.Skeleton(bones));
    bones[1].rotation.z = random.between(-1, 1);
    return mesh;
  },
  line: (random) => thin(THREE.Line, random),
  loop: (random) => thin(THREE.LineLoop, random),
  segments: (random) => thin(THREE.LineSegments, random),
  points: (random) => thin(THREE.Points, random),
  sprite(random) {
    const sprite = new THREE.Sprite(
      new THREE.SpriteMaterial({
        rotation: random.between(-3, 3),
        sizeAttenuation: random.chance(0.5),
      }),
    );
    sprite.center.set(random.between(0.2, 0.8), random.between(0.2, 0.8));
    return sprite;
  },
  lod(random) {
    const lod = new THREE.LOD();
    for (const detail of [2, 1, 0])
      lod.addLevel(
        new THREE.Mesh(new THREE.IcosahedronGeometry(1.5 + detail / 7, detail), material(random)),
        3 * (2 - detail),
      );
    return lod;
  },
};
