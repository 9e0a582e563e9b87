import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectNamed } from '../../server/projects/projects.ts';
import { checkScreen, launchBrowser, openPage } from '../support/browser.ts';
import { seedBatch, someItems } from '../support/seed.ts';
import { apiClient, type Banca, startBanca } from '../support/server.ts';

let banca: Banca;
let browser: Browser;

beforeAll(async () => {
  [banca, browser] = await Promise.all([startBanca(), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), banca.close()]));

test('from the printed link to a project, an invited reviewer, a second device and a removal', async () => {
  const owner = await openPage(browser, banca);
  await owner.goto('/');
  await owner.getByRole('heading', { name: 'Sign in with a link' }).waitFor();
  await checkScreen(owner, 'signed-out');

  await owner.goto(/http\S+sign-in#\S+/.exec(banca.printed.stdout)[0]);
  await owner.getByRole('button', { name: 'Sign in' }).click();
  await owner.getByText('Can your judge be trusted').waitFor();
  await checkScreen(owner, 'projects-empty');

  await owner.getByRole('link', { name: 'New project' }).click();
  await owner.getByLabel('Project name').fill('Serviços públicos');
  await owner.getByRole('radio', { name: 'My own rubric' }).click();
  const broken = 'name: r\ndimensions:\n  - id: a\n    scale: ordnal\n    levels: [{value: 1}, {value: 2}]\n';
  await owner
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer: Buffer.from(broken) });
  await owner.getByRole('button', { name: 'Create project' }).click();
  expect(await owner.getByRole('alert').innerText()).toMatch(/mine\.yaml.*line 4/);
  await checkScreen(owner, 'new-project');
  const doubtful = 'name: r\ndimensions:\n  - id: a\n    pass: 2\n    levels: [{value: 3}, {value: 2}, {value: 1}]\n';
  await owner
    .locator('input[type=file]')
    .setInputFiles({ name: 'reversed.yaml', mimeType: 'text/yaml', buffer: Buffer.from(doubtful) });
  await owner.getByRole('button', { name: 'Create project' }).click();
  await owner.getByRole('button', { name: 'Create it anyway' }).waitFor();
  expect(await owner.getByRole('alert').innerText()).toContain('reversed.yaml');
  expect((await banca.admin.get('/projects')).projects).toEqual([]);
  await checkScreen(owner, 'new-project-doubts');
  await owner.getByRole('radio', { name: /^Clarity/ }).click();
  await owner.getByRole('button', { name: 'Create project' }).click();
  await owner.getByRole('link', { name: 'Import a file' }).waitFor();
  await checkScreen(owner, 'home-first-steps');

  const inProject = { db: banca.db, project: projectNamed(banca.db, 'servicos-publicos') };
  seedBatch(inProject, {
    items: someItems(3),
    ratings: ['column_1', 'column_2'].map((rater) => ({ id: 'i1', rater, score: 3 })),
  });
  await owner.getByRole('link', { name: 'Invite reviewers' }).click();
  await owner.getByRole('button', { name: 'Invite someone' }).click();
  await owner.getByRole('textbox', { name: 'Name' }).fill('Avaliador A');
  await checkScreen(owner, 'invite');
  await owner.getByRole('button', { name: 'Make the link' }).click();
  const invite = await owner.getByLabel('Invite link').inputValue();
  await checkScreen(owner, 'invite-link');

  const reviewer = await openPage(browser, banca, undefined, { locale: 'pt-BR' });
  await reviewer.goto(invite);
  expect(await reviewer.getByLabel('Seu nome').inputValue()).toBe('Avaliador A');
  await checkScreen(reviewer, 'join');
  await reviewer.getByRole('button', { name: 'Entrar e começar' }).click();
  await reviewer.waitForURL('**/review');
  expect(await reviewer.getByRole('navigation').first().getByRole('link').allInnerTexts()).toEqual([
    'Avaliar',
    'Rubrica',
    'Rodadas',
  ]);

  await reviewer.getByRole('link', { name: 'Conta: Avaliador A' }).click();
  await reviewer.getByLabel('Para que serve').fill('script');
  await reviewer.getByRole('button', { name: 'Gerar token' }).click();
  const script = apiClient(banca.url, await reviewer.getByLabel('Novo token').inputValue());
  expect((await script.get('/projects/servicos-publicos')).role).toBe('reviewer');
  await reviewer.getByRole('button', { name: 'Gerar link de acesso' }).click();
  const link = await reviewer.getByRole('textbox', { name: 'Link de acesso' }).inputValue();
  await checkScreen(reviewer, 'account');

  const phone = await openPage(browser, banca);
  await phone.goto(link);
  await phone.getByRole('button', { name: 'Sign in' }).waitFor();
  await checkScreen(phone, 'sign-in');
  await phone.keyboard.press('Enter');
  await phone.getByRole('link', { name: /Serviços públicos/ }).waitFor();
  await checkScreen(phone, 'projects');

  await owner.reload();
  await Promise.all([
    owner.waitForResponse('**/raters/*'),
    owner.getByLabel('Account of column_1').selectOption({ label: 'Avaliador A' }),
  ]);
  await checkScreen(owner, 'people');
  await owner.getByRole('button', { name: 'Remove' }).click();
  await owner.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await owner.getByRole('dialog').waitFor({ state: 'detached' });
  await phone.getByRole('link', { name: /Serviços públicos/ }).click();
  await phone.getByRole('heading', { name: 'Sign in with a link' }).waitFor();
  expect((await script.send('GET', '/projects')).status).toBe(401);
});

test('a rubric that draws warnings makes a project at the second press', async () => {
  const page = await openPage(browser, banca, 'Admin');
  await page.goto('/');
  await page.getByRole('link', { name: 'New project' }).click();
  await page.getByLabel('Project name').fill('Reversed');
  await page.getByRole('radio', { name: 'My own rubric' }).click();
  const rubric = 'name: r\ndimensions:\n  - id: a\n    pass: 2\n    levels: [{value: 3}, {value: 2}, {value: 1}]\n';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'r.yaml', mimeType: 'text/yaml', buffer: Buffer.from(rubric) });
  await page.getByRole('button', { name: 'Create project' }).click();
  await page.getByRole('button', { name: 'Create it anyway' }).click();
  await page.waitForURL('**/p/reversed');
  expect((await banca.admin.get('/projects/reversed')).rubric.dimensions[0].pass).toBe(2);
});
