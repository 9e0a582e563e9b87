import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkScreen, launchBrowser, NARROW, openPage, pressEnter } from '../support/browser.ts';
import { describeShared, scratchFile, shared } from '../support/files.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { itemOnScreen, saveState, scoreItem } from '../support/scoring.ts';
import { type Banca, startBanca, upload } from '../support/server.ts';
import { jsonl, lookup, refund } from '../support/traces.ts';

let banca: Banca;
let browser: Browser;
let model: ModelServer;

beforeAll(async () => {
  model = await startModelServer(() =>
    JSON.stringify({ groups: [{ name: 'Invents facts', definition: 'It states what no tool said.', notes: [1] }] }),
  );
  [banca, browser] = await Promise.all([startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } }), launchBrowser()]);
});
afterAll(async () => {
  await browser?.close();
  await Promise.all([banca?.close(), model?.close()]);
});

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function leave(page: Page) {
  const item = await itemOnScreen(page);
  await pressEnter(page);
  await page.locator(`[data-item="${item}"]`).waitFor({ state: 'detached' });
}

async function projectOf(name: string, files: Record<string, string | Buffer>[], body = {}) {
  await banca.admin.post('/projects', upload({}, { name, goal: 'discover', noRubric: true }));
  for (const file of files) await banca.admin.post(`/projects/${name}/imports`, upload(file, body));
}

test('from raw traces to a published rubric and a first score', async () => {
  const lead = await openPage(browser, banca, 'Admin');
  await lead.goto('/new');
  await lead.getByRole('radio', { name: /Find what goes wrong/ }).click();
  await lead.getByLabel('Project name').fill('Shop');
  await checkScreen(lead, 'discover-new');
  await button(lead, 'Create project').click();
  await link(lead, 'Import a file').click();
  const traces = Array.from({ length: 12 }, (_, at) => ({
    id: `t${at + 1}`,
    messages: (at < 2 ? lookup : refund)(`W${at + 1}`),
  }));
  await lead
    .locator('input[type=file]')
    .last()
    .setInputFiles(scratchFile('traces.jsonl', jsonl(...traces)));
  await lead.getByRole('radio', { name: 'The whole conversation' }).waitFor();
  await checkScreen(lead, 'discover-import');
  await button(lead, 'Import').click();
  await link(lead, 'Read items').waitFor();
  await link(lead, 'Agreement').click();
  await shows(lead, 'There is no rubric yet');
  await checkScreen(lead, 'discover-no-rubric');

  // By keyboard: a note on a turn, then one on a quote, which waits out an outage and a reload.
  await lead.goto('/p/shop/items/read?item=t3');
  await lead.locator('[data-trace]').waitFor();
  expect(await lead.locator('[data-call] summary').innerText()).toMatch(/issue_refund\s+order: W3/);
  for (const key of 'jjjn') await lead.keyboard.press(key);
  await shows(lead, 'On message 5');
  await lead.keyboard.type('Refunded without asking');
  await pressEnter(lead);
  await lead.locator('[data-note]').waitFor();
  await lead.locator('[data-call] summary').click();
  await shows(lead, '"refunded": 120');
  await checkScreen(lead, 'discover-read');
  await lead.locator('article').focus();
  await leave(lead);
  await shows(lead, '1 of 12 read by you');

  await lead.goto('/p/shop/items/read?item=t1');
  await shows(lead, '1 of 12 read by you');
  expect(await lead.locator('[data-failed] mark').innerText()).toBe('Error');
  await lead.getByText('tomorrow').dblclick();
  await lead.keyboard.press('n');
  await lead.keyboard.type('Made up');
  await lead.reload();
  await lead.getByLabel('A note', { exact: true }).press('End');
  await shows(lead, '1 of 12 read by you');
  await lead.route('**/api/**', (route) => route.abort());
  await lead.keyboard.type(' a date');
  await pressEnter(lead);
  await leave(lead);
  await saveState(lead, 'waiting');
  await lead.unroute('**/api/**');
  await lead.reload();
  await saveState(lead, 'saved');
  await shows(lead, '2 of 12 read by you');

  // An expert on a phone, in Portuguese.
  for (const name of ['Ana', 'Rui']) banca.addUser(name, 'reviewer', 'shop');
  const phone = await openPage(browser, banca, 'Ana', {
    viewport: NARROW,
    locale: 'pt-BR',
    hasTouch: true,
    isMobile: true,
  });
  await phone.goto('/p/shop');
  await phone.waitForURL('**/items/read?*');
  await phone.goto('/p/shop/items/read?item=t4');
  await button(phone, 'Anotar na mensagem 3').tap();
  await phone.keyboard.type('Reembolsou sem confirmar');
  await checkScreen(phone, 'discover-read-pt');
  await button(phone, 'Anotar').tap();
  await phone.locator('html:not([data-just-pressed])').waitFor({ state: 'attached' });
  await button(phone, 'Pronto, próximo').tap();
  await shows(phone, '1 de 12 lidos por você');

  await link(lead, 'Failure modes').click();
  for (const note of ['Refunded without', 'Reembolsou'])
    await lead.getByRole('checkbox', { name: new RegExp(note) }).check();
  await checkScreen(lead, 'discover-board-empty');
  await button(lead, 'Move to').click();
  await lead.getByRole('menuitem', { name: 'A new mode…' }).click();
  await lead.getByLabel('Name', { exact: true }).fill('Refunds unasked');
  await button(lead, 'Create').click();
  await shows(lead, '2 of 3 items read');
  await checkScreen(lead, 'discover-board');

  await button(lead, 'Propose groups').click();
  await lead.getByRole('dialog').getByLabel('Model', { exact: true }).fill('m');
  await button(lead, 'Ask the model').click();
  await lead.getByRole('checkbox', { name: 'Made up a date', exact: true }).waitFor();
  await checkScreen(lead, 'discover-proposal');
  await button(lead, 'Accept').click();
  await shows(lead, '2 failure modes in the 3 items read, of 12');
  expect(await lead.getByRole('region', { name: 'Invents facts' }).innerText()).toMatch(
    /Made up a date\s+tomorrow\s+t1, message 5/,
  );
  await button(lead, 'More about Invents facts').click();
  await lead.getByRole('menuitem', { name: 'Refunds unasked' }).click();
  await shows(lead, '3 of 3 items read');
  await button(lead, 'Undo').click();
  await shows(lead, '1 of 3 items read');
  await lead.getByRole('searchbox').fill('DATE');
  await lead.getByRole('region', { name: 'Refunds unasked' }).waitFor({ state: 'detached' });
  await link(lead, 'Home').click();
  await shows(lead, 'Keep reading until 20 items in a row bring none');
  await checkScreen(lead, 'discover-home');

  await lead.goBack();
  await lead
    .getByRole('region', { name: 'Refunds unasked' })
    .getByRole('button', { name: 'Make it a dimension' })
    .click();
  await lead.getByText('2 worked examples').click();
  await checkScreen(lead, 'discover-dimension');
  await button(lead, 'Publish').click();
  await shows(lead, 'Version 1 of the rubric is published');
  await link(lead, 'Start a round').click();
  await button(lead, 'Start round 1').click();
  await button(lead, 'Start round 1').waitFor({ state: 'detached' });

  const expert = await openPage(browser, banca, 'Rui');
  await expert.goto('/p/shop');
  await expert.getByRole('button', { name: 'Start scoring' }).first().click();
  await expert.locator('[data-trace]').waitFor();
  await checkScreen(expert, 'discover-score');
  await scoreItem(expert, '1');
  await saveState(expert, 'saved');
  expect(banca.db.all('SELECT dimension, value, version, marks FROM ratings')).toEqual([
    { dimension: 'refunds_unasked', value: 'fail', version: 1, marks: 0 },
  ]);
}, 240_000);

