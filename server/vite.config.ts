import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  logLevel: 'warn',
  // Every command loads these, and one bundled file loads much faster than their hundreds of modules.
  ssr: { noExternal: ['commander', 'yaml', 'zod'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/server',
    rolldownOptions: {
      input: { banca: 'server/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
