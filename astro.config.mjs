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

/** Matches a module whose path has any of these. */
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));

// Left alone, these become some hundred files, and small files compress badly. A chunk also takes in all that its
// modules import, unless an earlier one has it. A page loads a chunk whole, so none may act on the page as it loads.
const SHARED_CHUNKS = [
  {
    // Every page has this, so it must not import three.js.
    name: 'basics',
    test: anyOf(
      /vite\/preload-helper/,
      /src\/picker\/(vector|matrix|invert|ray|screen|pointer)\.ts$/,
      /src\/figure\/(live\/(dom|gestures)|model\/(marks|format|blend|tones))\.ts/,
      /src\/figure\/draw\/(paint\w+|mapping|palette|surface)\.ts/,
      /src\/exercise\/(random|sourceText)\.ts/,
      /src\/ui\/(figure\/page\/(steps|predictions|share)|shell\/(links|fullScreen))\.ts/,
      /src\/ui\/(forms\/elements|practice\/(mountWhenNear|latestOnly)|handout\/placePicture)\.ts/,
      /src\/ui\/work\/(chooseFiles|download|keepStorage|readText|replaceIfChanged|shownTime)\.ts/,
    ),
  },
  { name: 'three', test: /three\/build\// },
  {
    name: 'figures',
    test: /src\/(figure\/(live|model|draw|shapes|scenes|practice)|ui\/figure\/page)/,
  },
  {
    name: 'course',
    test: anyOf(
      /src\/course\/(workFile|exportWork|PassChecks|assignment\/link)\.ts/,
      /src\/exercise\/(question\/(question|loadQuestions)|worker\/SandboxClient)\.ts/,
      /src\/ui\/(forms\/ask|practice\/feedback)\.ts/,
    ),
  },
  { name: 'forms', test: /src\/ui\/forms\/|@preact\/signals\// },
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
