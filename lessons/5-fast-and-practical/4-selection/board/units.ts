// The units, each standing on its own origin and facing +z.
import * as THREE from 'three';
import * as kit from '#kit/figure';
import { UNIT_RADIUS, type Unit } from './layout.ts';
import { ball, block, column, painted, WOOD, type Part } from './parts.ts';

const SKIN = '#f6d7bb';
const STEEL = '#c2cad6';
const GOLD = '#efc65c';
const DARK = '#454c5e';
const CREAM = '#fbf3e2';

function body(coat: string): Part[] {
  return [
    column(DARK, [0, 0.05], [UNIT_RADIUS, UNIT_RADIUS - 0.02]),
    column(coat, [0.05, 0.5], [0.19, 0.11]),
    column(CREAM, [0.47, 0.52], [0.135, 0.12]),
    ball(SKIN, 0.135).translate(0, 0.63, 0),
    ...[-0.05, 0.05].map((x) => block(DARK, 0.024, 0.04, 0.02).translate(x, 0.625, 0.122)),
  ];
}

function pole(height: number): Part {
  return column(WOOD, [0.05, height], [0.016, 0.016], 6).translate(-0.2, 0, 0.06);
}

function helmet(): Part {
  const dome = new THREE.SphereGeometry(0.148, 14, 5, 0, 2 * Math.PI, 0, Math.PI / 2);
  return painted(dome, STEEL).translate(0, 0.66, 0);
}

export const UNIT_PARTS: Readonly<Record<Unit, () => Part[]>> = {
  mage: () => [
    ...body('#8f7fd0'),
    column('#7565bd', [0.69, 0.715], [0.22, 0.2]),
    column('#7565bd', [0.71, 1], [0.125, 0]),
    pole(0.72),
    ball(GOLD, 0.05).translate(-0.2, 0.74, 0.08),
  ],
  archer: () => [
    ...body('#3f9c94'),
    column('#2f807a', [0.68, 0.9], [0.16, 0]),
    painted(new THREE.TorusGeometry(0.27, 0.017, 5, 12, 2.4), WOOD)
      .rotateZ(-1.2)
      .translate(0.04, 0.42, 0.12),
    block(CREAM, 0.008, 0.5, 0.008).translate(0.138, 0.42, 0.12),
  ],
  knight: () => [
    ...body('#5c8fd6'),
    helmet(),
    ball('#e0685c', 0.055).scale(0.8, 1.3, 1.6).translate(0, 0.85, -0.02),
    column(STEEL, [0.34, 0.76], [0.032, 0.012], 4).translate(-0.21, 0, 0.08),
    block(GOLD, 0.13, 0.028, 0.035).translate(-0.21, 0.33, 0.08),
    column(CREAM, [0, 0.03], [0.125, 0.115]).rotateX(1.4).translate(0.11, 0.29, 0.15),
    ball(GOLD, 0.04).translate(0.11, 0.295, 0.18),
  ],
  guard: () => [
    ...body('#e08a63'),
    helmet(),
    column(STEEL, [0.66, 0.685], [0.2, 0.15]),
    pole(0.88),
    column(STEEL, [0.86, 1.02], [0.042, 0], 6).translate(-0.2, 0, 0.06),
  ],
  scout: () => [
    ...body('#e9bb4f'),
    column(WOOD, [0.69, 0.71], [0.19, 0.19]),
    column(WOOD, [0.71, 0.81], [0.125, 0.1]),
    pole(1),
    block(CREAM, 0.22, 0.14, 0.012).translate(-0.31, 0.92, 0.06),
  ],
  balloon: () => [
    column(WOOD, [0, 0.14], [0.09, 0.11], 8),
    ...[-0.09, 0.09].map((x) => block(DARK, 0.012, 0.16, 0.012).translate(x, 0.2, 0)),
    column(CREAM, [0.26, 0.46], [0.1, 0.29]),
    ...Array.from({ length: 10 }, (_, i) => {
      const stripe = new THREE.SphereGeometry(0.36, 2, 9, (i * Math.PI) / 5, Math.PI / 5);
      return painted(stripe, i % 2 === 0 ? kit.CLAY.peach : '#5c8fd6').translate(0, 0.66, 0);
    }),
  ],
};
