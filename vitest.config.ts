import { spawnSync } from 'node:child_process';
import { defineConfig } from 'vitest/config';
import { vitePlugins } from './scripts/vitePlugins.ts';

/** Each tries thousands of cases, which is too slow for after every edit. */
const SWEEPS = [
  'test/exercise/{everyExercise,everyProgram}.test.ts',
  'test/bridge/agreesWithRaycaster.test.ts',
  'test/lessons/figures.test.ts',
];
const NEED_A_BUILD = ['test/{browser,package}/**/*.test.ts'];
/** The sweeps make much short-lived garbage, and each sandbox leaves 16 MB. Node 22 lacks the last flag. */
const ROOM_FOR_GARBAGE = [
  ...['--min-semi-space-size=64', '--max-semi-space-size=128', '--initial-old-space-size=1024'],
  '--external-memory-accounted-in-global-limit',
].filter((flag) => spawnSync(process.execPath, [flag, '--eval', '0']).status === 0);

// A project's files share their workers, and so the lessons' modules and the scenes that those build. Each further
// project would load all that again, so `--mode` chooses between the unit tests and the sweeps.
export default defineConfig(({ mode }) => ({
  plugins: vitePlugins(),
  test: {
    // Browsers draw in software on build machines, so more workers only slow each other down.
    maxWorkers: 2,
    isolate: false,
    execArgv: ROOM_FOR_GARBAGE,
    // It would not notice a change to a file that a `?bundle` import takes in.
    fsModuleCache: false,
    // Vitest reaches every import through a getter, which makes tight loops slow. Node runs these itself.
    server: { deps: { external: [/\/src\/(picker|terrain|bridge|files)\/.*\.ts$/] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: mode === 'sweeps' ? SWEEPS : ['test/**/*.test.ts', 'lessons/**/*.test.ts'],
          exclude: [...NEED_A_BUILD, ...(mode === 'unit' ? SWEEPS : [])],
          unstubGlobals: true,
          restoreMocks: true,
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 60_000,
        },
      },
      {
        // The library's own tests again, on the oldest three.js that it supports.
        extends: false,
        resolve: { alias: [{ find: /^three(?=$|\/)/, replacement: 'three-oldest' }] },
        test: {
          name: 'oldest-three',
          maxWorkers: 2,
          include: ['test/bridge/{Picker,everyKind,knownBugs,realScenes,trees}.test.ts'],
          server: { deps: { inline: [/\/src\//, /three-oldest\/examples/, /three-mesh-bvh/] } },
          isolate: false,
          restoreMocks: true,
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'built',
          include: NEED_A_BUILD,
          globalSetup: ['test/browser/setup.ts'],
          testTimeout: 120_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 20_000, interval: 120 } },
        },
      },
    ],
  },
}));
