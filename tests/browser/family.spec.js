import { expect, fixture, LONG, test } from './support/app.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';

const FAMILY = JSON.parse(fixture('scores.json'));
const withoutProof = (scores) => scores.map(({ proven, ...rest }) => rest);

async function restoreFamily(app) {
  await app.pick(fixture('backup-v1.txt'));
  await app.add();
}

test('three phones that exchange boards in different orders end up equal', LONG, async ({ phone }) => {
  const apps = [];
  for (const [name, mode, pieces] of [
    ['Anna', 'marathon', 20],
    ['Миша', 'marathon', 40],
    ['Babcia', 'ultra', 10],
  ]) {
    const app = await phone();
    await app.becomePlayer(name);
    await app.playWhole(mode, pieces);
    apps.push(app);
  }
  for (const [from, to] of [
    [0, 1],
    [2, 1],
    [1, 0],
    [0, 1],
    [0, 2],
    [1, 2],
  ]) {
    await apps[to].open((await apps[from].link()).split('#')[1]);
    await apps[to].add();
  }
  const [first, ...others] = await Promise.all(apps.map((app) => app.scores()));
  expect(first.map(({ player, mode, proven }) => `${player} ${mode} ${proven}`).sort()).toEqual([
    'Anna marathon true',
    'Babcia ultra false',
    'Миша marathon false',
  ]);
  for (const other of others) expect(withoutProof(other)).toEqual(withoutProof(first));
  await apps[0].open('scores');
  await expect(apps[0].page.locator('.results li').first()).toContainText('Миша');
  await expect(apps[0].page.locator('.results li').first().getByRole('img', { name: 'Leader' })).toBeVisible();
});

test('players switch in two taps, each with their own settings and saved game', async ({ app, page }) => {
  await app.becomePlayer('Anna');
  await app.set({ Theme: 'light' });
  await app.play('marathon');
  await app.coach(3);
  await app.becomePlayer('Bob');
  await expect(app.button('Play')).toBeVisible();
  await expect(page.locator('html')).not.toHaveClass(/light/);
  await app.button('Bob').tap();
  await app.button('Anna').tap();
  await expect(app.button('Continue')).toBeVisible();
  await expect(page.locator('html')).toHaveClass(/light/);
  await app.becomePlayer(' bOB');
  await expect(page.locator('#who')).toHaveText('Bob');
});

test('the result says whom you passed and who is next', async ({ app, page }) => {
  await restoreFamily(app);
  await app.becomePlayer('Babcia');
  const { score } = await app.playWhole('marathon', 60);
  await expect(page.locator('#sheet h2')).toHaveText('You passed 小明!');
  await expect(page.locator('.news p')).toHaveText([
    'A personal best!',
    `Миша is ${(17_554 - score).toLocaleString('en')} points ahead of you.`,
  ]);
});

test('a bare result becomes proven by its game, which can be watched and raced', async ({ app, page }) => {
  await app.paste(`Look! <${fixture('board-link-v1.txt').trim()}>. 🎄`);
  await expect(app.text('New for this phone')).toBeVisible();
  expect(await app.scores()).toEqual([]);
  await app.add();
  const bare = await app.scores();
  expect(bare.filter(({ proven }) => !proven)).toHaveLength(13);

  await app.pick(Buffer.from(`\ufeff${fixture('game-link-v1.txt')}`, 'utf16le'));
  await app.add();
  expect(withoutProof(await app.scores())).toEqual(withoutProof(bare));
  const [proven, ...more] = (await app.scores()).filter(({ proven }) => proven);
  expect([proven.score, more]).toEqual([21_642, []]);

  await app.button('Watch').click();
  await page.getByLabel('Speed').selectOption('8');
  await expect.poll(async () => (await app.state()).pieces).toBeGreaterThan(2);
  await app.button('Pause').click();
  await page.getByLabel('Position').fill(String(proven.ticks));
  await expect.poll(() => app.state()).toMatchObject({ state: 'over', score: 21_642 });
  await page.getByLabel('Position').fill('900');
  await expect.poll(async () => (await app.state()).ticks).toBe(900);
  const midway = await app.state();

  await app.button('Beat this game').click();
  await expect(app.button('Pause')).toBeVisible();
  await page.waitForURL(/rival/);
  await page.evaluate(() => {
    snowstack.current.tick(900 - snowstack.current.snapshot().ticks);
    dispatchEvent(new Event('blur'));
  });
  expect((await app.state()).seed).toBe(midway.seed);
  await expect(page.locator('.stats div').last()).toHaveText(`Anna${midway.score.toLocaleString('en')}`);
});

