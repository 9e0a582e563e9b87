import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const CORE = ['domain', 'stats', 'analysis', 'files', 'store', 'judge', 'report'].map((name) => `server/${name}`);
const THIN = ['server/workflows', 'server/report', 'server/domain'];

const MAY_IMPORT: Record<string, string[]> = {
  'server/domain': [],
  'server/stats': [],
  'server/analysis': ['server/domain', 'server/stats'],
  'server/files': ['server/domain', 'rubrics'],
  'server/store': ['server/domain'],
  'server/judge': ['server/domain'],
  'server/report': ['server/domain'],
  'server/workflows': [...CORE, 'rubrics'],
  'server/http': THIN,
  // `banca serve` starts the HTTP server.
  'server/cli': [...THIN, 'server/http'],
  'server/library': THIN,
  client: ['server/domain', 'server/report'],
};
const WITHOUT_NODE = ['server/domain', 'server/stats', 'server/analysis', 'server/report', 'client'];

const folderOf = (path: string) =>
  path
    .split('/')
    .slice(0, path.startsWith('server/') ? 2 : 1)
    .join('/');

const sources = ['server', 'client']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path}`.replaceAll('\\', '/')))
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('vite.config.ts'))
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    const imports = [...text.matchAll(/(?:\bfrom |\bimport\(\s*|^import )'([^']+)'/gm)].map((match) => match[1]);
    return { path, text, imports, folder: folderOf(path) };
  });

test('every folder has a rule', () => {
  expect(sources.filter(({ folder }) => !MAY_IMPORT[folder]).map(({ path }) => path)).toEqual([]);
});

test('a folder imports only what its rule allows', () => {
  const breaches = sources.flatMap(({ path, imports, folder }) =>
    imports
      .filter((name) => name.startsWith('.'))
      .map((name) => folderOf(posix.join(posix.dirname(path), name)))
      .filter((target) => ![folder, 'package.json', ...MAY_IMPORT[folder]].includes(target))
      .map((target) => `${path} imports ${target}`),
  );
  expect(breaches).toEqual([]);
});

test('pure code and code that runs in the browser import nothing of Node', () => {
  const breaches = sources.filter(({ folder, imports }) => WITHOUT_NODE.includes(folder) && imports.some(isBuiltin));
  expect(breaches.map(({ path }) => path)).toEqual([]);
});

test('SQL stays in the store', () => {
  const usesSql = ({ text, imports }) =>
    imports.includes('better-sqlite3') || /\b(INSERT INTO|SELECT .+ FROM|DELETE FROM)\b/.test(text);
  const breaches = sources.filter((source) => source.folder !== 'server/store' && usesSql(source));
  expect(breaches.map(({ path }) => path)).toEqual([]);
});
