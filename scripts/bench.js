// Runs test/bench/*.bench.ts, or the ones named. Simulations (*.sim.ts) run only when named.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'vite';

const named = process.argv.slice(2);
const nameOf = (file) => file.split('.')[0];
const all = readdirSync('test/bench').filter((file) => /\.(bench|sim)\.ts$/.test(file));
const files = all.filter((file) => (named.length ? named.includes(nameOf(file)) : file.endsWith('.bench.ts')));
if (named.some((name) => !files.map(nameOf).includes(name))) {
  console.error(`Choose among: ${all.map(nameOf).join(', ')}`);
  process.exit(2);
}

// Bundled like the product, so that no loader is part of what is timed.
const input = Object.fromEntries(files.map((file) => [nameOf(file), `test/bench/${file}`]));
await build({
  logLevel: 'warn',
  build: { ssr: true, target: 'node20', outDir: 'dist/bench', rolldownOptions: { input } },
});

// Node reads these certificates at every start, which would pad each "bare Node" baseline and flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;

for (const name of Object.keys(input)) {
  console.log(`\n${name}`);
  if (spawnSync(process.execPath, [`dist/bench/${name}.js`], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
