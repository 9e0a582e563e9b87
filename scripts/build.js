// Builds the server and the page into dist/. With --if-stale, only the parts whose sources changed.
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PARTS = {
  server: ['server', 'rubrics', 'package.json'],
  client: ['client', 'server/domain', 'server/report', 'package.json'],
};

function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

// A test runner sets this to "test", which would bundle React's development build.
process.env.NODE_ENV = 'production';

for (const [part, sources] of Object.entries(PARTS)) {
  const stamp = `dist/.${part}-built`;
  const fresh = sources.every((source) => lastChange(source) < lastChange(stamp));
  if ((fresh && process.argv.includes('--if-stale')) || !existsSync(part)) continue;
  const { build } = await import('vite');
  await build({ configFile: `${part}/vite.config.ts` });
  writeFileSync(stamp, '');
}
