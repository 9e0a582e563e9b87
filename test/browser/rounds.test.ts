import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkScreen, launchBrowser, NARROW, openPage } from '../support/browser.ts';
import { opensItems } from '../support/item-links.ts';
import { type ModelServer, startModelServer } from '../support/model-server.ts';
import { AFTER, BEFORE, CLARITY, EXPERTS } from '../support/rounds.ts';
import { itemOnScreen, openScoring, scoreItem } from '../support/scoring.ts';
import { seedProject } from '../support/seed.ts';
import { type Banca, startBanca } from '../support/server.ts';

const SERVICES = ['passport', 'driving licence', 'pension', 'parking permit', 'birth certificate'];
const items = Array.from({ length: 60 }, (_, index) => ({
  id: `t${index + 1}`,
  category: SERVICES[index % 5],
  input: `How do I apply for a ${SERVICES[index % 5]}?`,
  response: `Applicants for a ${SERVICES[index % 5]} shall lodge form ${index + 1}-B at the competent office, pursuant to the rules in force, with proof of address and a photo ID.`,
}));
const PROPOSED = [
  {
    value: '3',
    description: 'The text is partly clear: it takes a second reading, or has a term that a citizen must look up.',
  },
  { value: '4', description: 'Something that the lead does not want.' },
];

let banca: Banca;
let browser: Browser;
let model: ModelServer;
let lead: Page;
let experts: Page[];
let phone: Page;

beforeAll(async () => {
  model = await startModelServer(() => JSON.stringify({ levels: PROPOSED }));
  [banca, browser] = await Promise.all([startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } }), launchBrowser()]);
  seedProject(banca.db, 'texts', { rubric: CLARITY, items });
  banca.addUser('Lead', 'lead', 'texts');
  for (const name of EXPERTS) banca.addUser(name, 'reviewer', 'texts');
  const onPhone = { viewport: NARROW, locale: 'pt-BR', hasTouch: true, isMobile: true };
  lead = await openPage(browser, banca, 'Lead');
  experts = await Promise.all(EXPERTS.map((name, index) => openPage(browser, banca, name, index === 2 ? onPhone : {})));
  phone = experts[2];
});

afterAll(async () => {
  await browser?.close();
  await Promise.all([banca?.close(), model?.close()]);
});

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const disputeOn = (page: Page) => page.locator('[data-dispute]').getAttribute('data-dispute');
const isOn = (page: Page, item: string) => page.locator(`[data-dispute="${item}"]`).waitFor();

async function tapScore(score: string) {
  const item = await itemOnScreen(phone);
  await phone
    .locator('[data-item] label')
    .nth(Number(score) - 1)
    .tap();
  await phone.locator('html:not([data-just-pressed])').waitFor({ state: 'attached' });
  await phone.getByRole('button', { name: /^Enviar/ }).tap();
  await phone.locator(`[data-item="${item}"]`).waitFor({ state: 'detached' });
}

const scoreRound = (scores: string[]) =>
  Promise.all(
    experts.map(async (page, index) => {
      for (const three of scores) await (page === phone ? tapScore(three[index]) : scoreItem(page, three[index]));
    }),
  );

async function closeRound() {
  await button(lead, 'Close the round').click();
  await button(lead, 'Close the round').last().click();
  await lead.getByRole('heading', { name: /^Meeting on round/ }).waitFor();
}

