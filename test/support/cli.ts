import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

export const BANCA = resolve('dist/server/banca.js');

/** Runs the built CLI and resolves with what it printed, whatever its exit code. */
export function banca(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const child = spawn(process.execPath, [BANCA, ...args], {
    cwd: options.cwd,
    env: { ...process.env, BANCA_LANG: 'en', ...options.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  return new Promise<{ code: number | null; stdout: string; stderr: string; json: () => any }>((done) => {
    child.on('close', (code) => done({ code, stdout, stderr, json: () => JSON.parse(stdout) }));
  });
}
