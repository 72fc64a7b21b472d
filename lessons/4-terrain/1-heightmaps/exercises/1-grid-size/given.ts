import type { Grid } from '#kit/terrain';

export const USUAL: Grid = { columns: 5, rows: 4, spacing: 2 };