test('a lead starts a round in one click, and three experts score it, one on a phone in Portuguese', async () => {
  await phone.goto('/p/texts/agreement/rounds');
  await shows(phone, 'Você ainda não está em nenhuma rodada');
  await lead.goto('/p/texts/agreement');
  await link(lead, 'Start a round').click();
  await button(lead, 'Start round 1').waitFor();
  await checkScreen(lead, 'rounds-first');
  await button(lead, 'Start round 1').click();
  await shows(lead, 'Round 1 is being scored');
  await opensItems(lead, '20 items', 20);

  await Promise.all(experts.map((page) => openScoring(page, 'texts')));
  await shows(phone, 'Rodada 1 · 0 de 20');
  await checkScreen(phone, 'rounds-scoring');
  await scoreRound(BEFORE.slice(0, 1));
  await button(experts[0], /^Comment/).click();
  await experts[0].getByRole('textbox', { name: 'Comment' }).fill('“Pursuant to” stops most readers.');
  await experts[0].getByRole('textbox', { name: 'Comment' }).blur();
  await scoreRound(BEFORE.slice(1, 12));
  await shows(lead, '12 of 20');
  await checkScreen(lead, 'rounds-open');
  await scoreRound(BEFORE.slice(12));
  await shows(phone, 'Você terminou a rodada 1');
  await checkScreen(phone, 'rounds-waiting');
  await expect.poll(() => lead.getByText('Finished', { exact: true }).count(), { timeout: 15_000 }).toBe(3);
}, 240_000);

test('in the meeting, screens follow the lead’s through a lost connection, and the talk becomes one version', async () => {
  await closeRound();
  await shows(lead, 'Scores differ on 20 of 20 items.');
  await link(phone, 'Abrir a reunião').click();
  await link(experts[0], 'Open the meeting').click();
  await experts[0].getByText('You scored lower on 12 of 20 items').click();
  await checkScreen(experts[0], 'meeting-overview');

  await button(lead, 'Lead the meeting live').click();
  await shows(phone, 'Lead está conduzindo');
  await link(lead, 'Begin with the worst').click();
  const worst = await disputeOn(lead);
  await Promise.all([isOn(phone, worst), isOn(experts[0], worst)]);
  await shows(phone, 'The text is partly clear.');

  await button(experts[0], '3 · Partly clear').click();
  await experts[0].getByRole('textbox', { name: 'Your comment' }).fill('I had to read it twice.');
  await phone.context().setOffline(true);
  await shows(phone, 'Sem conexão');
  await button(phone, '3 · Partly clear').tap();
  await phone.getByRole('textbox', { name: 'Seu comentário' }).fill('O jargão <b>atrapalha</b>.');
  await button(phone, 'Comentar').tap();
  await shows(phone, 'Aguardando envio');
  await checkScreen(phone, 'meeting-offline');

  // One is typing and the other has no connection. Both catch up.
  await link(lead, 'Next').click();
  await lead.locator(`[data-dispute]:not([data-dispute="${worst}"])`).waitFor();
  const second = await disputeOn(lead);
  await shows(experts[0], 'Lead has moved on');
  await button(experts[0], 'Add comment').click();
  await phone.context().setOffline(false);
  await Promise.all([isOn(phone, second), isOn(experts[0], second)]);

  await link(experts[0], 'All disputes').click();
  await shows(experts[0], 'Lead is leading, on another page.');
  await link(lead, 'Previous').click();
  await isOn(phone, worst);
  await button(experts[0], 'Follow again').click();
  await isOn(experts[0], worst);
  await shows(lead, 'O jargão <b>atrapalha</b>.');
  await shows(lead, 'I had to read it twice.');
  await shows(lead, '2 votes (Expert A and Expert C)');

  await button(lead, 'Settle the gold').click();
  await lead.getByRole('radio', { name: /^3 · Partly clear/ }).check();
  await lead.getByRole('textbox', { name: /^Reason/ }).fill('Legal terms force a second reading.');
  await lead.getByRole('textbox', { name: /^Reason/ }).press('Enter');
  await lead.getByRole('checkbox', { name: 'Make it a worked example' }).click();
  await shows(phone, 'Escolhido como exemplo comentado.');
  await button(lead, 'Reword the levels').click();
  await lead.getByRole('textbox', { name: '4 · Clear' }).fill('The text is clear on one reading, with no legal terms.');
  await lead.getByRole('textbox', { name: 'Why' }).fill('We weighed jargon differently.');
  await checkScreen(lead, 'meeting-reword');
  await button(lead, 'Save to the draft').click();

  await button(lead, 'Ask a model').click();
  await lead.getByRole('combobox', { name: 'Model' }).fill('made-up');
  await button(lead, 'Ask the model').click();
  const proposal = (level: string) => lead.getByRole('dialog').getByRole('group', { name: level });
  await proposal('4 · Clear').waitFor();
  await checkScreen(lead, 'meeting-proposal');
  await proposal('4 · Clear').getByRole('button', { name: 'Refuse' }).click();
  await proposal('3 · Partly clear').getByRole('button', { name: 'Accept' }).click();
  await shows(phone, 'must look up');
  await shows(phone, 'Gabarito: 3 · Partly clear');
  await checkScreen(lead, 'meeting-dispute');
  await checkScreen(phone, 'meeting-dispute-pt');

  await link(lead, 'All disputes').click();
  await button(lead, 'Finish the meeting').click();
  await checkScreen(lead, 'meeting-finish');
  await button(lead, 'Publish version 2').click();
  await shows(phone, 'Ela publicou a versão 2 da rubrica.');
  await shows(lead, 'We weighed jargon differently.');
  await checkScreen(lead, 'meeting-summary');
  const { version, rubric } = await banca.admin.get('/projects/texts');
  const [, , three, four] = rubric.dimensions[0].levels;
  expect([version, three.description, four.description]).toEqual([
    2,
    PROPOSED[0].description,
    'The text is clear on one reading, with no legal terms.',
  ]);
  expect(three.examples).toMatchObject([{ item: worst, why: 'Legal terms force a second reading.' }]);
}, 240_000);

