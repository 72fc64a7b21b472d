import { BoxGeometry, SphereGeometry } from 'three';
import * as kit from '#kit/figure';
import { vec3, type Box, type Plane, type Ray, type Sphere } from '#picker';

export const TABLE_TOP: Plane = { point: vec3(2, 0, 3), normal: kit.UP };
export const BALL: Sphere = { centre: vec3(-1, 0.7, 0), radius: 0.7 };
export const BOX: Box = { min: vec3(0.5, 0, -0.5), max: vec3(1.5, 1, 0.5) };

export const BALL_AND_BOX: kit.Scene = {
  ...kit.STILL_LIFE,
  build: () => [
    kit.model('ball', new SphereGeometry(BALL.radius, 48, 32), kit.CLAY.sage, BALL.centre),
    kit.model('box', new BoxGeometry(), kit.CLAY.sand, kit.blend(BOX.min, BOX.max, 0.5)),
    kit.table(),
  ],
};
export const ON_THE_BALL = kit.vec2(290, 130);

export const parallelRay = (sideways: number): Ray => ({
  origin: vec3(sideways, 0.5, 4.5),
  direction: vec3(0, 0, -1),
});
