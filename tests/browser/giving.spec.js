// The way from a link in a chat to a first game, and to the installed app.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, fixture, LONG } from './support/app.js';
import { follow, invitationOf, keysOf, test } from './support/live.js';

const IPHONE = { userAgent: 'iPhone', permissions: ['clipboard-read', 'clipboard-write'] };

const mainButtons = ({ page }) => page.locator('#page .primary');
const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

async function giftFrom(giver) {
  await giver.open('give');
  await giver.page.getByLabel('Their name').fill('Anna');
  return invitationOf(giver);
}

/** Copies in Safari's guide, and reads it to the end. */
async function copyInGuide(safari) {
  await safari.button('Copy').tap();
  await expect(safari.text('Add to Home Screen')).toBeVisible();
  await safari.button('Next').tap();
  await expect(safari.text('tap Paste')).toBeVisible();
  return clipboard(safari);
}

async function installedApp(phone) {
  const app = await phone(IPHONE);
  await app.page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));
  return app.open();
}

async function pasteInInstalledApp(phone, text) {
  const app = await installedApp(phone);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.button('Paste').tap();
  return app;
}

test('Paste with nothing copied says so, and the box then takes a link', async ({ phone }) => {
  const app = await pasteInInstalledApp(phone, ' \n');
  await expect(app.page.getByRole('alert')).toHaveText(/^Nothing was pasted/);
  await app.page.getByRole('textbox').fill(fixture('board-link-v1.txt'));
  await app.add();
  await expect(app.text('Nothing was pasted')).toHaveCount(0);
  expect(await app.scores()).not.toEqual([]);
});

test('a gift asks one thing at a time, and the installed app asks nothing again', async ({ relay, family, phone }) => {
  const [tom] = await family('Tom');
  const safari = await phone(IPHONE);
  await follow(safari, await giftFrom(tom));
  await expect(tom.text('another phone cannot open the link')).toBeVisible();
  await safari.button('Unwrap').tap();
  await expect(mainButtons(safari)).toHaveText(['Join']);
  await safari.page.getByLabel('Large and high-contrast').check();
  await safari.button('Not now').tap();
  const undecided = await pasteInInstalledApp(phone, await copyInGuide(safari));
  await expect(mainButtons(undecided)).toHaveText(['Join']);
  expect(relay.visits).toBe(1);

  await safari.reload();
  await safari.button('Join').tap();
  const copied = await copyInGuide(safari);
  const installed = await pasteInInstalledApp(phone, copied);
  await expect(mainButtons(installed)).toHaveText(['Learn the moves']);
  await expect(installed.page.getByLabel('Large and high-contrast')).toBeChecked();
  expect((await keysOf(installed)).pubkey).toBe((await keysOf(tom)).pubkey);

  // Anywhere else, the same text agrees to nothing.
  const other = await phone();
  await other.paste(copied);
  await other.button('Unwrap').tap();
  await expect(mainButtons(other)).toHaveText(['Join']);
});

test(
  'an invitation leads to a name and a game, by way of the installed app',
  LONG,
  async ({ relay, family, phone }) => {
    const [tom] = await family('Tom');
    await expect(tom.text('another phone cannot open the link')).toBeVisible();
    const safari = await phone(IPHONE);
    await follow(safari, await invitationOf(tom));
    await safari.button('Show me how').tap();
    const undecided = await pasteInInstalledApp(phone, await copyInGuide(safari));
    await expect(mainButtons(undecided)).toHaveText(['Join']);
    expect(relay.visits).toBe(1);

    await safari.button('Join').tap();
    await safari.button('Not now').tap();
    await safari.page.getByLabel('Your name').fill('Anna');
    await safari.button('Save').tap();
    await expect(mainButtons(safari)).toHaveText(['Play']);
    await expect(safari.button('Turn off')).toHaveCount(0);
    await safari.button('Home').tap();
    await safari.button('Show me how').tap();
    const installed = await pasteInInstalledApp(phone, await copyInGuide(safari));
    await expect(mainButtons(installed)).toHaveText(['Play']);
    expect((await keysOf(installed)).pubkey).toBe((await keysOf(tom)).pubkey);
    await installed.button('Home').tap();
    await expect(installed.page.locator('#who')).toHaveText('Anna');
  },
);

test('games played in Safari before Join come along, and the installed app still asks', async ({
  relay,
  family,
  phone,
}) => {
  const [tom] = await family('Tom');
  const safari = await phone(IPHONE);
  await safari.becomePlayer('Anna');
  await safari.playWhole('marathon', 2);
  await follow(safari, await invitationOf(tom));
  await safari.button('Show me how').tap();
  const installed = await pasteInInstalledApp(phone, await copyInGuide(safari));
  await expect(installed.page.locator('#page .primary')).toHaveText(['Join']);
  await expect(installed.button('Add')).toHaveCount(0);
  expect(relay.visits).toBe(1);
  const scoresOn = async (app) => (await app.scores()).map(({ player, score }) => [player, score]);
  expect(await scoresOn(installed)).toEqual(await scoresOn(safari));
  await installed.button('Join').tap();
  await installed.button('Home').tap();
  await expect(installed.page.locator('#who')).toHaveText('Anna');
  await expect.poll(() => scoresOn(tom)).toEqual(await scoresOn(safari));
});

