import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectNamed } from '../../server/projects/projects.ts';
import { checkScreen, launchBrowser, openPage } from '../support/browser.ts';
import { type SeedRating, seedBatch, seedProject, someItems } from '../support/seed.ts';
import { type Banca, startBanca } from '../support/server.ts';

let banca: Banca;
let browser: Browser;

const levels = (...values: (string | number)[]) => values.map((value) => ({ value }));
const RUBRIC = {
  name: 'support',
  title: 'Support replies',
  task: 'Answer a customer’s question.',
  dimensions: [
    { id: 'accuracy', name: 'Accuracy', pass: 4, levels: levels(1, 2, 3, 4, 5) },
    { id: 'tone', name: 'Tone', levels: levels('cold', 'neutral', 'warm') },
    { id: 'topic', name: 'Topic', scale: 'nominal', levels: levels('billing', 'delivery') },
  ],
};

/** 300 items. People scored the first 60; the judge, lenient on every seventh, scored accuracy and tone on all. */
function seedSupport() {
  const items = someItems(300).map((item, at) => ({ ...item, fields: { area: ['Bank', 'Shop', 'Travel'][at % 3] } }));
  const ratings = items.flatMap(({ id }, at): SeedRating[] => {
    const accuracy = [2, 4, 5, 3, 5, 4, 1, 5, 4, 4, 4, 5][at % 12];
    const tone = ['cold', 'neutral', 'warm', 'warm'][at % 4];
    const byPeople = ['A', 'B'].flatMap((rater) => [
      { id, rater, score: accuracy },
      { id, rater, dimension: 'tone', score: tone },
      { id, rater, dimension: 'topic', score: at % 5 ? 'billing' : 'delivery' },
    ]);
    return [
      ...(at < 60 ? byPeople : []),
      { id, rater: 'Small model', kind: 'judge', score: at % 7 ? accuracy : 5 },
      { id, rater: 'Small model', kind: 'judge', dimension: 'tone', score: tone },
    ];
  });
  seedProject(banca.db, 'Support', { rubric: RUBRIC, items, ratings });
}

beforeAll(async () => {
  [banca, browser] = await Promise.all([startBanca(), launchBrowser()]);
  seedSupport();
});
afterAll(() => Promise.all([browser.close(), banca.close()]));

const inMain = (page: Page, name: string | RegExp) => page.locator('main').getByRole('link', { name });
const nextAction = (page: Page) => page.locator('section', { hasText: 'Next step' }).getByRole('link').allInnerTexts();

test('a goal gives the first steps, which make way for three facts and one action', async () => {
  const page = await openPage(browser, banca, 'Admin');
  await page.goto('/new');
  await page.getByLabel('Project name').fill('Notices');
  await page.getByRole('radio', { name: 'Align our experts' }).click();
  await page.getByText('Each item will go to 3 reviewers').waitFor();
  await checkScreen(page, 'new-project-goal');
  await page.getByRole('button', { name: 'Create project' }).click();
  await page.getByRole('heading', { name: 'See where they differ' }).waitFor();
  await checkScreen(page, 'home-empty');

  const inProject = { db: banca.db, project: projectNamed(banca.db, 'notices') };
  const items = someItems(40);
  seedBatch(inProject, { items });
  await page.reload();
  await page.getByText('No response has a score yet.').waitFor();
  expect(await page.getByText('Bring your items').count()).toBe(0);
  expect(await nextAction(page)).toEqual(['Invite reviewers']);
  await checkScreen(page, 'home-unscored');

  banca.addUser('Reviewer', 'reviewer', 'notices');
  await page.reload();
  expect(await nextAction(page)).toEqual(['Start a round']);

  const ratings = items.flatMap(({ id }, at) => [
    { id, rater: 'A', score: 1 + (at % 4) },
    { id, rater: 'B', score: 1 + (at % 3) },
  ]);
  seedBatch(inProject, { ratings });
  await page.reload();
  expect(await nextAction(page)).toEqual(['See where reviewers differ']);
  const agreement = page.locator('li', { hasText: 'Do the experts agree?' }).getByRole('link').first();
  const said = await agreement.innerText();
  await agreement.click();
  await page.getByRole('heading', { name: said }).waitFor();
});