test('after a second round, Agreement and Home lead with the change, and offer to score the early gold again', async () => {
  await link(lead, 'Next round').click();
  await shows(lead, 'The same as in round 1 (19)');
  await checkScreen(lead, 'rounds-next');
  await button(lead, 'Start round 2').click();
  await shows(lead, 'Round 2 is being scored');
  await Promise.all(experts.map((page) => openScoring(page, 'texts')));
  await scoreRound(AFTER);
  await expect.poll(() => lead.getByText('Finished', { exact: true }).count(), { timeout: 15_000 }).toBe(3);
  await closeRound();

  await link(lead, 'See agreement by round').click();
  await lead
    .getByRole('heading', { name: 'In round 2, the reviewers agree well enough to go on to labelling.' })
    .waitFor();
  expect(await lead.locator('[data-alpha]').innerText()).toBe('0.21 → 0.97');
  expect(await lead.getByRole('row', { name: /^2 against 3/ }).innerText()).toMatch(/40%\s+3\.3%\s+fewer splits/);
  await checkScreen(lead, 'agreement-rounds');
  await opensItems(lead, '20 items', 20);
  await opensItems(lead, 'See the items.', 19);
  await link(lead, 'Score it again').click();
  expect(await lead.getByRole('radio', { name: /^Gold from before the team agreed \(19\)/ }).isChecked()).toBe(true);
  await button(lead, 'Cancel').click();
  await checkScreen(lead, 'rounds-list');

  await lead.goto('/p/texts/home');
  await shows(lead, 'From round 1 to round 2, alpha went 0.21 → 0.97.');
  await checkScreen(lead, 'home-rounds');
}, 240_000);

test('a round of items picked in the table closes with someone missing, and with names hidden', async () => {
  await lead.goto('/p/texts/items?show=unreviewed');
  for (const place of [1, 2]) await lead.getByRole('checkbox').nth(place).check();
  await button(lead, 'Start a round').click();
  await shows(lead, 'They are no random sample');
  await button(lead, 'Start round 3').click();
  await shows(lead, 'Round 3 is being scored');
  for (const [index, page] of experts.slice(0, 2).entries()) {
    await openScoring(page, 'texts');
    for (const score of [2, 3]) await scoreItem(page, score + index);
    await shows(page, 'You have finished round 3');
  }
  await lead.reload();
  await button(lead, 'Close the round').click();
  await shows(lead, 'Not finished: Expert C.');
  await lead.getByRole('checkbox', { name: 'Hide names in the meeting' }).check();
  await button(lead, 'Close the round').last().click();
  await link(experts[0], 'Open the meeting').click();
  await link(experts[0], 'Begin with the worst').click();
  await shows(experts[0], 'A colleague');
  expect(await experts[0].getByText('Expert B').count()).toBe(0);
}, 120_000);
