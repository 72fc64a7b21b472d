import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readAssignment } from '../course/assignment/assignment.ts';
import { howItIsScored, whatGoesByHandIn } from '../course/scorm/advice.ts';
import { scormPackage } from '../course/scorm/package.ts';
import { loadCatalogue } from '../exercise/catalogue.ts';
import { decodeText } from '../files/text.ts';
import { fileProblem, UsageError, type Command } from './command.ts';
import { say } from './gradeReport.ts';
import { readInput } from './readInput.ts';
import { SITE_FOLDER } from './siteFolder.ts';

export const scormCommand: Command = {
  usage: 'scorm --assignment A.json --out FILE.zip',
  summary: 'Make a SCORM 1.2 package of an assignment, to upload to an LMS.',

  async run(args: string[]): Promise<number> {
    const options = { assignment: { type: 'string' }, out: { type: 'string' } } as const;
    const { assignment: file, out } = parseArgs({ args, options }).values;
    if (!file) throw new UsageError('Name the assignment’s file: --assignment A.json.');
    // This also keeps a slip from writing over the assignment, which may be the only copy of its key.
    if (!out || !/\.zip$/i.test(out))
      throw new UsageError('Name the package, ending in .zip: --out FILE.zip.');

    const catalogue = await loadCatalogue();
    const assignment = await readInput(file, (bytes) =>
      readAssignment(decodeText(bytes).text, catalogue),
    );
    const zip = await scormPackage(assignment, (name) => readFile(join(SITE_FOLDER, name)));
    try {
      await mkdir(dirname(out), { recursive: true });
      await writeFile(out, zip);
    } catch (error) {
      throw new UsageError(`Cannot write ${out}: ${fileProblem(error)}.`);
    }
    say(
      `Wrote ${out}, ${(zip.length / 1e6).toFixed(1)} MB. Upload it as it is, and leave the maximum grade at 100.`,
    );
    for (const advice of [howItIsScored(assignment), whatGoesByHandIn(assignment)])
      if (advice) say(advice);
    return 0;
  },
};
