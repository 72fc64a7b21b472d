import type { Grid } from '../../../../../src/terrain/terrain.ts';

export const USUAL: Grid = { columns: 5, rows: 4, spacing: 2 };
