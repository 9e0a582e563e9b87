import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser for the tests: $CHROMIUM, else one on the PATH, else Playwright's own. */
export async function findChromium() {
  const onPath = ['chromium', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const { chromium } = await import('playwright-core');
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}