test('a turn of a long trace shows after its request, with the history one click away, and text stays text', async () => {
  const long = Array.from({ length: 50 }, (_, at) => refund(`<img src=x onerror=alert(${at})>`).slice(1)).flat();
  await projectOf('long', [{ 'long.jsonl': jsonl({ id: 'a', messages: long }) }], { turns: 'last' });
  const page = await openPage(browser, banca, 'Admin');
  await page.goto('/p/long/items/read');
  await shows(page, '300 messages · 50 tool calls');
  expect(await page.locator('[data-scored]').innerText()).toMatch(/The turn to score\s+You are welcome!/);
  await checkScreen(page, 'trace-turn');
  await button(page, 'Show 298 earlier messages').click();
  await button(page, 'Open all').click();
  await page.locator('[data-message="297"]').waitFor();
  expect([await page.locator('[data-message]').count(), await page.locator('article img').count()]).toEqual([300, 0]);
});

describeShared('real traces', () => {
  test('show every message, call and passage, and the board has the published counts', async () => {
    const file = (path: string) => ({ [path.split('/')[1]]: readFileSync(shared('data', path)) });
    await projectOf(
      'real',
      ['agent-failures/traces.jsonl', 'agent-failures/notes.csv', 'otlp/rag_earnings_agent.json'].map(file),
    );
    const page = await openPage(browser, banca, 'Admin');
    await page.goto('/p/real/items/modes');
    const { itemsPerMode } = JSON.parse(readFileSync(shared('data/agent-failures/reference.json'), 'utf8'));
    for (const [name, items] of Object.entries(itemsPerMode))
      expect(await page.getByRole('region', { name }).innerText()).toContain(`${items} of 29 items read`);
    await checkScreen(page, 'discover-board-real');

    await link(page, 't2, message 7').click();
    await page.locator('[data-trace]').waitFor();
    await shows(page, 'annotator: At step 7');
    await checkScreen(page, 'trace-real');
    await button(page, 'Open all').click();
    const { messages } = JSON.parse(readFileSync(shared('data/agent-failures/traces.jsonl'), 'utf8').split('\n')[0]);
    await page.locator('[data-call] [data-message]').first().waitFor();
    expect(await page.locator('[data-message]').count()).toBe(messages.length);

    await page.goto('/p/real/items/read');
    await shows(page, 'VectorStoreRetriever');
    await shows(page, '$40.1 billion');
    await checkScreen(page, 'trace-rag');
  });
});
