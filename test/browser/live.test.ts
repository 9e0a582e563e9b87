import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dayAt } from '../../server/domain/days.ts';
import { judgeSettings } from '../../server/judges/api/judge-settings.ts';
import { addVersion } from '../../server/judges/versions.ts';
import { checkScreen, launchBrowser, openPage } from '../support/browser.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { seedBatch, seedProject } from '../support/seed.ts';
import { apiClient, type Banca, startBanca } from '../support/server.ts';
import { dayOfTraffic, daysUpTo, PASS_FAIL, sendJudged, truthOf } from '../support/traffic.ts';

let banca: Banca;
let browser: Browser;
let model: ModelServer;

beforeAll(async () => {
  model = await startModelServer(truthOf);
  [banca, browser] = await Promise.all([startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } }), launchBrowser()]);
});
afterAll(async () => {
  await browser?.close();
  await Promise.all([banca?.close(), model?.close()]);
});

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('from a token to a first chart, by the standing rule', async () => {
  const inProject = seedProject(banca.db, 'shop', { rubric: PASS_FAIL });
  addVersion(inProject, {
    judge: 'Tone',
    config: { kind: 'model', connection: 'local', settings: judgeSettings({ model: 'stand-in' }) },
    current: true,
  });
  const page = await openPage(browser, banca, 'Admin');
  await page.goto('/p/shop/results/live');
  await shows(page, 'Send it traffic');
  await checkScreen(page, 'live-empty');
  await press(page, 'Set the rule');
  await page.getByRole('combobox', { name: 'Judge' }).selectOption('Tone');
  await page.getByLabel('Reviews a day').fill('50');
  await page.getByText('On the way in').click();
  await checkScreen(page, 'live-rule');
  await press(page, 'Save');
  await shows(page, 'Tone scores 100% of new items');

  await page.getByRole('link', { name: 'make one' }).click();
  await page.getByLabel('Application').fill('Shop');
  await press(page, 'Make a service token');
  const token = await page.locator('input[readonly]').inputValue();
  await checkScreen(page, 'service-tokens');
  await apiClient(banca.url, token).post('/projects/shop/items', { items: dayOfTraffic(dayAt(Date.now()), 40, 10) });
  await expect.poll(async () => (await banca.admin.get('/projects/shop/traffic')).toJudge, { timeout: 30_000 }).toBe(0);
  await page.goto('/p/shop/results/live');
  await shows(page, /^90% of responses passed on Quality on .*, so far$/);

  await page.goto('/p/shop/settings/webhooks');
  await page.getByLabel('Address', { exact: true }).fill(`${model.url}/hook`);
  await page.getByLabel('Allow an address').check();
  await press(page, 'Add');
  await press(page, 'Send a test');
  await shows(page, 'HTTP 404');
  await checkScreen(page, 'webhooks');
});

test('a fall shows on Home and on the chart, whose points open their items', async () => {
  const inProject = seedProject(banca.db, 'fall', { rubric: PASS_FAIL });
  const days = daysUpTo(dayAt(Date.now()), 14);
  for (const [at, day] of days.entries()) {
    const items = dayOfTraffic(day, 200, at >= 11 ? 37 : 8 + (at % 4)).map((item, index) => ({
      ...item,
      resolved: index % 10 < (at >= 11 ? 5 : 8),
    }));
    await sendJudged(banca.admin, 'fall', items, truthOf, at < 3 ? 'first judge' : 'second judge');
    if (at % 3 === 1)
      seedBatch(inProject, {
        ratings: items.slice(0, 40).map((item) => ({ id: item.id, rater: 'first', score: truthOf(item) })),
      });
  }
  const page = await openPage(browser, banca, 'Admin');
  await page.goto('/p/fall/home');
  await shows(page, '63% (126/200) of responses passed on Quality');
  await checkScreen(page, 'home-alert');
  await page.getByRole('link', { name: 'See the days' }).click();
  await page.getByLabel('Draw beside it').selectOption('resolved');
  await shows(page, 'resolved, mean by day');
  await shows(page, /from .*, scored by second judge/);
  await checkScreen(page, 'live');
  await page.getByRole('button', { name: /63%/ }).first().click();
  await shows(page, `Reply 0 of ${days[11]}`);
  await shows(page, /^200 (of [\d,]+ )?items/);
});
