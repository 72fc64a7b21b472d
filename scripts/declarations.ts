// The declaration files that the editor's type checker reads, by the paths at which it looks for them.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

type Files = Record<string, string>;

function filesIn(folder: string, patterns: string[], seenAt: string): Files {
  return Object.fromEntries(
    globSync(patterns, { cwd: folder }).map((file) => [
      seenAt + file.replaceAll('\\', '/'),
      // Comments are most of their size.
      readFileSync(join(folder, file), 'utf8').replace(/^\s*\/\*[^]*?\*\/$/gm, ''),
    ]),
  );
}

const LIBRARY = 'node_modules/typescript/lib';
const THREE_TYPES = 'node_modules/@types/three';

const MODULES: Readonly<Record<string, () => Files>> = {
  'virtual:declarations/language': () =>
    filesIn(LIBRARY, ['lib.{es5,decorators*,es201[5-9]*,es202[0-3]*}.d.ts'], '/'),
  'virtual:declarations/three': () => ({
    ...filesIn(LIBRARY, ['lib.dom.d.ts'], '/'),
    ...filesIn(
      THREE_TYPES,
      [
        'src/{Three,Three.Core,constants}.d.ts',
        'src/!(nodes|renderers)/**/*.d.ts',
        'src/renderers/*.d.ts',
        'examples/jsm/controls/*.d.ts',
      ],
      '/three/',
    ),
  }),
};

export function declarations(): Plugin {
  return {
    name: 'picklab:declarations',
    resolveId: { filter: { id: /^virtual:declarations\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:declarations\// },
      handler: (id) => `export default ${JSON.stringify(MODULES[id.slice(1)]?.())};`,
    },
  };
}
