import { spawnSync } from 'node:child_process';
import { defineConfig } from 'vitest/config';
import { vitePlugins } from './scripts/vitePlugins.ts';

/** Each tries thousands of cases, which is too slow for after every edit. */
const SWEEPS = [
  'test/exercise/{everyExercise,everyProgram}.test.ts',
  'test/bridge/agreesWithRaycaster.test.ts',
  'test/lessons/figures.test.ts',
];
/** The sweeps make much short-lived garbage, and each sandbox leaves 16 MB. Node 22 lacks the last flag. */
const ROOM_FOR_GARBAGE = [
  ...['--min-semi-space-size=64', '--max-semi-space-size=128', '--initial-old-space-size=1024'],
  '--external-memory-accounted-in-global-limit',
].filter((flag) => spawnSync(process.execPath, [flag, '--eval', '0']).status === 0);
const WITHOUT_A_BROWSER = {
  // Files then share their modules, and the scenes that those build.
  isolate: false,
  unstubGlobals: true,
  restoreMocks: true,
  setupFiles: ['test/support/seed.ts'],
  testTimeout: 60_000,
};

export default defineConfig({
  plugins: vitePlugins(),
  test: {
    // Browsers draw in software on build machines, so more workers only slow each other down.
    maxWorkers: 2,
    execArgv: ROOM_FOR_GARBAGE,
    // It would not notice a change to a file that a `?bundle` import takes in.
    fsModuleCache: false,
    // Vitest reaches every import through a getter, which makes tight loops slow. Node runs these itself.
    server: { deps: { external: [/\/src\/(picker|terrain|bridge|files)\/.*\.ts$/] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts', 'lessons/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/package/**', ...SWEEPS],
          ...WITHOUT_A_BROWSER,
        },
      },
      { extends: true, test: { name: 'sweeps', include: SWEEPS, ...WITHOUT_A_BROWSER } },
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
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          // Each test has its own context, so files can share the browser and the lessons' modules.
          isolate: false,
          globalSetup: ['test/browser/setup.ts'],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 20_000, interval: 120 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/**/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
