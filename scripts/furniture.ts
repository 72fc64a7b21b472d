// Makes the room planner's model file: `node scripts/furniture.ts`. Each piece is a tree of named parts, as a
// modelling program would export it.
import { writeFileSync } from 'node:fs';
import { Document, NodeIO, type Node, type vec3 } from '@gltf-transform/core';
import { BoxGeometry, Color, CylinderGeometry } from 'three';

export const FURNITURE_FILE = 'lessons/3-picking-in-a-real-app/furniture.glb';

const SHAPES = { box: new BoxGeometry(), shade: new CylinderGeometry(0.3, 0.5, 1, 16) };
const PAINTS = {
  wood: '#b08a62',
  sage: '#8fb59a',
  cream: '#f3e6c4',
  blue: '#7f95c9',
  steel: '#6f7b8f',
};

export async function furnitureBytes(): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const once = <Key, Value>(make: (key: Key) => Value): ((key: Key) => Value) => {
    const made = new Map<Key, Value>();
    return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
  };
  const accessorsOf = once((shape: keyof typeof SHAPES) => {
    const { attributes, index } = SHAPES[shape];
    const vectors = (name: string): ReturnType<Document['createAccessor']> =>
      document
        .createAccessor('', buffer)
        .setType('VEC3')
        .setArray(Float32Array.from(attributes[name]?.array ?? []));
    const corners = document
      .createAccessor('', buffer)
      .setArray(Uint16Array.from(index?.array ?? []));
    return { positions: vectors('position'), normals: vectors('normal'), corners };
  });
  const materialOf = once((paint: keyof typeof PAINTS) => {
    const { r, g, b } = new Color(PAINTS[paint]);
    return document.createMaterial(paint).setBaseColorFactor([r, g, b, 1]).setMetallicFactor(0);
  });
  const meshOf = once((look: string) => {
    const [paint, shape] = look.split(' ') as [keyof typeof PAINTS, keyof typeof SHAPES];
    const { positions, normals, corners } = accessorsOf(shape);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', positions)
      .setAttribute('NORMAL', normals);
    return document
      .createMesh()
      .addPrimitive(primitive.setIndices(corners).setMaterial(materialOf(paint)));
  });

  const part = (name: string, look: string, size: vec3, centre: vec3): Node =>
    document.createNode(name).setMesh(meshOf(look)).setScale(size).setTranslation(centre);
  const group = (name: string, ...parts: Node[]): Node =>
    parts.reduce((parent, child) => parent.addChild(child), document.createNode(name));
  const legs = (owner: string, x: number, z: number, height: number): Node =>
    group(
      `${owner}_legs`,
      ...[-x, x, -x, x].map((across, i) =>
        part(
          `${owner}_leg_${String(i + 1)}`,
          'wood box',
          [0.1, height, 0.1],
          [across, height / 2, i < 2 ? -z : z],
        ),
      ),
    );

  const pieces = [
    group(
      'sofa',
      part('sofa_base', 'sage box', [2.1, 0.35, 0.9], [0, 0.175, 0]),
      part('sofa_back', 'sage box', [2.5, 1, 0.22], [0, 0.5, -0.42]),
      ...[-1.15, 1.15].map((x, i) =>
        part(`sofa_arm_${String(i + 1)}`, 'sage box', [0.2, 0.7, 0.8], [x, 0.35, 0.08]),
      ),
      group(
        'cushions',
        ...[-0.52, 0.52].map((x, i) =>
          part(`cushion_${String(i + 1)}`, 'cream box', [0.98, 0.17, 0.76], [x, 0.435, 0.09]),
        ),
      ),
    ).setTranslation([0.7, 0, -1.85]),
    group(
      'chair',
      part('chair_seat', 'blue box', [0.7, 0.14, 0.7], [0, 0.47, 0]),
      part('chair_back', 'blue box', [0.12, 0.65, 0.7], [-0.29, 0.865, 0]),
      legs('chair', 0.27, 0.27, 0.4),
    ).setTranslation([-0.55, 0, 0.05]),
    // It stands in front of the chair but comes after it, so the first in the list is not always the nearest.
    group(
      'table',
      part('table_top', 'wood box', [1.6, 0.1, 1], [0, 0.7, 0]),
      legs('table', 0.68, 0.38, 0.65),
    ).setTranslation([0.8, 0, 0.5]),
    group(
      'lamp',
      part('lamp_foot', 'steel box', [0.45, 0.06, 0.45], [0, 0.03, 0]),
      part('lamp_pole', 'steel box', [0.06, 1.3, 0.06], [0, 0.68, 0]),
      part('lamp_shade', 'cream shade', [0.75, 0.5, 0.75], [0, 1.5, 0]),
    ).setTranslation([-2, 0, -1.7]),
  ];
  const scene = pieces.reduce((room, piece) => room.addChild(piece), document.createScene('Scene'));
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().writeBinary(document);
}

if (import.meta.main) writeFileSync(FURNITURE_FILE, await furnitureBytes());
