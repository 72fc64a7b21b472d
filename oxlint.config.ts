import { defineConfig } from 'oxlint';
import { FOR_ALL_CODE, FOR_TYPED_CODE } from './scripts/lint/strictRules.ts';

const DOM = ['window', 'document', 'navigator', 'localStorage', 'Worker'];
const IN_THE_SANDBOX = ['asData', 'printable', 'sendNote', 'unpack', 'VECTOR_FIELDS'];

const THREE_PICKING = [
  ...['invert', 'unproject', 'worldToLocal', 'getNormalMatrix', 'projectionMatrixInverse'],
  ...['intersectTriangle', 'intersectBox', 'intersectsBox', 'intersectSphere', 'intersectsSphere'],
  ...['getBarycoord', 'getInterpolation', 'getInterpolatedAttribute', 'Raycaster', 'Triangle'],
];

export default defineConfig({
  plugins: ['typescript'],
  jsPlugins: ['./scripts/lint/imports.ts'],
  options: { typeAware: true, reportUnusedDisableDirectives: 'error' },
  categories: { correctness: 'error' },
  env: { browser: true, node: true },
  rules: { ...FOR_ALL_CODE, 'imports/one-way': 'error' },
  overrides: [
    {
      files: ['{src,lessons,scripts,bench}/**/*.{ts,tsx}'],
      excludeFiles: ['**/*.test.ts'],
      rules: FOR_TYPED_CODE,
    },
    {
      // The type checker does not read these. The tests run the lessons' programs, and the snippet.
      files: ['**/*.{js,mjs}'],
      excludeFiles: ['lessons/**', 'src/doctor/report.js'],
      rules: { 'no-undef': 'error', 'no-redeclare': 'error' },
    },
    {
      // These are joined into one script, inside the sandbox.
      files: ['src/exercise/**/*.js'],
      globals: Object.fromEntries(IN_THE_SANDBOX.map((name) => [name, 'readonly'])),
    },
    // This listing is for a React project.
    { files: ['lessons/**/*.jsx'], rules: { 'imports/one-way': 'off' } },
    // A starter has not used its arguments yet.
    { files: ['lessons/**/starter.{ts,js}'], rules: { 'no-unused-vars': 'off' } },
    {
      files: ['src/{picker,files,terrain,exercise,course,doctor}/**'],
      excludeFiles: ['**/forThree.ts', '**/report.js'],
      rules: { 'no-restricted-globals': ['error', ...DOM] },
    },
    {
      files: ['src/**', 'lessons/**'],
      excludeFiles: [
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
  ],
});
