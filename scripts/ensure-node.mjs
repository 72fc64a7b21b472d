// Astro needs a newer Node than many lab machines have. When this one is too old, fetch a private
// copy and link it where every `npm run` and `npx` looks first. Plain JavaScript, for the old Node.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

const NEEDED = { major: 22, minor: 23 };
const INSTALLERS = ['micromamba', 'mamba', 'conda'];

/** @param {string} reason @returns {never} */
function stop(reason) {
  console.error(
    `Building Picklab needs Node ${NEEDED.major}.${NEEDED.minor} or later, and this is Node ` +
      `${process.versions.node}. ${reason} Install Node 24 and try again.`,
  );
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < NEEDED.major || (major === NEEDED.major && minor < NEEDED.minor)) {
  const prefix = resolve('node_modules/.cache/node');
  const privateNode = resolve(prefix, 'bin/node');

  if (!existsSync(privateNode)) {
    if (process.platform === 'win32') stop('It cannot fetch one on Windows.');
    const installer = INSTALLERS.find((name) => spawnSync(name, ['--version']).status === 0);
    if (!installer) stop(`None of ${INSTALLERS.join(', ')} is here to fetch one.`);

    console.error(`Node ${process.versions.node} is too old: fetching Node 24 with ${installer}.`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const create = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, 'nodejs=24'];
    // Its chatter goes to stderr, because `npm pack --json` owns stdout.
    const { status } = spawnSync(installer, create, { stdio: ['ignore', 2, 2] });
    if (status !== 0) stop(`${installer} could not fetch one.`);
  }

  mkdirSync('node_modules/.bin', { recursive: true });
  rmSync('node_modules/.bin/node', { force: true });
  symlinkSync(privateNode, 'node_modules/.bin/node');
}
