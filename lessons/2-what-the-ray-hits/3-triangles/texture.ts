import * as THREE from 'three';
import * as kit from '#kit/figure';
import { vec3, type Triangle, type Vec2, type Vec3 } from '#picker';

/** The texture coordinates of the corners. They are vectors with z = 0, so that they can be blended. */
export const CORNER_UVS: Triangle = {
  a: vec3(0.125, 0.125, 0),
  b: vec3(0.875, 0.25, 0),
  c: vec3(0.375, 0.875, 0),
};

const SQUARES = 8;

/** The bytes of a chequered image. `rowAt` says which row, counted from the bottom, is stored in each place. */
function checker(rowAt: (place: number) => number): number[] {
  return Array.from({ length: SQUARES ** 2 }, (_, i) =>
    ((i % SQUARES) + rowAt(Math.floor(i / SQUARES))) % 2 === 0
      ? [110, 135, 210, 255]
      : [255, 255, 255, 255],
  ).flat();
}

const IMAGE: kit.Pixels = {
  version: 0,
  width: SQUARES,
  height: SQUARES,
  data: Uint8ClampedArray.from(checker((place) => SQUARES - 1 - place)),
};

export const TEXTURED_TRIANGLE: kit.Scene = {
  ...kit.ONE_TRIANGLE,
  build() {
    const models = kit.ONE_TRIANGLE.build();
    const map = new THREE.DataTexture(new Uint8Array(checker((row) => row)), SQUARES, SQUARES);
    map.needsUpdate = true;
    const uvs = [CORNER_UVS.a, CORNER_UVS.b, CORNER_UVS.c].flatMap(({ x, y }) => [x, y]);
    models[0]?.geometry.setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2));
    models[0]?.material.setValues({ map, color: '#ffffff' });
    return models;
  },
};

export function textureDiagram(hitUv: Vec3 | null): kit.Diagram {
  const flat = ({ x, y }: Vec3): Vec2 => ({ x, y });
  const sides = { a: 'w', b: 'e', c: 'n' } as const;
  return {
    title: 'The texture',
    topLeft: kit.vec2(-0.35, 1.1),
    bottomRight: kit.vec2(1.35, -0.1),
    marks: [
      kit.image(IMAGE, kit.vec2(0, 1), kit.vec2(1, 0), 0.55),
      kit.label(kit.vec2(0, 0), '(0, 0)', { tone: 'muted', tick: true, side: 'sw' }),
      kit.label(kit.vec2(1, 1), '(1, 1)', { tone: 'muted', tick: true, side: 'e' }),
      kit.outline(kit.rectangle(kit.vec2(0, 0), { width: 1, height: 1 }), {
        tone: 'muted',
        size: 1.25,
      }),
      kit.outline([CORNER_UVS.a, CORNER_UVS.b, CORNER_UVS.c], {
        tone: 'object',
        shape: 'triangle',
        haloed: true,
      }),
      (['a', 'b', 'c'] as const).map((name) =>
        kit.label(CORNER_UVS[name], `${name} ${kit.formatVector(flat(CORNER_UVS[name]))}`, {
          tone: 'object',
          shape: 'triangle',
          side: sides[name],
        }),
      ),
      hitUv && [
        kit.dot(hitUv, { tone: 'ink', shape: 'point', size: 6 }),
        kit.label(hitUv, kit.formatVector(flat(hitUv), 2), { tone: 'ink', shape: 'point' }),
      ],
    ],
  };
}
