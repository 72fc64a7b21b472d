// What is in the boxes, and where it came from. Numbers of an example, or of another click, must
// never be judged as part of what someone is typing now.
import { CLUES } from './evidence.ts';
import { FIELD_NAMES, isFilled, type FieldName, type Form } from './form.ts';
import { readReport } from './readReport.ts';

export const SOURCES = ['typing', 'example', 'report', 'earlier report'] as const;

export interface Sheet {
  readonly values: Form;
  readonly source: (typeof SOURCES)[number];
  /** The boxes that the source filled, and that nobody has touched since. */
  readonly untouched: readonly FieldName[];
  readonly isEdited: boolean;
  /** The text in the report's box. */
  readonly pasted: string;
  /** Whether the last thing given was text that could not be read. Nothing is judged then. */
  readonly isBlocked: boolean;
  /** The sheet as it would be if the page had taken nothing out. */
  readonly undo?: { readonly reason: Reason; readonly sheet: Sheet };
}

export type Reason = 'example' | 'another click' | 'overruled' | 'replaced';

const PLACE = ['cameraMatrix', 'staleCameraMatrix', 'localCameraMatrix', 'localEye'] as const;
const LENS = ['projection', 'projectionInverse', 'rebuiltProjection'] as const;

/** Typing in a box outdates these boxes of a report. */
const OUTDATES: Partial<Record<FieldName, readonly FieldName[]>> = {
  client: [...CLUES, 'objectMatrix', 'staleCameraMatrix'],
  eye: PLACE,
  target: PLACE,
  cameraMatrix: PLACE,
  fov: LENS,
  orthographicHeight: LENS,
  depths: LENS,
  projection: LENS,
  point: ['distance'],
};

const filledIn = (values: Form): FieldName[] =>
  FIELD_NAMES.filter((name) => isFilled(values, name));

export function newSheet(values: Form, source: Sheet['source']): Sheet {
  const untouched = source === 'typing' ? [] : filledIn(values);
  return { values, source, untouched, isEdited: false, pasted: '', isBlocked: false };
}

/** Puts another sheet in this one's place. What cannot be had again by a button can be put back. */
export function replaced(sheet: Sheet, next: Sheet): Sheet {
  const isOwn = sheet.isEdited || sheet.source === 'typing';
  const isLostReport = sheet.source.endsWith('report') && next.source !== 'report';
  if ((isOwn || isLostReport) && filledIn(sheet.values).length > 0)
    return { ...next, undo: { reason: 'replaced', sheet: { ...sheet, undo: undefined } } };
  return sheet.undo?.reason === 'replaced' ? { ...next, undo: sheet.undo } : next;
}

/** Sets these boxes, and leaves the others. */
export function answered(sheet: Sheet, answers: Form): Sheet {
  const { undo } = sheet;
  return {
    ...sheet,
    values: { ...sheet.values, ...answers },
    untouched: sheet.untouched.filter((name) => !(name in answers)),
    isEdited: true,
    isBlocked: false,
    undo:
      undo && undo.reason !== 'replaced' ? { ...undo, sheet: answered(undo.sheet, answers) } : undo,
  };
}

/** Sets one box, and takes out the untouched ones that do not belong with it. */
export function typed(sheet: Sheet, name: FieldName, text: string): Sheet {
  const next = answered(sheet, { [name]: text });
  const isExample = sheet.source === 'example';
  const outdated = next.untouched.filter((other) => isExample || OUTDATES[name]?.includes(other));
  if (outdated.length === 0) return next;
  const reason = isExample ? 'example' : name === 'client' ? 'another click' : 'overruled';
  const kept = filledIn(next.values).filter((other) => !outdated.includes(other));
  return {
    ...next,
    values: {
      ...Object.fromEntries(kept.map((other) => [other, next.values[other]])),
      [name]: text,
    },
    source: isExample ? 'typing' : sheet.source,
    untouched: next.untouched.filter((other) => !outdated.includes(other)),
    // Numbers that were asked for again are not taken out a second time.
    undo:
      next.undo && next.undo.reason !== 'replaced'
        ? { reason, sheet: { ...next.undo.sheet, untouched: [] } }
        : { reason, sheet: { ...next, untouched: [], undo: undefined } },
  };
}

/** Empty if the text is a report, or is nothing. */
export function problemWith(pasted: string): string {
  try {
    if (pasted.trim() !== '') readReport(pasted);
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

/** Text that is no report costs nothing that was filled in. */
export function withPasted(sheet: Sheet, pasted: string): Sheet {
  const isBlocked = problemWith(pasted) !== '';
  if (!isBlocked && pasted.trim() !== '')
    return replaced(sheet, { ...newSheet(readReport(pasted), 'report'), pasted });
  const source = sheet.source === 'report' ? 'earlier report' : sheet.source;
  return { ...sheet, source, pasted, isBlocked };
}
