import { unified } from '@astrojs/markdown-remark';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import remarkMath from 'remark-math';
import { anyFolder } from './scripts/anyFolder.ts';
import { fileList } from './scripts/fileList.ts';
import { searchIndex } from './scripts/searchIndex.ts';
import { vitePlugins } from './scripts/vitePlugins.ts';
import { remarkLesson } from './src/ui/markdown/remarkLesson.ts';
import { remarkTerms } from './src/ui/markdown/remarkTerms.ts';

const folders = (process.env.BASE_PATH ?? '').split('/').filter(Boolean);
const base = ['', ...folders, ''].join('/');

// Some hosts serve a page at its folder's address without the last slash, which its relative links need.
const ADD_LAST_SLASH = String.raw`if (!/\/$|\.html$/.test(location.pathname))
  history.replaceState(null, '', location.pathname + '/' + location.search + location.hash);`;

// Left alone, these become some sixty files, and small files compress badly. The first needs no three.js, so a page
// with no figure can have it alone.
const SHARED_CHUNKS = [
  {
    name: 'basics',
    priority: 2,
    test: /src\/(picker\/(vector|matrix|invert|ray|screen|pointer)|figure\/(live\/(dom|gestures)|model\/(marks|format|blend|tones)|draw\/(paint\w+|mapping|palette|surface))|ui\/figure\/page\/(steps|predictions))\.ts/,
  },
  { name: 'three', priority: 1, test: /three\/build\// },
  {
    name: 'figures',
    test: /src\/(figure\/(live|model|draw|shapes|scenes|practice)|ui\/figure\/page)/,
  },
];

// Only workers and opened files import these. Found late, they would make the dev server reload the page.
const FOUND_LATE = [
  'sucrase',
  'acorn',
  'acorn-walk',
  'magic-string',
  'typescript',
  '@typescript/vfs',
  '@lezer/javascript',
  'quickjs-emscripten-core',
  '@jitl/quickjs-wasmfile-release-sync',
  'fast-png',
  'katex',
  'jschardet',
  '@exodus/bytes/encoding-browser.js',
  '@zip.js/zip.js/lib/zip-core-native.js',
];
// A build and a type check start such a server too, and would bundle these for nothing.
const forDevServer = {
  name: 'picklab:dev-server',
  hooks: {
    'astro:config:setup'({ command, updateConfig }) {
      if (command === 'dev') updateConfig({ vite: { optimizeDeps: { include: FOUND_LATE } } });
    },
  },
};

export default defineConfig({
  base,
  outDir: './dist/site',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: { processor: unified({ remarkPlugins: [remarkMath, remarkLesson, remarkTerms] }) },
  // three.js is one large chunk by nature. A browser test holds each lesson to its real budget.
  vite: {
    build: { chunkSizeWarningLimit: 800 },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: SHARED_CHUNKS } } } },
      },
    },
    plugins: vitePlugins(),
    worker: { format: 'es', plugins: vitePlugins },
  },
  integrations: [
    anyFolder(base),
    forDevServer,
    // A sitemap needs the site's address, which a build does not know. This stops Starlight adding one.
    { name: '@astrojs/sitemap', hooks: {} },
    // Left alone, it sends every module through Babel.
    preact({ include: ['**/*.tsx'] }),
    starlight({
      title: 'Picklab',
      description: 'Learn how a click becomes a 3D hit.',
      head: [{ tag: 'script', content: ADD_LAST_SLASH }],
      tableOfContents: false,
      customCss: ['./src/styles/index.css'],
      expressiveCode: {
        themes: ['github-dark-default', 'github-light-default'],
        useStarlightUiThemeColors: true,
        defaultProps: { wrap: true, hangingIndent: 4 },
        styleOverrides: { borderRadius: '0.5rem', codeFontSize: '0.78rem' },
      },
      components: {
        Header: './src/ui/shell/Header.astro',
        Footer: './src/ui/shell/Footer.astro',
        ThemeProvider: './src/ui/shell/ThemeProvider.astro',
        ThemeSelect: './src/ui/shell/ThemeSelect.astro',
        // Our pages lay themselves out, titles included.
        PageTitle: './src/ui/shell/Plain.astro',
        ContentPanel: './src/ui/shell/Plain.astro',
        MarkdownContent: './src/ui/shell/Plain.astro',
      },
    }),
    searchIndex(),
    fileList(),
  ],
});
