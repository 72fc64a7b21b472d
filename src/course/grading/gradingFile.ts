import type { Catalogue } from '../../exercise/catalogue.ts';
import { checkItemsExist } from '../assignment/assignment.ts';
import type { FileFormat } from '../migrate.ts';
import { readJson } from '../readJson.ts';
import { GRADING, type Grading } from './format.ts';
import { fromVersion1 } from './fromVersion1.ts';

export const GRADING_FILE: FileFormat<Grading> = {
  name: 'picklab-grading',
  schema: GRADING,
  migrations: [fromVersion1],
};

export function readGrading(text: string, catalogue: Catalogue): Grading {
  const grading = readJson(text, GRADING_FILE, 'This is not a file of Picklab grading.');
  checkItemsExist(grading.assignment, catalogue);
  return grading;
}
