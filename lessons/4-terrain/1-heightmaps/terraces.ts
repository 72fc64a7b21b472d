import { Landscape } from '#kit/terrain';

const SIDE = 161;
/** One 8-bit level, in 16-bit levels. */
export const COARSE_LEVEL = 257;
export const HILL_LEVELS = 10;

/** One gentle hill. Its left half is rounded as an 8-bit file would round it. */
export const TERRACES = new Landscape(() => {
  const samples = Float32Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [x, z] = [(index % SIDE) / (SIDE - 1) - 0.5, Math.floor(index / SIDE) / (SIDE - 1) - 0.5];
    const levels = 1 + HILL_LEVELS * Math.exp(-(x * x + z * z) / 0.07);
    return Math.round(x < 0 ? COARSE_LEVEL * Math.round(levels) : COARSE_LEVEL * levels);
  });
  return { name: 'hill.raw', columns: SIDE, rows: SIDE, bits: 16, samples };
});
