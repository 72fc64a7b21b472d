// Checks that no small change to a solution still passes: `npm run mutants -- [EXERCISE…]`.
import { runnerImport } from 'vite';
import type * as Report from './mutants/report.ts';
import { vitePlugins } from './vitePlugins.ts';

// Vite loads it, because exercises are found and read by Vite's imports.
const { module } = await runnerImport<typeof Report>('/scripts/mutants/report.ts', {
  plugins: vitePlugins(),
});
process.exitCode = await module.report(process.argv.slice(2));
