import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { judgeSettings } from '../../server/judges/api/judge-settings.ts';
import { addVersion } from '../../server/judges/versions.ts';
import { checkScreen, launchBrowser, openPage } from '../support/browser.ts';
import { heldCalls } from '../support/held-calls.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { seedProject } from '../support/seed.ts';
import { type Banca, startBanca } from '../support/server.ts';
import { GUIDELINE, STAND_INS, SUPPORT_RUBRIC, supportItems, supportRatings } from '../support/stand-ins.ts';

let banca: Banca;
let browser: Browser;
let model: ModelServer;
let script: Parameters<typeof startModelServer>[0];

beforeAll(async () => {
  model = await startModelServer((call) => script(call));
  [banca, browser] = await Promise.all([startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } }), launchBrowser()]);
});
afterAll(async () => {
  await browser?.close();
  await Promise.all([banca?.close(), model?.close()]);
});

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function open(slug: string, ratings: object[], options = {}) {
  const inProject = seedProject(banca.db, slug, { rubric: SUPPORT_RUBRIC, items: supportItems(80), ratings });
  const config = { kind: 'model' as const, connection: 'local', settings: judgeSettings({ model: 'stand-in' }) };
  addVersion(inProject, { judge: 'Tone', config, current: true });
  const page = await openPage(browser, banca, 'Admin', options);
  await page.goto(`/p/${slug}/judges/of/Tone/improve`);
  return page;
}

test('one button: cost, cancel, resume, the card, Use, and the file', async () => {
  const { hold, release } = heldCalls();
  script = (call) => (call.index < 20 ? STAND_INS.fromGuidelines(call) : hold(STAND_INS.fromGuidelines(call)));
  const items = supportItems(80);
  // The second person differs on one dev item in twenty, and a third settles it.
  const second = supportRatings(items, 'second').map((one, at) => (at % 20 === 0 ? { ...one, score: 'fail' } : one));
  const page = await open('shop', [...supportRatings(items), ...second, ...supportRatings(items, 'third')]);
  await shows(page, 'on 40 dev items');
  await checkScreen(page, 'improve-start');
  await press(page, 'Improve');
  await page.getByLabel('Budget of calls').fill('300');
  await shows(page, 'At most 300 calls');
  await checkScreen(page, 'improve-budget');
  expect(model.calls).toEqual([]);
  await press(page, 'Start');
  await shows(page, /^2\d of at most 300 calls/);
  await checkScreen(page, 'improve-running');
  await press(page, 'Cancel');
  await shows(page, 'Waiting for the calls in flight');
  script = STAND_INS.fromGuidelines;
  release();
  await shows(page, 'The search was cancelled');
  await press(page, 'Resume');
  await shows(page, 'have been made already');
  await press(page, 'Resume');

  await shows(page, 'Tone v2 is better than Tone v1');
  const figure = (name: string) => page.getByRole('figure', { name }).innerText();
  expect(await figure('Before')).toMatch(/60%\s+44\.6–73\.7%, on 40 validation items/);
  expect(await figure('After')).toContain('100%');
  // Four items of 80 have one agreeing pair in three.
  expect(await figure('People with each other')).toContain('96.7%');
  await shows(page, GUIDELINE);
  await page.getByText('16 fixed', { exact: true }).click();
  await page.getByText('What was tried, and the test').click();
  await checkScreen(page, 'improve-result');

  await press(page, 'Use');
  await page.getByRole('link', { name: 'Take it to work' }).click();
  await shows(page, 'on 40 items that it did not learn from');
  await page.getByText('Python', { exact: true }).click();
  expect(await page.getByRole('textbox', { name: 'Python' }).inputValue()).toContain(
    '/projects/shop/judges/Tone/score',
  );
  await checkScreen(page, 'judge-use');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Use this judge' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    name: 'Tone v2',
    settings: { tuned: [{ guidelines: [GUIDELINE] }] },
  });
});

test('a memoriser is discarded, and nothing better is a result too', async () => {
  script = STAND_INS.memoriser;
  const page = await open('memo', supportRatings(supportItems(80)), { locale: 'pt-BR' });
  for (const step of ['Melhorar', 'Iniciar']) await press(page, step);
  await shows(page, 'Não ficou provado que Tone v2 é melhor que Tone v1');
  await checkScreen(page, 'improve-unproven');
  await press(page, 'Descartar');
  await shows(page, 'Nada muda até você decidir');

  script = () => 'pass';
  const other = await open('same', supportRatings(supportItems(80)));
  for (const step of ['Improve', 'Start']) await press(other, step);
  await shows(other, 'Nothing better was found');
  await checkScreen(other, 'improve-nothing');
});

test('with too few labels, it queues the rest', async () => {
  const page = await open('few', supportRatings(supportItems(21)));
  await shows(page, 'People need to score 9 more random items first');
  await checkScreen(page, 'improve-few');
  await press(page, 'Queue 9 items for review');
  await shows(page, '9 items are first in the reviewers’ queue');
});
