import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  logLevel: 'warn',
  plugins: [react()],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
  },
});
