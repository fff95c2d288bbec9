import { encoder, Field } from 'tetris-fumen';
import { expect, fixture, test } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { PHONE } from './support/chromium.js';
import { Fingers } from './support/fingers.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';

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

async function make(app, piece, fumen = TWO_ROWS) {
  await app.page.addInitScript(catchShares);
  await app.open('puzzle');
  await box(app, 'Fumen').fill(fumen);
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

test('a tap just after a brisk stroke works', async ({ app, page }) => {
  await app.open('puzzle');
  const [start, undo] = [await cell(app, 1, 8).boundingBox(), await app.button('Undo').boundingBox()];
  const fingers = await Fingers.on(page);
  for (const [dx, dy] of [
    [300, 0],
    [0, 240],
  ]) {
    await fingers.swipe(dx, dy, 64, start.x + 9, start.y + 9);
    await fingers.tap(undo.x + 20, undo.y + 20);
    await expect(app.button('Undo')).toBeDisabled();
    expect(await painted(app)).toBe('');
  }
});

test('solving it and checking it give the same link, without full rows, to send and to answer', async ({
  app,
  phone,
}) => {
  test.slow();
  await make(app, 'O', encoder.encode([{ field: Field.create('XXXXXXXX__IIIIJJJLLLXXXXXXXX__') }]));
  await expect(app.text('Full rows clear when play starts.')).toBeVisible();
  await expect(box(app, 'Link')).toHaveCount(0);
  await app.button('Try it').click();
  await dropOnRight(app);
  await app.skipGuard();
  for (const cancelsShare of [true, false]) {
    await app.page.evaluate((cancels) => Reflect.set(window, 'cancelsShare', cancels), cancelsShare);
    await app.button('Send').tap();
  }
  await expect(box(app, 'Link')).toBeInViewport();
  const link = await box(app, 'Link').inputValue();
  expect(await sharedMessage(app.page)).toEqual({ text: 'A puzzle for you', url: link });
  await app.button('Add T').click();
  await expect(box(app, 'Link')).toHaveCount(0);
  await app.button('Remove T').click();
  await app.button('Check it').click();
  await expect(box(app, 'Link')).toHaveValue(link);
  expect(await violationsOn(app.page)).toEqual([]);

  const friend = await phone();
  await friend.page.addInitScript(catchShares);
  await friend.open(link.split('#')[1]);
  expect(await friend.state()).toMatchObject({ pieces: 0, ticks: 0 });
  await expect(friend.button('Reply')).toHaveCount(0);
  await friend.resume();
  await dropOnRight(friend);
  await friend.skipGuard();
  await friend.button('Reply').tap();
  expect(await sharedMessage(friend.page)).toEqual({ text: '❄️ I solved your Snowstack puzzle!', url: link });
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
    ['v115@A8uhAgH', 'too tall'],
    ['v115@NeD8FeD8ThAgH', 'room for the first piece'],
    [TWO_ROWS.padEnd(100_001, 'A'), '100,000 characters'],
    ['hello', 'No fumen'],
  ]) {
    await box(app, 'Fumen').fill(text);
    await expect(app.page.getByRole('alert')).toContainText(cause);
    expect(await painted(app)).toBe('XXXXXXXX..XXXXXXXX..');
  }
});

test('a second fumen replaces the first, however it is pasted, and Undo takes it back', async ({ phone }) => {
  const app = await phone({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = app;
  const quiz = encoder.encode([{ field: Field.create('TTT_______'), comment: `#Q=[](S)${'Z'.repeat(60)}` }]);
  await make(app, 'O');
  const first = await box(app, 'Fumen').inputValue();
  await page.evaluate((text) => navigator.clipboard.writeText(text), quiz);
  for (const paste of [
    () => page.keyboard.press('ControlOrMeta+v'),
    () => page.keyboard.insertText(quiz),
    () => app.button('Paste').tap(),
  ]) {
    await box(app, 'Fumen').focus();
    await box(app, 'Fumen').evaluate((box) => box.setSelectionRange(9, 9));
    await paste();
    await expect(app.text('only its first 50 pieces')).toBeVisible();
    expect([await painted(app), await app.button('Remove Z').count()]).toEqual(['TTT.......', 49]);
    await app.button('Undo').click();
    await expect(box(app, 'Fumen')).toHaveValue(first);
  }
  await app.button('Copy').tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(first);
  await page.evaluate(() => {
    navigator.clipboard.readText = () => Promise.reject(new DOMException('refused', 'NotAllowedError'));
  });
  await app.button('Paste').tap();
  await expect(page.getByRole('alert')).toContainText('Paste into the box');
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
