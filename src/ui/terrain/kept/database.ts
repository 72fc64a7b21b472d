import { lms } from '../../scorm/lms.ts';

export const DATABASE = `${lms?.scope ?? ''}picklab-terrain`;

/** It makes no database. Older browsers cannot tell, so there it is true. */
export async function mayHaveKeptMaps(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return true;
  }
}