test(
  'someone who plays in the installed app before pasting her gift is one person',
  LONG,
  async ({ family, phone, relay }) => {
    const [tom] = await family('Tom');
    const safari = await phone(IPHONE);
    await follow(safari, await giftFrom(tom));
    for (const name of ['Unwrap', 'Join']) await safari.button(name).tap();
    const copied = await copyInGuide(safari);
    const installed = await installedApp(phone);
    const { score } = await installed.playWhole('marathon', 2);
    await installed.open();
    await expect(installed.text('Paste it here')).toBeVisible();
    expect(relay.visits).toBe(2);
    await installed.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
    for (const name of ['Paste', 'It is for Anna', 'Join']) await installed.button(name).tap();
    await expect(installed.page.locator('.gift-intro')).toContainText('Already on your board: Tom.');
    await expect.poll(() => tom.scores()).toMatchObject([{ player: 'Anna', score }]);
    await tom.open('family');
    await expect(tom.page.locator('.people bdi')).toHaveText([/^Tom/, 'Anna']);
  },
);

test(
  'someone who plays in the installed app before pasting an invitation keeps both games',
  LONG,
  async ({ relay, family, phone }) => {
    const [tom] = await family('Tom');
    const safari = await phone(IPHONE);
    await safari.becomePlayer('Anna');
    await safari.playWhole('marathon', 2);
    await follow(safari, await invitationOf(tom));
    await safari.button('Show me how').tap();
    const copied = await copyInGuide(safari);
    const installed = await installedApp(phone);
    await installed.playWhole('classic');
    await installed.paste(copied);
    await expect(installed.page.locator('#page .primary')).toHaveText(['Join']);
    expect(relay.visits).toBe(1);
    expect((await installed.scores()).map(({ player, mode }) => `${player} ${mode}`).sort()).toEqual([
      'Anna classic',
      'Anna marathon',
    ]);
  },
);

test('a relative who opens a carried gift is not joined to its owner', LONG, async ({ phone }) => {
  const [tom, safari, ben] = [await phone(), await phone(IPHONE), await phone()];
  await tom.becomePlayer('Tom');
  await follow(safari, await giftFrom(tom));
  await safari.button('Unwrap').tap();
  await ben.becomePlayer('Ben');
  await ben.paste(await copyInGuide(safari));
  for (const name of ['Unwrap', 'It is for Ben']) await ben.page.getByRole('button', { name }).tap();
  await expect(ben.page.locator('.gift-intro')).toContainText('Anna');
  await ben.open();
  await expect(ben.page.locator('#who')).toHaveText('Ben');
});

test('a file cannot say that its reader has joined', async ({ relay, family, phone }) => {
  const [tom] = await family('Tom');
  const app = await installedApp(phone);
  await app.pick(`snowstack-carried?joined=1\n${await invitationOf(tom)}`);
  await expect(app.button('Join')).toBeVisible();
  expect(relay.visits).toBe(1);
});

test('an invitation that is known to be replaced offers nothing to copy', async ({ relay, family }) => {
  const [tom] = await family('Tom');
  const old = await invitationOf(tom);
  await expect.poll(() => relay.writes.length).toBeGreaterThan(0);
  await expect(tom.text('Everything has been sent')).toBeVisible();
  for (const name of ['Replace the invitation', 'Replace']) await tom.button(name).tap();
  await follow(tom, old);
  await expect(tom.text('This invitation has been replaced')).toBeVisible();
  await expect(tom.button('Copy')).toHaveCount(0);
});

test('a link has a picture for chats, at the address that the site was built for', () => {
  const folder = test.info().outputPath('site');
  const build = (address) => execFileSync('node', ['xtask/site.js', folder, '--address', address], { stdio: 'pipe' });
  const pictureIn = (site) => /og:image" content="([^"]+)/.exec(readFileSync(`${site}/index.html`, 'utf8'))[1];
  build('https://example.org/family');
  expect(pictureIn(folder)).toBe('https://example.org/family/pictures/chat.jpg');
  expect(() => build('example.org')).toThrow(/whole address/);
  const { screenshots } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));
  for (const file of [pictureIn('dist'), ...screenshots.map(({ src }) => src)])
    expect(readFileSync(`dist/${file}`).readUInt16BE(), file).toBe(0xffd8);
});

test.describe('the share target', () => {
  test.use({ hasServiceWorker: true });

  test('takes a message or a file, and tells the host nothing', async ({ app, page, host }) => {
    await app.open();
    await app.offlineReady();
    const methods = [];
    host.interfere = (_file, _response, request) => void methods.push(request.method);
    const { action, method, enctype, params } = JSON.parse(readFileSync('dist/manifest.webmanifest')).share_target;
    async function share(fillIn) {
      await page.goto('about:blank');
      await page.setContent(`<form action="${new URL(action, host.url)}" method="${method}" enctype="${enctype}">
        <textarea name="${params.text}"></textarea><input type="file" name="${params.files[0].name}"><button>Go</button>`);
      await fillIn();
      await page.locator('button').click();
    }
    await share(() => page.locator('textarea').fill(`Look!\n${fixture('game-link-v1.txt')}`));
    await expect(app.button('Beat this game')).toBeVisible();
    const backup = { name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(fixture('backup-v1.txt')) };
    await share(() => page.locator('input').setInputFiles(backup));
    await app.add();
    expect(await app.scores()).toHaveLength(JSON.parse(fixture('scores.json')).length);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    await share(() => page.locator('textarea').fill('Hello'));
    await expect(page.getByRole('alert')).toContainText('Nothing was changed');
    expect(methods).not.toContain('POST');

    await app.becomePlayer('Anna');
    await share(() => page.locator('textarea').fill('snowstack-meet.2Sg'));
    await expect(app.button('Join')).toBeVisible();
  });
});
