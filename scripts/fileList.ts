// A browser cannot list a site's files, and needs to when it makes a SCORM package.
import { globSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** These are for a server, or are fonts in forms that no browser of today asks for. */
const NOT_PACKAGED = /^(404\.html|site\.json)$|\.(ttf|woff)$/;

/** It must come after everything else that writes a file. */
export function fileList(): AstroIntegration {
  return {
    name: 'picklab:file-list',
    hooks: {
      'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        const names = globSync('**', { cwd: folder })
          .filter((name) => statSync(join(folder, name)).isFile() && !NOT_PACKAGED.test(name))
          .map((name) => name.replaceAll(sep, '/'));
        writeFileSync(join(folder, 'files.json'), JSON.stringify([...names.sort(), 'files.json']));
      },
    },
  };
}