test('nicknames, hidden players and removed results stay so after the next link', async ({ app, page }) => {
  const link = fixture('board-link-v1.txt');
  await app.paste(link);
  await app.add();
  await page.locator('.results button').first().click();
  await app.button('Remove').click();
  await page.locator('dialog .primary').click();
  await page.getByRole('link', { name: 'Миша' }).click();
  await page.getByLabel('Name').fill('Misha');
  await app.button('Save').click();
  await app.button('Back').click();
  await page.getByRole('link', { name: 'Babcia' }).click();
  await app.button('Hide player').click();
  await page.locator('dialog .primary').click();
  const before = await app.scores();
  expect([before.length, [...new Set(before.map(({ player }) => player))].sort()]).toEqual([
    9,
    ['Anna', 'Misha', '小明'],
  ]);

  await app.paste(link);
  await expect(app.text('Nothing new here')).toBeVisible();
  await app.add();
  expect(await app.scores()).toEqual(before);
});

test('a backup restores everything on an empty phone, and merges on a used one', async ({ phone }) => {
  const [first, empty, used] = [await phone(), await phone(), await phone()];
  await restoreFamily(first);
  await first.open('settings');
  const backup = await first.download(first.button('Back up'));

  await empty.pick(`\ufeff${backup.replaceAll('\n', '\r\n')}`);
  await empty.add();
  await empty.reload();
  expect(await empty.scores()).toEqual(FAMILY);
  await empty.page.locator('.results button').first().click();
  await expect(empty.button('Watch')).toBeVisible();
  await expect(await empty.setting('Drag sensitivity')).toHaveValue('120');
  await empty.open('play=marathon');
  await empty.reaches('paused');
  expect((await empty.state()).pieces).toBe(25);

  await used.becomePlayer('Zoë');
  await used.playWhole('classic');
  await used.pick(backup);
  await used.add();
  expect(await used.scores()).toHaveLength(FAMILY.length + 1);
  await used.open();
  await expect(used.page.locator('#who')).toHaveText('Zoë');
});

test('bad input is refused with its cause, and changes nothing', async ({ app, page }) => {
  const link = fixture('board-link-v1.txt');
  for (const [content, cause] of [
    [link.slice(0, 200), 'cut off'],
    [link.replace(/(?<=import=.{50})./, '!'), 'damaged'],
    [link.replace('import=1', 'import=3'), 'newer version'],
    [Buffer.alloc(20_000_001), 'too large'],
    ['', 'No Snowstack link'],
    [fixture('backup-v1.txt').slice(0, 900), 'cut off'],
  ]) {
    await app.pick(content);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(app.button('Add')).toHaveCount(0);
  }
  expect(await app.scores()).toEqual([]);
});

for (const [how, save] of Object.entries({
  'as little-endian UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as big-endian UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'in a file past the limit for other text': (text) => text + ' '.repeat(20_000_000),
})) {
  test(`a backup saved ${how} opens`, async ({ app }) => {
    await app.pick(save(fixture('backup-v1.txt')));
    await app.add();
    expect(await app.scores()).toEqual(FAMILY);
  });
}

test('a hostile name stays text on both phones', async ({ phone }) => {
  const [sender, receiver] = [await phone(), await phone()];
  await sender.becomePlayer('<img src=x>\u202egnp');
  await sender.playWhole('marathon');
  await receiver.paste(await sender.link());
  await expect(receiver.page.locator('h3 bdi')).toHaveText('<img src=x>gnp');
  await receiver.add();
  await receiver.page.getByRole('link', { name: '<img' }).click();
  await expect(receiver.page.locator('#page h1')).toHaveText('<img src=x>gnp');
  await expect(receiver.page.locator('img')).toHaveCount(0);
});

test('sharing uses the share sheet where there is one, and the page a link opens can copy it', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(catchShares);
  await restoreFamily(app);
  const link = await app.link();
  await app.button('Send').click();
  expect((await sharedMessage(page)).url).toBe(link);
  await page.goto(link);
  await page.getByRole('heading', { name: 'Family news' }).waitFor();
  await app.button('Copy').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test('a long game goes as a file, and is verified in slices with progress', async ({ phone }) => {
  const [sender, receiver] = [await phone(), await phone()];
  await sender.play('marathon');
  const { score } = await sender.page.evaluate(() => {
    const game = snowstack.current;
    for (let move = 0; move < 900_000; move++) game.act(move % 2 ? 'left' : 'right');
    game.act('hard_drop');
    game.tick(1e6);
    return game.snapshot();
  });
  await sender.button('Share').click();
  const file = await sender.download(sender.button('Send as a file'));

  await receiver.open('import');
  await receiver.page.evaluate(() => {
    window.progress = new Set();
    new MutationObserver(([{ target }]) => window.progress.add(target.value)).observe(document.body, {
      subtree: true,
      attributeFilter: ['value'],
    });
  });
  await receiver.pick(file);
  await receiver.add();
  expect(await receiver.page.evaluate(() => window.progress.size)).toBeGreaterThan(2);
  expect(await receiver.scores()).toMatchObject([{ score, proven: true }]);
});
