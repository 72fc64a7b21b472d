// Starlight indexes whole pages, so a result would lead to the top of a lesson. This indexes each step apart.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';
import { builtPages } from './sitePages.ts';

interface Entry {
  readonly url: string;
  readonly content: string;
}

/** These serve other pages, and have nothing of their own to find. */
const NOT_SEARCHED = /^(embed|handout|launch|notes)\//;

/** No step has another section inside it. */
const STEP =
  /<section class="(?:step|recap|practice)[^>]*? id="([\w-]+)"([^>]*)>(.*?)<\/section>/gs;

const textOf = (html = ''): string =>
  html.replace(/<span class="step-number".*?<\/span>|<[^>]+>/gs, '').trim();

/** `path` is the page's address within the site. */
export function entriesOf(path: string, html: string): Entry[] {
  if (!path.startsWith('lessons/')) return [{ url: `/${path}`, content: html }];
  const lessonTitle = textOf(/<h1.*?<\/h1>/s.exec(html)?.[0]);
  return Array.from(html.matchAll(STEP), ([, id = '', attributes = '', body = '']) => {
    const [heading = ''] = /<h2.*?<\/h2>/s.exec(body) ?? [];
    const [, keywords] = /data-keywords="([^"]+)"/.exec(attributes) ?? [];
    const about = keywords
      ? `<p data-pagefind-weight="10">Keywords: ${keywords.replaceAll(' ', ', ')}.</p>`
      : '';
    return {
      url: `/${path}#${id}`,
      content: `<html lang="en"><main data-pagefind-body><h1 data-pagefind-weight="4">${lessonTitle}: ${textOf(heading)}</h1>${body.replace(heading, '')}${about}</main></html>`,
    };
  });
}

/** It must come after Starlight, whose index it replaces. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'picklab:search-index',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        const { index, errors } = await pagefind.createIndex();
        if (!index) throw new Error(errors.join('\n'));
        for (const path of builtPages(folder).filter((each) => !NOT_SEARCHED.test(each)))
          for (const entry of entriesOf(
            path,
            readFileSync(join(folder, path, 'index.html'), 'utf8'),
          ))
            errors.push(...(await index.addHTMLFile(entry)).errors);

        const outputPath = join(folder, 'pagefind');
        rmSync(outputPath, { recursive: true, force: true });
        errors.push(...(await index.writeFiles({ outputPath })).errors);
        await pagefind.close();
        if (errors.length > 0) throw new Error(errors.join('\n'));
      },
    },
  };
}
