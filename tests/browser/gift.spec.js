// A gift, from the giver's phone to a family that fights over first place.

import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, fixture, LONG, test } from './support/app.js';
import { Fingers } from './support/fingers.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';

const NOTE = '<img src=x> Merry Christmas!\nBeat me & win.';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1';

const stored = (app) => app.page.evaluate(() => ({ ...localStorage }));
const follow = (app, link) => app.open(link.split('#')[1]);
const player = (app) => app.page.locator('#who button').first();

async function sharedBy(app, button) {
  await app.button(button).tap();
  return sharedMessage(app.page);
}

/** Tom has played one Marathon, and wraps a gift for Anna. */
async function giver(phone, options) {
  const tom = await phone(options);
  await tom.page.addInitScript(catchShares);
  await tom.becomePlayer('Tom');
  const { score } = await tom.playWhole('marathon', 12);
  await tom.open('give');
  await tom.page.getByLabel('Their name').fill('Anna');
  await tom.page.getByLabel('Note', { exact: true }).fill(NOTE);
  await tom.page.getByLabel('Blue').tap();
  return { tom, score, link: await tom.page.getByLabel('Link', { exact: true }).inputValue() };
}

test('a gift starts a contest among three phones', async ({ phone }) => {
  test.slow();
  const { tom, score, link } = await giver(phone);
  const [anna, mum] = [await phone(), await phone()];
  await anna.page.addInitScript(catchShares);
  await follow(anna, link);
  await expect(anna.page.locator('#page h1')).toHaveText('For Anna');
  expect(await stored(anna)).toEqual({});
  await anna.button('Unwrap').tap();
  await expect(anna.page.locator('.note')).toHaveText(`For Anna${NOTE}— Tom`);
  await expect(anna.page.locator('img')).toHaveCount(0);

  await anna.button('Learn the moves').tap();
  await anna.reaches('playing');
  const fingers = await Fingers.on(anna.page);
  for (const [dx, dy, time] of [
    [110, 0, 400],
    [0, 0, 16],
    [0, 130, 600],
    [0, 150, 80],
    [0, -120, 100],
  ])
    await fingers.swipe(dx, dy, time);
  await anna.button('Continue').tap();
  await anna.button('Beat this game').tap();
  await anna.reaches('playing', 'marathon');
  while ((await anna.state()).state !== 'over') await fingers.swipe(0, 100, 50);
  await expect(anna.page.locator('.news')).toContainText(`Tom wins this one, with ${score.toLocaleString('en')}.`);
  await expect(anna.page.locator('#sheet')).not.toContainText('first place');
  expect((await sharedBy(anna, 'Reply')).text).toContain('still stands, Tom');
  await anna.button('Back').tap();
  await anna.button('Play again').tap();
  await anna.reaches('playing');
  await expect(anna.page.locator('.stats div').last()).toContainText('Tom');
  await anna.coach(30);
  const won = await anna.finish();
  await expect(anna.page.locator('.news')).toContainText('You beat Tom');
  const reply = await sharedBy(anna, 'Reply');
  expect(reply.text).toContain(
    `Anna scored ${won.score.toLocaleString('en')} in Snowstack’s Marathon. That beats your`,
  );

  const passed = `Anna passed you in Marathon, by ${(won.score - score).toLocaleString('en')} points.`;
  await follow(tom, reply.url);
  await expect(tom.text(passed)).toBeVisible();
  await expect(tom.page.locator('#page')).not.toContainText(/Paste a link|Scan|roven/);
  await tom.button('Watch').tap();
  await tom.reaches('playing');
  expect(await tom.scores()).toHaveLength(1);
  await tom.button('Back').tap();
  await tom.add();
  await follow(tom, reply.url);
  await tom.add();
  await expect(tom.text(passed)).toBeInViewport();
  await expect(tom.page.locator('.standings li')).toHaveText([/^1Anna/, /^2Tom \(you\)/]);
  await tom.button('Play to take it back').tap();
  await tom.reaches('playing');
  await expect(tom.text(/^Same pieces as Anna\. To beat: [\d,]+\.$/)).toBeVisible();
  await tom.coach(60);
  await tom.finish();
  await tom.button('Home').tap();
  await expect(tom.page.locator('.standings li').first()).toContainText('Tom');
  await expect(tom.button('Play to take it back')).toHaveCount(0);

  await follow(mum, await tom.link());
  await mum.add();
  await mum.open('scores');
  await expect(mum.page.locator('.results li')).toHaveText([/^Tom2 tries/, /^2Anna2 tries/]);
  await expect(mum.page.getByRole('link', { name: 'Snake' })).toBeHidden();
  await anna.open('family');
  await anna.page.getByRole('link', { name: 'Your gift' }).tap();
  await expect(anna.page.locator('.note')).toContainText('Merry Christmas');
});

