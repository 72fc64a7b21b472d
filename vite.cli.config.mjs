// The command is bundled, because it finds exercises and reads their source in the same way as the site.
import { defineConfig } from 'vite';
import { vitePlugins } from './scripts/vitePlugins.ts';

export default defineConfig({
  plugins: vitePlugins(),
  publicDir: false,
  logLevel: 'warn',
  // Those who want only the library then install none of this, and cases do not depend on their three.js.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    license: { fileName: 'LICENSES.md' },
    target: 'node20',
    outDir: 'dist/cli',
    rollupOptions: {
      input: ['src/cli/main.ts', 'src/cli/sandboxWorker.ts'],
      output: { chunkFileNames: '[name].js', assetFileNames: '[name][extname]' },
    },
  },
});
