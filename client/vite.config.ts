import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** The screens that must open while the server is away. */
const OFFLINE_SCREENS = ['ScoreScreen', 'RubricScreen'];

/** Small modules that most screens share, which compress better together than as a file each. */
const SHOWS_AN_ITEM =
  /[\\/](ItemView|RichText|Scrollable|Pager|Form|score-names|rubric-diff|typed-number|level-keys)\.tsx?$/;

/** The same for those that the scoring screen and the rubric's page load besides. */
const SCORING_PARTS =
  /[\\/](Example|skip-reasons|Page|Section|ItemsLink|Badge|List|Anchor|Icon(ChevronDown|CloudOff|Pencil|CircleCheck|Inbox|Download|History))\.(tsx?|mjs)$/;

/** Writes the service worker, with the list of the files that those screens need. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry)!;
      const screens = OFFLINE_SCREENS.map((screen) => chunks.find(({ name }) => name === screen)!);
      const needed = new Set([entry, ...screens].map(({ fileName }) => fileName));
      for (const name of needed) {
        const chunk = bundle[name];
        if (chunk?.type !== 'chunk') continue;
        const { importedCss, importedAssets } = chunk.viteMetadata!;
        // What loads later is needed too, except for the other screens.
        const later = chunk.dynamicImports.filter((file) => !/Screen-/.test(file));
        const pictures = [...importedAssets].filter((file) => !file.endsWith('.woff2') || /latin-wght/.test(file));
        for (const file of [...chunk.imports, ...later, ...importedCss, ...pictures]) needed.add(file);
      }
      const files = [...needed].filter((name) => name in bundle).map((name) => `/${name}`);
      // The entry's name holds a hash of the whole client.
      const source = `const RELEASE = ${JSON.stringify(entry.fileName)};\nconst FILES = ${JSON.stringify(files)};\n`;
      const code = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: source + code });
    },
  };
}

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  logLevel: 'warn',
  plugins: [react(), serviceWorker()],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'], priority: 1 },
            { name: 'item', test: (id) => SHOWS_AN_ITEM.test(id) || SCORING_PARTS.test(id) },
          ],
        },
      },
    },
    license: { fileName: 'LICENSES.md' },
  },
});
