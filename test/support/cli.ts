import { spawn, spawnSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli/main.js');

/** They only make it quicker. */
const GARBAGE_FLAGS = process.execArgv.filter((flag) => /space-size|external-memory/.test(flag));

export function picklab(args, options = {}) {
  return spawnSync(process.execPath, [...GARBAGE_FLAGS, CLI, ...args], {
    encoding: 'utf8',
    ...options,
  });
}

/** Starts a server for the length of one test. Resolves to the address that it prints. */
export function startServer(command, args, options = {}) {
  const child = spawn(command, args, { detached: true, ...options });
  onTestFinished(() => {
    if (child.exitCode === null) process.kill(-child.pid);
  });
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const [url] = /http:\S+/.exec(String(text)) ?? [];
      if (url) resolve(url);
    });
    child.on('exit', () => reject(new Error(String(child.stderr.read()))));
  });
}

// The user's shell has neither this checkout's programs, its private Node included, nor Vitest's settings.
const isOurs =
  /^(npm_(package|lifecycle|config_local_prefix)|VITE|NODE_ENV$|BASE_URL$|MODE$|DEV$|PROD$|SSR$|TEST$)/;
export const USERS_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};
