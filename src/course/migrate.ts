// Each stored format has a version of its own. This is the one place where old data is brought up to date.
import type * as z from 'zod/mini';

export interface Format<Value> {
  /** Today's shape. */
  readonly schema: z.ZodMiniType<Value>;
  /** The first turns version 1 into version 2, and so on. One may throw if its data is damaged. */
  readonly migrations: readonly ((earlier: unknown) => unknown)[];
}

/** A file also names its format, in its `format` field. */
export interface FileFormat<Value> extends Format<Value> {
  readonly name: string;
}

export type Opened<Value> =
  | { readonly value: Value; readonly problem?: undefined }
  | { readonly problem: 'newer' }
  /** `at` is the path to the first field that is wrong, where that is known. */
  | { readonly problem: 'damaged'; readonly at: string };

export function versionOf({ migrations }: Format<unknown>): number {
  return migrations.length + 1;
}

export function migrate<Value>(
  format: Format<Value>,
  version: unknown,
  data: unknown,
): Opened<Value> {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    return { problem: 'damaged', at: 'version' };
  if (version > versionOf(format)) return { problem: 'newer' };
  try {
    const steps = format.migrations.slice(version - 1);
    return { value: format.schema.parse(steps.reduce((earlier, step) => step(earlier), data)) };
  } catch (error) {
    const { issues } = error as Partial<z.core.$ZodError>;
    return { problem: 'damaged', at: issues?.[0]?.path.join('.') ?? '' };
  }
}
