import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const endToEnd = ['test/{cli,http,browser,release}/**/*.test.ts'];

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'source', include: ['test/**/*.test.ts'], exclude: endToEnd } },
      {
        extends: true,
        test: { name: 'built', include: endToEnd, globalSetup: 'test/support/build.ts', testTimeout: 180_000 },
      },
    ],
  },
});