test('a gift opened twice, by its giver, or on a phone in use harms nothing', async ({ phone }) => {
  const { tom, link } = await giver(phone);
  const before = await stored(tom);
  await follow(tom, link);
  await tom.button('Unwrap').tap();
  await tom.button('Not for this phone').tap();
  await expect(player(tom)).toHaveText('Tom');
  expect(await stored(tom)).toEqual(before);

  const shared = await phone();
  await shared.becomePlayer('Mum');
  await shared.playWhole('classic');
  for (const answer of ['Add Anna as a new player', undefined]) {
    await follow(shared, link);
    await shared.button('Unwrap').tap();
    if (answer) await shared.button(answer).tap();
    await shared.button('Home').tap();
    await expect(player(shared)).toHaveText('Anna');
  }
  await player(shared).tap();
  await expect(shared.page.locator('dialog .person:not(.icon)')).toHaveCount(3);
  expect((await shared.scores()).map(({ player }) => player).sort()).toEqual(['Mum', 'Tom']);
});

test(
  'a giver is never taken for the recipient or the owner of the phone, and a second gift hides no note',
  LONG,
  async ({ phone }) => {
    const { tom, link } = await giver(phone);
    await tom.page.getByLabel('Their name').fill('Tom');
    await tom.page.getByLabel('Note', { exact: true }).fill('For my grandson');
    const grandson = await phone();
    await follow(grandson, await tom.page.getByLabel('Link', { exact: true }).inputValue());
    await grandson.button('Unwrap').tap();
    await grandson.page.waitForURL(/#gift$/);
    await follow(grandson, link);
    await grandson.button('Unwrap').tap();
    await grandson.page.getByRole('button', { name: /^It is for Tom/ }).tap();
    await expect(grandson.page.locator('.note')).toHaveText([/Merry Christmas/, /grandson/]);

    const cousin = await phone();
    await cousin.becomePlayer('Tom');
    await follow(cousin, link);
    for (const name of ['Unwrap', 'Add Anna as a new player', 'Home']) await cousin.button(name).tap();
    for (const app of [grandson, cousin]) {
      await app.open();
      await expect(app.page.locator('.standings li')).toHaveText([/^1Tom \([12]\)[\d,]+$/]);
    }
  },
);

test("a relative who unwraps someone else's gift can say so, and takes nobody's scores", LONG, async ({ phone }) => {
  const { link } = await giver(phone);
  const mum = await phone();
  await mum.paste(fixture('game-link-v1.txt'));
  await mum.add();
  await follow(mum, link);
  await mum.button('Unwrap').tap();
  await mum.button('I am not Anna').tap();
  await mum.page.getByLabel('Your name').fill('Mum');
  await mum.button('Save').tap();
  await expect(player(mum)).toHaveText('Mum');
  await expect(mum.page.locator('.standings li')).toHaveText([/^1Anna21,642/, /^2Tom/]);
});

test('an unnamed player is not offered under a name that someone on the phone has', LONG, async ({ phone }) => {
  const { link } = await giver(phone);
  const app = await phone();
  await app.playWhole('marathon', 1);
  await app.becomePlayer('Anna');
  await follow(app, link);
  await app.button('Unwrap').tap();
  await expect(app.page.getByRole('button', { name: /^It is for/ })).toHaveCount(2);
  await expect(app.page.getByRole('button', { name: /^It is for Anna/ })).toHaveCount(1);
});

test('a gift that meets a namesake joins nobody, and asks once', async ({ phone }) => {
  const { link } = await giver(phone);
  const app = await phone();
  await app.paste(fixture('game-link-v1.txt'));
  await app.add();
  await follow(app, link);
  await app.button('Unwrap').tap();
  await app.button('Someone else').tap();
  for (const route of ['gift', 'family', 'scores']) {
    await app.open(route);
    await expect(app.text('Anna')).toBeVisible();
    await expect(app.button('Someone else')).toHaveCount(0);
  }
  await expect(app.page.getByRole('link', { name: 'Anna' })).toHaveCount(2);
});

test('what was typed for a gift survives Back and a reload', async ({ phone }) => {
  const { tom, link } = await giver(phone);
  await tom.button('Back').tap();
  await expect(tom.page.getByLabel('Their name')).toHaveCount(0);
  for (const arrive of [() => tom.open('give'), () => tom.reload()]) {
    await arrive();
    await expect(tom.page.getByLabel('Note', { exact: true })).toHaveValue(NOTE);
    await expect(tom.page.getByLabel('Blue')).toBeChecked();
    await expect(tom.page.getByLabel('Link', { exact: true })).toHaveValue(link);
  }
});

test('an edit after sending makes a second gift, and the next player starts afresh', async ({ phone }) => {
  const { tom, link } = await giver(phone);
  const [note, box] = ['Note', 'Link'].map((label) => tom.page.getByLabel(label, { exact: true }));
  async function editAndRestore() {
    await note.fill('Another');
    await note.fill(NOTE);
    return box.inputValue();
  }
  expect(await editAndRestore()).toBe(link);
  await sharedBy(tom, 'Send');
  await tom.reload();
  await expect(box).toHaveValue(link);
  expect(await editAndRestore()).not.toBe(link);

  await tom.becomePlayer('Ola');
  await tom.open('give');
  await expect(note).toHaveValue('');
});

test('one Copy and one Paste carry a gift, and what was played since, into an installed iPhone app', async ({
  phone,
}) => {
  const { link } = await giver(phone);
  const options = { userAgent: IPHONE, locale: 'pl', permissions: ['clipboard-read', 'clipboard-write'] };
  const [safari, installed] = [await phone(options), await phone(options)];
  await follow(safari, link);
  await safari.button('Rozpakuj').tap();
  await safari.page.locator('.note').waitFor();
  const { score } = await safari.playWhole('classic', 12);
  await safari.open();
  await safari.button('Pokaż, jak').tap();
  await safari.button('Kopiuj').tap();
  await expect(safari.page.locator('.toast')).toBeVisible();
  const copied = await safari.page.evaluate(() => navigator.clipboard.readText());
  await follow(safari, fixture('board-link-v1.txt').trim());
  await expect(safari.button('Dodaj')).toBeVisible();
  await expect(safari.page.locator('#page .primary')).toHaveText(['Kopiuj']);

  await installed.page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));
  await installed.open();
  await installed.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await expect(installed.button('Wklej')).toBeInViewport();
  await installed.button('Wklej').tap();
  await expect(installed.page.locator('.note')).toContainText('Merry Christmas');
  await installed.open();
  await expect(player(installed)).toHaveText('Anna');
  await expect(installed.button('Wklej')).toBeVisible();
  await installed.open('games=more');
  await expect(installed.page.locator('.game-grid')).toContainText(`Rekord: ${score.toLocaleString('pl')}`);
  expect((await installed.scores()).map(({ player }) => player).sort()).toEqual(['Anna', 'Tom']);
});

test('the printed card holds the note as text and a code of the link, and a note too long is refused', async ({
  phone,
}) => {
  const { tom, link } = await giver(phone, { deviceScaleFactor: 3 });
  const { page } = tom;
  await page.locator('.qr').waitFor();
  await page.setViewportSize({ width: 794, height: 1123 });
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#page > :visible')).toHaveText([/For Anna<img src=x> Merry/]);
  const paper = PNG.sync.read(await page.screenshot());
  expect(jsQR(paper.data, paper.width, paper.height).data).toBe(link);
  await page.emulateMedia({ media: 'screen' });
  await page.getByLabel('Note', { exact: true }).fill('x'.repeat(201));
  await expect(page.getByRole('alert')).toContainText('200 characters');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue('');
});
