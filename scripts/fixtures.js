// Makes the current format's database and archive in test/fixtures, through the built product.
import { execFileSync } from 'node:child_process';
import { runnerImport } from 'vite';

execFileSync(process.execPath, ['scripts/build.js', 'server'], { stdio: 'inherit' });
await runnerImport('./test/fixtures/make.ts');
