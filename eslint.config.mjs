import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Imports run one way. This lets a folder of src/ import only itself, these folders and these packages. */
function mayImport(folder, folders, packages) {
  const allowed = [
    String.raw`\./`,
    ...folders.map((name) => String.raw`(\.\./)+${name}/`),
    ...packages,
  ];
  const siblings = String.raw`(\.\./)+(?!(\.\.|lessons|scripts|${SOURCE_FOLDERS.join('|')})/)`;
  const message = `src/${folder} may import only: ${[folder, ...folders, ...packages].join(', ')}.`;
  const patterns = [{ regex: `^(?!${[...allowed, siblings].join('|')})`, message }];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** A file this many folders deep may climb to its lesson's folder, or to the like, and no higher. */
function seesOnlyTheKit(root, depth) {
  const regex = String.raw`^(?!#kit/|#picker$|#shared/|three(/|$)|three-mesh-bvh$|picklab$|\./(?!\.|\d+-[^/]+/\d+-)|(\.\./){0,${depth}}(?<=/)[^.])`;
  const message = 'A lesson may import only #kit/…, #picker, #shared/…, three and its own files.';
  return {
    files: [`${root}/${'*/'.repeat(depth)}*.{ts,js,astro}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const SOURCE_FOLDERS = [
  'picker',
  'files',
  'terrain',
  'bridge',
  'figure',
  'exercise',
  'course',
  'doctor',
  'kit',
  'ui',
  'pages',
  'cli',
];
const DOM = ['window', 'document', 'navigator', 'localStorage', 'Worker'];

const THREE_PICKING = [
  ...['invert', 'unproject', 'worldToLocal', 'getNormalMatrix', 'projectionMatrixInverse'],
  ...['intersectTriangle', 'intersectBox', 'intersectsBox', 'intersectSphere', 'intersectsSphere'],
  ...['getBarycoord', 'getInterpolation', 'getInterpolatedAttribute', 'Raycaster', 'Triangle'],
];

export default defineConfig(
  globalIgnores(['dist', '.astro', 'screenshots']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    files: ['{src,lessons,scripts,bench}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.astro/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
  },
  // A starter has not used its arguments yet, and a student's code finds the helpers as globals.
  { files: ['lessons/**/starter.ts'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  { files: ['lessons/**/starter.js'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  // Tests run these, so a name that is not there is found.
  { files: ['lessons/**/*.{js,jsx}'], rules: { 'no-undef': 'off' } },
  // It runs in the page of someone else's program.
  { files: ['src/doctor/report.js'], rules: { 'no-undef': 'off' } },
  // The type checker knows the globals of an Astro component.
  { files: ['**/*.astro'], rules: { 'no-undef': 'off' } },

  // Like three.js, the bridge tells a mesh by its `raycast`, not by its constructor.
  {
    files: ['src/bridge/**'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },

  mayImport('picker', [], []),
  mayImport('files', [], ['@zip.js/', 'jschardet$', '@exodus/bytes/']),
  mayImport('files/models', ['picker'], [String.raw`\.\./text\.ts`, 'three', 'zod']),
  mayImport('terrain', ['picker', 'files'], ['fast-png$']),
  mayImport('bridge', ['picker'], ['three$']),
  mayImport('figure', ['picker', 'terrain', 'bridge', 'files/models'], ['three']),
  mayImport(
    'exercise',
    ['picker', 'bridge', 'figure/model'],
    [
      'three$',
      'sucrase',
      'quickjs',
      '@jitl/quickjs',
      'virtual:',
      'typescript$',
      '@typescript/vfs$',
      'acorn',
      'magic-string$',
    ],
  ),
  mayImport('doctor', ['picker', 'bridge', 'figure/model', 'exercise'], ['three$']),
  mayImport('course', ['files', 'exercise'], ['zod', 'papaparse$', '@preact/signals$']),
  ...['lessons', 'lessons/{shared,reference}'].map((root) => seesOnlyTheKit(root, 0)),
  ...[0, 1, 2, 3].map((depth) => seesOnlyTheKit('lessons/[0-9]*/*', depth)),
  {
    files: ['src/{picker,files,terrain,exercise,course,doctor}/**'],
    ignores: ['**/forThree.ts', '**/report.js'],
    rules: { 'no-restricted-globals': ['error', ...DOM] },
  },
  {
    files: ['src/**', 'lessons/**'],
    ignores: [
      'src/bridge/compare.ts',
      // The student's stages have some of the same names.
      'src/exercise/ownPicker/chain.ts',
      // It runs in someone else's program, and only prints what that holds.
      'src/doctor/report.js',
      // Programs are ordinary three.js, and the frame listens in on them.
      'lessons/**/*.{js,jsx}',
      'src/ui/program/frame/**',
      '**/*.test.ts',
    ],
    rules: {
      'no-restricted-properties': [
        'error',
        ...THREE_PICKING.map((property) => ({
          property,
          message: "Use src/picker. Only src/bridge/compare.ts asks for three.js's answer.",
        })),
      ],
    },
  },
);
