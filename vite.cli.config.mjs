// The command is bundled, because it finds exercises and reads their source in the same way as the site.
import { defineConfig } from 'vite';
import { words } from './scripts/words.ts';

export default defineConfig({
  plugins: [words()],
  publicDir: false,
  logLevel: 'warn',
  // Cases must not depend on which three.js the user has installed.
  ssr: { noExternal: ['three'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rollupOptions: {
      input: ['src/cli/main.ts', 'src/cli/sandboxWorker.ts'],
      output: { chunkFileNames: '[name].js' },
    },
  },
});
