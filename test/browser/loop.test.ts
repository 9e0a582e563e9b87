import { expect, onTestFinished, test } from 'vitest';
import { loadRubric } from '../../server/projects/files/rubric.ts';
import { checkScreen, launchBrowser, openPage } from '../support/browser.ts';
import { opensItems } from '../support/item-links.ts';
import { startModelServer } from '../support/model-server.ts';
import { answerJudge, itemOnScreen, openScoring, scoreItem } from '../support/scoring.ts';
import { seedProject } from '../support/seed.ts';
import { startBanca } from '../support/server.ts';

const numberIn = (text: string) => Number(/\d+/.exec(text)[0]);
const deserved = (text: string) => 1 + (numberIn(text) % 4);

test('judge, flag, correct, improve, judge again, compare', async () => {
  const items = Array.from({ length: 48 }, (_, at) => ({
    id: `n${at}`,
    response: `Notice ${at}: applications are to be lodged forthwith, pursuant to the provisions in force.`,
    split: at < 24 ? ('dev' as const) : ('validation' as const),
  }));
  // The model is one level lenient until its prompt holds a reviewer's reason, or the level description that it drafts.
  const model = await startModelServer(({ prompt, response }) => {
    if (prompt.startsWith('You edit a scoring rubric'))
      return '{"levels": [{"value": "3", "description": "Officialese caps it here."}]}';
    return String(deserved(response) + (/Too much jargon|Officialese caps/.test(prompt) ? 0 : 1));
  });
  const [banca, browser] = await Promise.all([
    startBanca({ env: { BANCA_MODELS_LOCAL_URL: model.url } }),
    launchBrowser(),
  ]);
  onTestFinished(async () => void (await Promise.all([browser.close(), banca.close(), model.close()])));
  // People have already scored a random sample: half of dev, and most of validation.
  const ratings = items.slice(12, 44).map(({ id }) => ({ id, rater: 'Earlier sample', score: deserved(id) }));
  seedProject(banca.db, 'notices', { rubric: (await loadRubric('clarity')).rubric, items, ratings });
  banca.addUser('Reviewer A', 'reviewer', 'notices');

  const lead = await openPage(browser, banca, 'Admin');
  const press = (name: string | RegExp, within: any = lead) =>
    within
      .getByRole('button', { name, exact: true })
      .or(within.getByRole('link', { name, exact: true }))
      .click();
  const card = (name: string) =>
    lead.locator('section').filter({ has: lead.getByRole('heading', { name, exact: true }) });

  await lead.goto('/p/notices/judges/spot-checks');
  await lead.getByText('No judge yet').waitFor();
  await checkScreen(lead, 'judges-empty');
  await press('New judge');
  await lead.getByLabel('Model', { exact: true }).first().fill('small-model');
  await lead.getByLabel('Name').fill('Clarity');
  await press('Save judge');
  await press('Score items');
  await press('Start');
  await lead.getByRole('link', { name: '32 items with gold' }).waitFor();

  await press('Spot checks');
  await lead.getByRole('heading', { name: '16 flagged responses' }).waitFor();
  await lead.getByText('Ranked by its errors on 12 dev scores.').waitFor();
  expect(await lead.getByText('applications are to be lodged').count()).toBe(5);
  expect(await lead.getByLabel('Reviews to ask for').count()).toBe(0);
  await checkScreen(lead, 'spot-checks');
  await opensItems(lead, 'Open all 16 in the table of items', 16);
  await press('Show the judge’s scores and reasons');
  await lead.getByText('This score was wrong on 3 of 3 dev items').first().waitFor();
  await checkScreen(lead, 'spot-checks-reasons');
  await press('Send to reviewers');
  await lead.getByLabel('Reviews to ask for').fill('10');
  await checkScreen(lead, 'spot-checks-send');
  await press('Send');
  await lead.getByText('Asked for 10 reviews: 7 flagged').waitFor();
  await press('Show why each is there');
  await lead.getByText('This score was wrong on 3 of 3 dev items').first().waitFor();
  await checkScreen(lead, 'spot-checks-queue');
  await opensItems(lead, 'Open all 10 in the table of items', 10);

  const reviewer = await openPage(browser, banca, 'Reviewer A');
  await openScoring(reviewer, 'notices');
  for (let count = 0; count < 10; count++) {
    await scoreItem(reviewer, deserved(await itemOnScreen(reviewer)));
    await answerJudge(reviewer, { reason: 'Too much jargon for that.' });
  }
  await expect
    .poll(async () => (await banca.admin.get('/projects/notices/triage/corrections')).corrections.length, {
      timeout: 30_000,
    })
    .toBe(10);

  await lead.reload();
  expect(await lead.getByRole('figure', { name: 'Judge wrong, among flagged items' }).innerText()).toMatch(
    /100%\s+7 of 7/,
  );
  await lead.getByRole('button', { name: 'Make it a regression case' }).first().click();
  await lead.getByLabel('Expected answer').fill('Apply now.');
  await checkScreen(lead, 'spot-checks-case');
  await press('Add the case');
  await lead.getByText('In the regression set').waitFor();
  await checkScreen(lead, 'spot-checks-results');
  await opensItems(lead, '7 items', 7);
  // The draw may include flagged or reviewed items, so the audit's size varies.
  const audited = await lead.getByRole('figure', { name: 'in the random audit' }).getByRole('link').innerText();
  await opensItems(lead, audited, numberIn(audited));

  await press('Improve');
  const more = () => lead.getByText('More: one method at a time').click();
  await more();
  await lead.getByText('Commonest mistake').waitFor();
  // Each side had 12 and 20 reviewed items, and the ten spot checks added to them.
  const sides = await lead.getByRole('link', { name: /(dev|validation) items$/ }).allInnerTexts();
  expect(numberIn(sides[0]) + numberIn(sides[1])).toBeGreaterThan(32);
  for (const side of sides) {
    await opensItems(lead, side, numberIn(side));
    await more();
  }
  await press('Add examples');
  const callsBefore = model.calls.length;
  await press('Score items', card('Clarity v2'));
  await press('Start');
  await press('Check on validation', card('Clarity v2'));
  await card('Clarity v2').getByText('Recommended', { exact: true }).waitFor();
  expect(await card('Clarity v2').innerText()).toMatch(/0% → 100%/);
  await press('Use this version');
  await card('Clarity v2').getByText('In use').waitFor();
  await lead.getByRole('heading', { name: 'Improve Clarity v2' }).waitFor();
  await press('Roll back to Clarity v1');
  await card('Clarity v2').getByRole('button', { name: 'Use this version' }).waitFor();

  await more();
  await press('Fit a map');
  await press('Check on validation', card('Clarity v3'));
  await lead.getByText('consulted 2 times').waitFor();
  expect(await card('Clarity v3').innerText()).toMatch(/0% → 100%/);
  await checkScreen(lead, 'improve');

  await press('Draft descriptions');
  await lead.getByRole('dialog').getByText('Officialese').first().waitFor();
  await checkScreen(lead, 'improve-draft');
  await press('Publish');
  await press('Score items', card('Clarity v4'));
  await press('Start');
  await press('Check on validation', card('Clarity v4'));
  await card('Clarity v4').getByText('Recommended', { exact: true }).waitFor();

  // Apart from the item being judged, no prompt ever held a validation item.
  const taught = model.calls
    .slice(callsBefore)
    .flatMap(({ prompt, response }) => (response ? prompt.replace(response, '') : prompt).match(/Notice \d+/g) ?? []);
  expect(taught.length).toBeGreaterThan(0);
  expect(taught.filter((text) => numberIn(text) >= 24)).toEqual([]);

  await press('See its verdict', card('Clarity v2'));
  const { overall } = await banca.admin.get('/projects/notices/comparison');
  const [first, second] = overall;
  expect([first.correct, second.correct]).toEqual([0, second.items]);
  expect(second.items).toBeLessThanOrEqual(24);
  await lead.getByText('This page is about Clarity v2, but the version in use is Clarity v1.').waitFor();
  await press('Why this verdict?');
  await lead.getByText(`${second.items}/${second.items}`).first().waitFor();
}, 400_000);
