// Runs every benchmark, or those named: `npm run bench -- terrain`. Each gets a process of its own.
import { execFileSync } from 'node:child_process';

const BENCHMARKS = ['meshes', 'scenes', 'terrain', 'grading', 'feedback'];

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : BENCHMARKS) {
  if (!BENCHMARKS.includes(name))
    throw new Error(`No benchmark "${name}". There are: ${BENCHMARKS.join(', ')}.`);
  console.log(`\n# ${name}`);
  execFileSync(process.execPath, [`bench/${name}.ts`], { stdio: 'inherit' });
}
