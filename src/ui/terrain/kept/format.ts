// An edited map, as the browser stores it. Every later release must still open it.
import * as z from 'zod/mini';
import { TIME } from '../../../course/format.ts';
import type { Format } from '../../../course/migrate.ts';

const SIDE = z.number().check(z.minimum(2));
const MAP = { name: z.string(), columns: SIDE, rows: SIDE };

/** The map before any edit. All its versions share it. */
const OPENED = z
  .object({ ...MAP, bits: z.literal([8, 16, 32]), samples: z.instanceof(Float32Array) })
  .check(z.refine(({ columns, rows, samples }) => samples.length === columns * rows));

/** The entries that differ from it. */
const CHANGES = z
  .object({ indices: z.instanceof(Uint32Array), samples: z.instanceof(Float32Array) })
  .check(z.refine(({ indices, samples }) => indices.length === samples.length));

/** Enough to list a version without reading its heights. */
const VERSION = z.object({ ...MAP, id: z.string(), mapId: z.string(), editedAt: TIME });

export type Changes = z.infer<typeof CHANGES>;
export type Version = z.infer<typeof VERSION>;

export const STORED_OPENED: Format<z.infer<typeof OPENED>> = { schema: OPENED, migrations: [] };
export const STORED_CHANGES: Format<Changes> = { schema: CHANGES, migrations: [] };
export const STORED_VERSION: Format<Version> = { schema: VERSION, migrations: [] };
