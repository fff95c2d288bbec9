import { expect, fixture, test } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { PHONE } from './support/chromium.js';
import { Fingers } from './support/fingers.js';

const LINK = fixture('puzzle-link-v1.txt').trim();
const ROUTE = LINK.split('#')[1];
/** Two rows of snow, open in the two columns on the right. */
const TWO_ROWS = 'v115@RhH8BeH8LeAgH';

const box = (app, name) => app.page.getByRole('textbox', { name });
const cell = (app, x, y) => app.page.getByRole('button', { name: `Row ${y}, column ${x}:` });
const painted = (app) =>
  app.page.locator('.easel button').evaluateAll((cells) =>
    cells
      .map(({ dataset }) => dataset.paint)
      .join('')
      .replace(/^(\.{10})*/, ''),
  );

async function stroke(app, from, to) {
  const [start, end] = [await cell(app, ...from).boundingBox(), await cell(app, ...to).boundingBox()];
  const fingers = await Fingers.on(app.page);
  await fingers.swipe(end.x - start.x, end.y - start.y, 40, start.x + 9, start.y + 9);
}

async function make(app, piece) {
  await app.open('puzzle');
  await box(app, 'Fumen').fill(TWO_ROWS);
  await app.button(`Add ${piece}`).click();
  await app.page.getByLabel('Goal').selectOption('empty');
}

async function dropOnRight(app) {
  await app.reaches('playing', 'puzzle');
  for (let step = 0; step < 4; step++) await app.page.keyboard.press('ArrowRight');
  await app.page.keyboard.press('Space');
  await app.reaches('over');
}

test('a thumb paints and erases, a stroke is one undo, and the draft is kept', async ({ app }) => {
  await app.open('puzzle');
  await stroke(app, [1, 1], [8, 1]);
  await stroke(app, [3, 1], [5, 1]);
  expect(await painted(app)).toBe('XX...XXX..');
  await app.button('Undo').click();
  await app.button('Present').click();
  await cell(app, 1, 1).tap();
  await cell(app, 1, 1).focus();
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'Space']) await app.page.keyboard.press(key);
  expect(await painted(app)).toBe('.*........*XXXXXXX..');
  await app.button('Clear').click();
  expect(await painted(app)).toBe('');
  await app.button('Undo').click();
  await app.button('Add S').click();
  await app.button('Try it').click();
  await app.reaches('playing', 'calm');
  const { practice, piece, board } = await app.state();
  expect([practice, piece.kind, board.at(-1)]).toEqual([true, 'S', expect.stringMatching(/^[^.]{8}\.\.$/)]);
  await app.page.goBack();
  await app.reload();
  await expect(app.button('Remove S')).toBeVisible();
  expect(await painted(app)).toBe('.*........*XXXXXXX..');
});

test('solving it and checking it give the same link, which an edit takes back', async ({ app, phone }) => {
  test.slow();
  await make(app, 'O');
  await expect(box(app, 'Link')).toHaveCount(0);
  await app.button('Try it').click();
  await dropOnRight(app);
  await app.button('Send').click();
  await expect(box(app, 'Link')).toBeInViewport();
  const link = await box(app, 'Link').inputValue();
  await app.button('Add T').click();
  await expect(box(app, 'Link')).toHaveCount(0);
  await app.button('Remove T').click();
  await app.button('Check it').click();
  await expect(box(app, 'Link')).toHaveValue(link);
  expect(await violationsOn(app.page)).toEqual([]);

  const friend = await phone();
  await friend.open(link.split('#')[1]);
  expect(await friend.state()).toMatchObject({ pieces: 0, ticks: 0 });
  await friend.resume();
  await dropOnRight(friend);
  await friend.button('Make a puzzle').click();
  await expect(box(friend, 'Fumen')).toHaveValue('v115@vhAAgH');
});

test('a puzzle with no answer gets no link', async ({ app }) => {
  await make(app, 'T');
  await app.button('Check it').click();
  await expect(app.text('cannot be solved')).toBeVisible();
  await app.button('Remove T').click();
  await app.button('Try it').click();
  await expect(app.page.getByRole('alert')).toHaveText('Add a piece first.');
  await expect(box(app, 'Link')).toHaveCount(0);
});

test('a bad fumen is explained, and costs nothing', async ({ app }) => {
  await make(app, 'O');
  for (const [text, cause] of [
    [TWO_ROWS.slice(0, -2), 'damaged'],
    ['v115@RhT8JeAgH', 'already full'],
    ['v115@A8uhAgH', 'too tall'],
    ['v115@NeD8FeD8ThAgH', 'room for the first piece'],
    [TWO_ROWS.padEnd(10_001, 'A'), '10,000 characters'],
    ['hello', 'No fumen'],
  ]) {
    await box(app, 'Fumen').fill(text);
    await expect(app.page.getByRole('alert')).toContainText(cause);
    expect(await painted(app)).toBe('XXXXXXXX..XXXXXXXX..');
  }
});

test('a pasted link opens, a reload goes on with it, and a cut one is explained', async ({ app }) => {
  await app.paste(`Try this!\n> ${LINK.slice(0, 70)}\n> ${LINK.slice(70)} Love, Mum`);
  await app.resume();
  await app.page.keyboard.press('Space');
  await expect.poll(async () => (await app.state()).pieces).toBe(1);
  await app.reload();
  expect(await app.state()).toMatchObject({ mode: 'puzzle', pieces: 1 });
  await app.open(ROUTE.slice(0, -12));
  await expect(app.page.getByRole('alert')).toContainText('cut off');
});

test('on iOS a link offers Copy before it is played', async ({ phone }) => {
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)';
  const app = await phone({ ...PHONE, userAgent, permissions: ['clipboard-read', 'clipboard-write'] });
  await app.open(ROUTE);
  await app.button('Copy').click();
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe(`${app.host.url}#${ROUTE}`);
  await app.button('Solve it here').click();
  await app.reaches('paused', 'puzzle');
});
