import type { Form } from '../../doctor/form.ts';

const WALL: Form = {
  client: '700, 150',
  corner: '100, 50',
  size: '800, 400',
  eye: '0, 0, 5',
  target: '0, 0, 0',
  parent: '0',
  fov: '90',
};

/** What a faulty program might give. The page opens with the first. */
export const EXAMPLES: Readonly<Record<string, Form>> = {
  'Off on a sharp screen': { ...WALL, pixelRatio: '2', ndc: '-0.25, 0.75' },
  'A hit beside the pointer': {
    ...WALL,
    fov: '60',
    eye: '2, 3, 6',
    client: '720, 320',
    point: '2.2107, 0.0000, 1.7028',
  },
  'Only the centre was tried': { ...WALL, client: '500, 250', ndc: '0, 0' },
};
