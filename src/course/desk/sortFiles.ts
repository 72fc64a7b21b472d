// Tells apart what is dropped on the desk: assignments, gradings, rosters and students' work.
import type { Catalogue } from '../../exercise/catalogue.ts';
import { decodeText } from '../../files/text.ts';
import { SYSTEM_FILE, type NamedBytes } from '../../files/zip.ts';
import { readInstructorsFile } from '../assignment/assignment.ts';
import { ASSIGNMENT_FILE, type Assignment } from '../assignment/format.ts';
import { GRADING_FILE, readGrading } from '../grading/gradingFile.ts';
import type { Grading } from '../grading/format.ts';
import { isZip, readBatches, uploadsAmong, type Batch } from '../grading/intake.ts';
import { formatOf } from '../readJson.ts';
import type { RosterFile } from './format.ts';
import { rosterIn } from './state.ts';

export interface Pile {
  readonly assignments: readonly Assignment[];
  readonly gradings: readonly Grading[];
  readonly rosters: readonly RosterFile[];
  readonly batches: readonly Batch[];
}

export const EMPTY_PILE: Pile = { assignments: [], gradings: [], rosters: [], batches: [] };

/** One bad file does not stop the others. */
export async function sortFiles(
  files: readonly NamedBytes[],
  catalogue: Catalogue,
  refuse: (name: string, why: string) => void,
): Promise<Pile> {
  const pile = {
    assignments: [] as Assignment[],
    gradings: [] as Grading[],
    rosters: [] as RosterFile[],
    batches: [] as Batch[],
  };
  const uploads = new Set(uploadsAmong(files));
  const singles = [...uploads];
  for (const file of files.filter((each) => !uploads.has(each) && !SYSTEM_FILE.test(each.name))) {
    try {
      if (isZip(file)) {
        pile.batches.push(...(await readBatches([file])));
        continue;
      }
      const { text } = decodeText(file.bytes);
      const format = formatOf(text);
      if (format === ASSIGNMENT_FILE.name)
        pile.assignments.push(readInstructorsFile(text, catalogue));
      else if (format === GRADING_FILE.name) pile.gradings.push(readGrading(text, catalogue));
      else if (format !== undefined || !/\.(csv|tsv|txt|xlsx?|ods)$/i.test(file.name))
        singles.push(file);
      else {
        rosterIn(file);
        pile.rosters.push(file);
      }
    } catch (error) {
      refuse(file.name, (error as Error).message);
    }
  }
  pile.batches.push(...(await readBatches(singles)));
  return pile;
}
