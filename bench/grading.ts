// `picklab grade` on classes of 120 and 1,200. See docs/performance.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SITE_FOLDER } from '../scripts/sitePages.ts';
import type { HandIn } from '../src/course/assignment/format.ts';
import { jsonBytes } from '../src/course/readJson.ts';
import { listZip, writeZip } from '../src/files/zip.ts';
import { timed } from './timing.ts';

const SAMPLE = join(SITE_FOLDER, 'teach/sample');
const samples = await Promise.all(
  (await listZip(readFileSync(join(SAMPLE, 'canvas.zip')), Infinity)).map((entry) => entry.read()),
);

/** The made-up class over and over, with its endless loop and its broken file. No two have the same code. */
function upload(number: number): Uint8Array {
  const bytes = samples[number % samples.length] ?? new Uint8Array();
  try {
    const handIn = JSON.parse(new TextDecoder().decode(bytes)) as HandIn;
    for (const exercise of Object.values(handIn.exercises)) exercise.code += `// ${String(number)}`;
    return jsonBytes({
      ...handIn,
      student: { name: `Student ${String(number)}`, id: String(number) },
    });
  } catch {
    return bytes;
  }
}

const folder = mkdtempSync(join(tmpdir(), 'picklab-bench-'));
try {
  for (const size of [120, 1200]) {
    const numbers = Array.from({ length: size }, (_, i) => i + 1);
    const [zip, roster, out] = ['zip', 'csv', 'out'].map((ending) =>
      join(folder, `${String(size)}.${ending}`),
    ) as [string, string, string];
    writeFileSync(
      zip,
      await writeZip(
        numbers.map((number) => ({
          name: `student_${String(number)}_1_hand-in.json`,
          bytes: upload(number),
        })),
      ),
    );
    writeFileSync(
      roster,
      [
        'Student,ID,Section,Sample lab (1)',
        ...numbers.map((number) => `Student,${String(number)},A,`),
      ].join('\n'),
    );

    const args = [
      'dist/cli/main.js',
      'grade',
      '--assignment',
      join(SAMPLE, 'assignment.json'),
      '--roster',
      roster,
      zip,
      '--out',
      out,
    ];
    const { value, ms } = timed(() =>
      execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }),
    );
    console.log(
      `${String(size)} hand-ins: ${(ms / 1000).toFixed(1)} s, ${(ms / size).toFixed(0)} ms each. ${/Filled \d+ of \d+/.exec(value)?.[0] ?? ''}`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
