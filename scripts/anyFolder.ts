// Makes the built site run from any folder of any host. It is built under a stand-in for its base path,
// which then gives way to relative addresses.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin, RenderBuiltAssetUrl } from 'vite';

const ROOT = '/picklab-site-root/';
/** A link to a page: the root or a way up to it, some folders, and then no file name. */
const PAGE_LINK = new RegExp(String.raw`(?:${ROOT}|href="\.\./)(?:[\w.-]+/)*(?=["#?&\\])`, 'g');

/** A server sends the first at any depth, so it needs the real base path. `picklab serve` reads the second. */
const NEEDS_BASE = ['404.html', 'site.json'];

/** `file` is a path within the site. */
export function relocated(file: string, text: string, base: string): string {
  if (NEEDS_BASE.includes(file)) return text.replaceAll(ROOT, base);
  if (file.endsWith('.js')) {
    if (text.includes(ROOT)) throw new Error(`${file} holds an address that cannot be moved.`);
    return text;
  }
  const up = '../'.repeat(file.split('/').length - 1) || './';
  // Some servers do not answer a folder's address with its index.html.
  return text.replace(PAGE_LINK, '$&index.html').replaceAll(ROOT, up);
}

/** Every script is in `_astro/`, so its own address tells where the site is. */
const findsRootAsItRuns: Plugin = {
  name: 'picklab:site-root',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: (code) =>
    code.includes('import.meta.env.BASE_URL')
      ? code.replaceAll(
          'import.meta.env.BASE_URL',
          "new URL(/* @vite-ignore */ '..', import.meta.url).pathname",
        )
      : null,
};

const relativeInScripts: RenderBuiltAssetUrl = (_, { hostType, ssr }) =>
  hostType === 'js' && !ssr ? { relative: true } : undefined;

export function anyFolder(base: string): AstroIntegration {
  return {
    name: 'picklab:any-folder',
    hooks: {
      'astro:config:setup'({ command, updateConfig }) {
        if (command !== 'build') return;
        updateConfig({
          base: ROOT,
          vite: {
            plugins: [findsRootAsItRuns],
            experimental: { renderBuiltUrl: relativeInScripts },
          },
        });
      },
      'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        for (const file of globSync('**/*.{html,css,js,json}', { cwd: folder })) {
          const text = readFileSync(join(folder, file), 'utf8');
          writeFileSync(join(folder, file), relocated(file.replaceAll(sep, '/'), text, base));
        }
      },
    },
  };
}
