// The sheet lives in the tab's history entry, so it is there after a reload, or a visit to a lesson.
// A browser's own form restoring would bring back an example's numbers as if they had been typed.
import * as z from 'zod/mini';
import { migrate, versionOf, type Format } from '../../course/migrate.ts';
import { FIELD_NAMES } from '../../doctor/form.ts';
import { SOURCES, type Sheet } from '../../doctor/sheet.ts';

const KEPT_SHEET: Format<Sheet> = {
  schema: z.object({
    values: z.partialRecord(z.enum(FIELD_NAMES), z.string()),
    source: z.enum(SOURCES),
    untouched: z.array(z.enum(FIELD_NAMES)),
    isEdited: z.boolean(),
    pasted: z.string(),
    isBlocked: z.boolean(),
  }),
  migrations: [],
};

export function keepSheet(sheet: Sheet): void {
  history.replaceState({ version: versionOf(KEPT_SHEET), sheet }, '');
}

export function keptSheet(): Sheet | null {
  const { version, sheet } = (history.state ?? {}) as Record<string, unknown>;
  const opened = migrate(KEPT_SHEET, version, sheet);
  return opened.problem ? null : opened.value;
}
