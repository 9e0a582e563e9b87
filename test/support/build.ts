import { execFileSync } from 'node:child_process';

/** End-to-end tests run what users run: the production build. */
export default function build() {
  execFileSync(process.execPath, ['scripts/build.js', 'server', 'client'], { stdio: 'inherit' });
}
