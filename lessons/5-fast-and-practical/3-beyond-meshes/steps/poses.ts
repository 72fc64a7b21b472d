import * as THREE from 'three';
import * as kit from '#kit/figure';
import {
  morphVertex,
  multiply,
  nearestHit,
  skinVertex,
  subtract,
  transformPoint,
  vec3,
  type Vec3,
} from '#picker';
import { CACTUS, FOLLOWED_VERTEX, PROFILE, UPPER_BONE_LENGTH } from '../scenes/cactus.ts';
import type { Frame, StepWithValues } from '../state.ts';

function cactusOf({ others: [cactus] }: Frame): THREE.SkinnedMesh {
  if (!(cactus instanceof THREE.SkinnedMesh)) throw new Error('The scene has no cactus.');
  return cactus as THREE.SkinnedMesh;
}

/** One vertex, on its way from where it is stored to where it is drawn. */
const vertexOf = kit.perFrame((frame: Frame) => {
  const { geometry, skeleton } = cactusOf(frame);
  const read = (attribute?: THREE.BufferAttribute | THREE.InterleavedBufferAttribute): Vec3 => {
    const [x = NaN, y = NaN, z = NaN] = [0, 1, 2].map((axis) =>
      attribute?.getComponent(FOLLOWED_VERTEX, axis),
    );
    return vec3(x, y, z);
  };
  const stored = read(geometry.attributes.position);
  const offset = subtract(read(geometry.morphAttributes.position?.[0]), stored);
  const morphed = morphVertex(stored, [{ offset, weight: frame.state.swell }]);
  const pulls = skeleton.bones.map((bone, i) => ({
    posedFromRest: multiply(bone.matrixWorld.elements, skeleton.boneInverses[i]?.elements ?? []),
    weight: geometry.getAttribute('skinWeight').getComponent(FOLLOWED_VERTEX, i),
  }));
  const byBone = pulls.map(({ posedFromRest, weight }) => ({
    point: transformPoint(posedFromRest, morphed),
    weight,
  }));
  return { stored, offset, morphed, byBone, drawn: skinVertex(morphed, pulls) };
});

/** The naive pick: the same scene, but with the cactus's vertices as they are stored. */
const restHitOf = kit.perFrame((frame: Frame) =>
  nearestHit(frame.trace.worldRay, [
    ...frame.meshes,
    kit.readMesh(new THREE.Mesh(cactusOf(frame).geometry)),
  ]),
);

function restPose(tone: kit.Tone): kit.Marks<Vec3> {
  const style = { tone, shape: 'rest', size: 1.75 } as const;
  const side = (sign: number): Vec3[] => PROFILE.map(({ x, y }) => vec3(sign * x, y, 0));
  const silhouette = [...side(-1), ...side(1).reverse()];
  return [
    kit.area(silhouette, { ...style, opacity: 0.08 }),
    kit.line(silhouette, { ...style, dashed: true }),
  ];
}

function bones(frame: Frame): kit.Marks<Vec3> {
  const worldFromUpper = cactusOf(frame).skeleton.bones[1]?.matrixWorld.elements ?? [];
  const joint = transformPoint(worldFromUpper, kit.ORIGIN);
  const tip = transformPoint(worldFromUpper, vec3(0, UPPER_BONE_LENGTH, 0));
  const style = { tone: 'muted', shape: 'bones', size: 2, haloed: true } as const;
  return [
    kit.measure(vec3(0, 0.35, 0), joint, 'bone 1', { ...style, side: 'e' }),
    kit.measure(joint, tip, 'bone 2', { ...style, side: 's' }),
  ];
}

const named = (at: Vec3, text: string, style: kit.LabelStyle): kit.Marks<Vec3> => [
  kit.dot(at, { size: 3.5, ...style }),
  kit.label(at, text, style),
];

const AT_THE_CACTUS = {
  eye: vec3(0.9, 2.3, 4),
  target: vec3(0.1, 1.05, 0),
  fov: 30,
  pixel: kit.vec2(505, 125),
  orbit: { azimuth: -8, elevation: 8 },
};
const CLOSE_UP = {
  hidesCamera: true,
  focus: kit.boxCorners(vec3(-0.8, 0.45, 0), vec3(1.1, 1.97, 0)),
};

export const MORPH: StepWithValues = {
  scene: CACTUS,
  // From outside, the swollen cactus hides the outline of its rest pose.
  lead: 'camera',
  set: { ...AT_THE_CACTUS, fov: 26, bend: 0, pixel: kit.vec2(400, 230) },
  readout: (frame) => ({
    'Stored p': kit.formatVector(vertexOf(frame).stored, 2),
    'Morphed p′': kit.formatVector(vertexOf(frame).morphed, 2),
  }),

  draw(frame) {
    const { stored, morphed } = vertexOf(frame);
    const style = { tone: 'object', shape: 'morphed' } as const;
    const both = [
      restPose('muted'),
      kit.arrow(stored, morphed, { ...style, size: 2 }),
      named(stored, 'p', { tone: 'object', shape: 'stored', side: 'e' }),
      named(morphed, 'p′', { ...style, side: 'w' }),
    ];
    return { ...CLOSE_UP, camera: kit.onScreen(frame, both), observer: both };
  },
};

export const SKINNING: StepWithValues = {
  scene: CACTUS,
  set: AT_THE_CACTUS,
  readout: (frame) => ({
    'Bones’ weights': vertexOf(frame)
      .byBone.map(({ weight }) => kit.formatNumber(weight, 2))
      .join(' and '),
    Drawn: kit.formatVector(vertexOf(frame).drawn, 2),
  }),

  draw(frame) {
    const { morphed, byBone, drawn } = vertexOf(frame);
    const pulled = byBone.map(({ point }) => point);
    const style = { tone: 'object', shape: 'pulled' } as const;
    return {
      ...CLOSE_UP,
      camera: kit.onScreen(frame, kit.withoutLabels(bones(frame))),
      observer: [
        kit.line(pulled, { ...style, size: 2 }),
        named(drawn, 'drawn', { tone: 'ink', shape: 'drawn', side: 'nw', size: 4.5 }),
        named(morphed, 'B₁ p′', { tone: 'object', shape: 'morphed', side: 'w' }),
        pulled.slice(1).map((at) => named(at, 'B₂ p′', { ...style, side: 'ne' })),
        bones(frame),
      ],
    };
  },
};

export const POSES: StepWithValues = {
  scene: CACTUS,
  set: AT_THE_CACTUS,
  readout: (frame) => ({
    'Rest pose picks': kit.nameOfHit(frame, restHitOf(frame)),
    'Posed picks': kit.nameOfHit(frame, frame.trace.hit),
  }),

  values: (frame) => ({ vertex: vertexOf(frame) }),

  draw(frame) {
    const restHit = restHitOf(frame);
    const restName = kit.nameOfHit(frame, restHit);
    const isWrong = restName !== kit.nameOfHit(frame, frame.trace.hit);
    const wrong = { tone: 'wrong', shape: 'rest' } as const;
    const ghost = restPose('wrong');
    return {
      ...CLOSE_UP,
      camera: [
        kit.onScreen(frame, ghost),
        isWrong && kit.label(frame.state.pixel, `rest pose: ${restName}`, { ...wrong, side: 'e' }),
      ],
      observer: [
        ghost,
        kit.label(vec3(-0.2, 1.85, 0), 'rest pose', { ...wrong, side: 'w' }),
        kit.worldRay(frame),
        isWrong &&
          restHit?.meshIndex === frame.meshes.length &&
          kit.ring(restHit.worldPoint, wrong),
        kit.hitPoint(frame),
      ],
    };
  },
};
