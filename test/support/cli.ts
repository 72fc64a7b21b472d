import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli/main.js');

export function picklab(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', ...options });
}

/** Starts a server for the length of one test. Resolves to the address that it prints. */
export function startServer(command, args, options = {}) {
  const child = spawn(command, args, { detached: true, ...options });
  onTestFinished(() => {
    if (child.exitCode === null) process.kill(-child.pid);
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => resolve(/http:\S+/.exec(String(text))?.[0]));
    child.on('exit', () => reject(new Error(String(child.stderr.read()))));
  });
}
