import * as THREE from 'three';
import * as kit from '../../../src/figure/index.ts';
import type { Triangle } from '../../../src/picker/triangle.ts';
import { vec3, type Vec2, type Vec3 } from '../../../src/picker/vector.ts';

/** The texture coordinates of the corners. They are vectors with z = 0, so that they can be blended. */
export const CORNER_UVS: Triangle = {
  a: vec3(0.125, 0.125, 0),
  b: vec3(0.875, 0.25, 0),
  c: vec3(0.375, 0.875, 0),
};

const SQUARES = 8;
const isDark = (column: number, row: number): boolean => (column + row) % 2 === 0;

export const TEXTURED_TRIANGLE: kit.Scene = {
  ...kit.ONE_TRIANGLE,
  build() {
    const models = kit.ONE_TRIANGLE.build();
    const texels = Array.from({ length: SQUARES ** 2 }, (_, i) =>
      isDark(i % SQUARES, Math.floor(i / SQUARES)) ? [110, 135, 210, 255] : [255, 255, 255, 255],
    );
    const map = new THREE.DataTexture(new Uint8Array(texels.flat()), SQUARES, SQUARES);
    map.needsUpdate = true;
    const uvs = [CORNER_UVS.a, CORNER_UVS.b, CORNER_UVS.c].flatMap(({ x, y }) => [x, y]);
    models[0]?.geometry.setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2));
    models[0]?.material.setValues({ map, color: '#ffffff' });
    return models;
  },
};

export function textureDiagram(hitUv: Vec3 | null): kit.Diagram {
  const side = 1 / SQUARES;
  const squares = Array.from({ length: SQUARES ** 2 }, (_, i) =>
    kit.vec2(i % SQUARES, Math.floor(i / SQUARES)),
  )
    .filter(({ x, y }) => isDark(x, y))
    .map(({ x, y }) => kit.rectangle(kit.vec2(x * side, y * side), { width: side, height: side }));
  const flat = ({ x, y }: Vec3): Vec2 => ({ x, y });
  const sides = { a: 'w', b: 'e', c: 'n' } as const;
  return {
    title: 'The texture',
    topLeft: kit.vec2(-0.35, 1.1),
    bottomRight: kit.vec2(1.35, -0.1),
    marks: [
      kit.patches(squares, { tone: 'third', opacity: 0.25 }),
      kit.outline(kit.rectangle(kit.vec2(0, 0), { width: 1, height: 1 }), {
        tone: 'muted',
        size: 1.25,
      }),
      kit.outline([CORNER_UVS.a, CORNER_UVS.b, CORNER_UVS.c], {
        tone: 'object',
        shape: 'triangle',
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
