import type { Plugin } from 'vite';
import { declarations } from './declarations.ts';
import { programLibraries } from './programLibraries.ts';
import { words } from './words.ts';

/** What every build of our source needs: the site, its workers, the command and the tests. */
export function vitePlugins(): Plugin[] {
  return [words(), programLibraries(), declarations()];
}
