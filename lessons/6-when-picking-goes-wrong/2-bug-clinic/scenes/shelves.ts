// Two shelves on the running example's wall. The wall fills the view, so every pick lands somewhere,
// and the models stand close to it, so depth hardly disturbs the pattern of the arrows.
import * as THREE from 'three';
import { placed, TIDY, type Situation } from '#kit/exercise';
import { CLAY, model, slab, teapot, type Model, type Scene } from '#kit/figure';
import { boxCorners, vec3, type Vec3 } from '#picker';
import { placedBy } from './placing.ts';

/** The heights of the shelves' tops. */
const UPPER = 0.3;
const LOWER = -1.45;

export const AT_THE_SHELVES: Situation = {
  ...TIDY,
  fov: 44,
  pixel: { x: 600, y: 300 },
  worldFromObject: placed(vec3(1.85, LOWER, 0.56), vec3(0, 0, 0), vec3(0.54, 0.54, 0.4)),
};

const standing = (x: number, y: number): Vec3 => vec3(x, y, 0.52);

/** Pairs of a radius and a height, from the base upwards. */
// oxfmt-ignore
const PROFILES = {
  bottle: [0, 0, 0.3, 0, 0.34, 0.05, 0.34, 0.62, 0.28, 0.76, 0.12, 0.9, 0.11, 1.14, 0.15, 1.15, 0.15, 1.24, 0, 1.24],
  flask: [0, 0, 0.44, 0, 0.5, 0.05, 0.49, 0.14, 0.16, 0.8, 0.14, 1.1, 0.2, 1.14, 0.2, 1.2, 0, 1.2],
  jar: [0, 0, 0.4, 0, 0.46, 0.07, 0.46, 0.76, 0.36, 0.88, 0.36, 0.92, 0.42, 0.93, 0.42, 1.06, 0, 1.08],
} as const;

function vessel(name: keyof typeof PROFILES, colour: string, at: Vec3): Model {
  const profile = PROFILES[name];
  const points = Array.from({ length: profile.length / 2 }, (_, i) =>
    new THREE.Vector2().fromArray(profile, 2 * i),
  );
  return model(name, new THREE.LatheGeometry(points, 24), colour, at);
}

function shelf(top: number): Model {
  return model(
    'shelf',
    new THREE.BoxGeometry(6.5, 0.08, 1.05),
    '#c9b79f',
    vec3(0, top - 0.04, 0.525),
  );
}

export const SHELVES: Scene = {
  groundY: -2.75,
  extent: boxCorners(vec3(-3.3, -1.6, 0), vec3(3.3, 1.6, 1)),

  build(): Model[] {
    const torus = new THREE.TorusGeometry(0.4, 0.17, 12, 32);
    const cube = new THREE.BoxGeometry(0.72, 0.72, 0.72);
    return [
      placedBy(teapot(vec3(0, 0, 0), 1), AT_THE_SHELVES.worldFromObject),
      vessel('jar', CLAY.sky, standing(0.15, LOWER)),
      model('cube', cube, CLAY.lilac, standing(-1.15, LOWER + 0.36)).rotateY(0.7),
      model(
        'ball',
        new THREE.SphereGeometry(0.46, 24, 16),
        CLAY.sage,
        standing(-2.45, LOWER + 0.46),
      ),
      model('ring', torus, CLAY.peach, standing(-2.35, UPPER + 0.57)),
      vessel('flask', CLAY.sky, standing(-0.85, UPPER)),
      model('cone', new THREE.ConeGeometry(0.45, 1.2, 24), CLAY.lilac, standing(0.5, UPPER + 0.6)),
      vessel('bottle', CLAY.sage, standing(1.65, UPPER)),
      model(
        'pill',
        new THREE.CapsuleGeometry(0.24, 0.45, 6, 20),
        CLAY.peach,
        standing(2.65, UPPER + 0.465),
      ),
      shelf(UPPER),
      shelf(LOWER),
      slab('wall', vec3(12, 5.5, 0.25), vec3(0, 0, -0.125), 1),
    ];
  },
};