test('Home, the card and Results say the same, and Results says what it rests on', async () => {
  const page = await openPage(browser, banca, 'Admin');
  await page.goto('/');
  await page.getByRole('button', { name: 'Try the demo' }).click();
  await page.getByText('Next step').waitFor();
  await checkScreen(page, 'home-demo');
  await page.goto('/');
  await checkScreen(page, 'projects');
  const card = await inMain(page, /^Support/).innerText();
  await inMain(page, /^Support/).click();
  await page.getByText('Next step').waitFor();
  const facts = await page.locator('main li h2 + a').allInnerTexts();
  expect(facts).toHaveLength(3);
  for (const fact of facts) expect(card).toContain(fact);
  await checkScreen(page, 'home');

  await inMain(page, facts[2]).click();
  await page.getByRole('heading', { name: 'Small model is good for triage' }).waitFor();
  await page.goBack();
  await inMain(page, '300 items').first().click();
  await page.waitForURL(/items\?show=judged&dimension=accuracy/);
  await page.goBack();
  await inMain(page, facts[0]).click();
  await page.getByRole('heading', { name: facts[0] }).waitFor();
  const section = (name: string) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
  expect(await section('Accuracy').innerText()).toContain(
    'to 300 items, corrected by people’s scores of 60 items. People’s sample has none of the last 240 items',
  );
  expect(await section('Tone').innerText()).toContain('no pass mark');
  expect(await section('Tone').locator('dt').allInnerTexts()).toEqual(['Mean']);
  expect(await section('Topic').innerText()).toContain('From people’s scores of 60 items');
  await checkScreen(page, 'results');

  await page.getByLabel('Group by').selectOption('area');
  await section('Accuracy').getByRole('rowheader', { name: 'Travel' }).waitFor();
  await section('Accuracy').getByText('People and the judge, side by side').click();
  expect(
    await section('Accuracy')
      .getByRole('row', { name: /^People alone/ })
      .innerText(),
  ).toContain('75%');
  await checkScreen(page, 'results-by-field');
  const failing = section('Accuracy').getByRole('row', { name: /^Bank/ }).getByRole('link');
  expect(await failing.innerText()).toBe('66 items fail');
  await failing.click();
  await page.getByText('66 of 300 items').waitFor();
});

test('in Portuguese', async () => {
  const page = await openPage(browser, banca, 'Admin', { locale: 'pt-BR' });
  for (const [name, address, words] of [
    ['new-project', '/new', 'Testar um juiz'],
    ['projects', '/', 'das respostas são aprovadas em Accuracy'],
    ['home', '/p/support/home', 'Próximo passo'],
    ['results', '/p/support/results?by=area', 'Taxa de aprovação'],
  ]) {
    await page.goto(address);
    await page.getByText(words).first().waitFor();
    await checkScreen(page, `${name}-pt`);
  }
});

test('the list does not wait for its cards, and a reviewer’s card asks for no figure', async () => {
  const lead = await openPage(browser, banca, 'Admin');
  await lead.route('**/card', () => {});
  await lead.goto('/');
  await inMain(lead, /^Support/).click();
  await lead.getByText('Next step').waitFor();

  banca.addUser('Expert', 'reviewer', 'support');
  const reviewer = await openPage(browser, banca, 'Expert');
  const asked: string[] = [];
  reviewer.on('request', (request) => asked.push(request.url()));
  await reviewer.goto('/');
  expect(await inMain(reviewer, /^Support/).innerText()).toMatch(/^Support\s+Support replies\s+Reviewer$/);
  expect(asked.filter((url) => url.endsWith('/card'))).toEqual([]);
});
