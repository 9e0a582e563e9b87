import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser for the tests: $CHROMIUM, else one on the PATH (the headless shell is much lighter), else Playwright's. */
export async function findChromium() {
  const onPath = ['chromium-headless-shell', 'chromium', 'google-chrome'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const { chromium } = await import('playwright-core');
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}
