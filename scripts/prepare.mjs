// Builds the package when it is installed from git, or packed. Plain JavaScript, for an old Node.
import { spawnSync } from 'node:child_process';

// npm prepares a git dependency twice: as it installs the clone's own packages, and then as it packs the clone.
const { _PACOTE_NO_PREPARE_: beingFetched, INIT_CWD: startedIn } = process.env;
if (!beingFetched || startedIn !== process.cwd()) {
  await import('./ensure-node.mjs');
  // `npm pack --json` owns stdout.
  process.exitCode =
    spawnSync('npm run build', { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
