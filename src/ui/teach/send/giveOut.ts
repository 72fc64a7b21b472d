import type { Assignment } from '../../../course/assignment/format.ts';
import { fragmentFor } from '../../../course/assignment/link.ts';
import { jsonBytes } from '../../../course/readJson.ts';
import { safeName } from '../../../course/safeName.ts';
import { siteLink } from '../../shell/links.ts';
import { download } from '../../work/download.ts';

export async function linkTo(assignment: Assignment): Promise<string> {
  return new URL(siteLink('assignment/') + (await fragmentFor(assignment)), location.href).href;
}

/** Later editions have their number in the name, so that two files can be told apart. A key shows there too. */
export function downloadEdition(assignment: Assignment, number: number): void {
  const suffix =
    (number > 1 ? `-edition-${String(number)}` : '') + (assignment.key ? '-with-key' : '');
  download(
    `${safeName(assignment.title)}${suffix}.json`,
    jsonBytes(assignment),
    'application/json',
  );
}
