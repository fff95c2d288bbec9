import { expect, test } from './support/app.js';
import { Fingers } from './support/fingers.js';

test('a slider ignores a finger that scrolls, follows one that drags or taps, and can be reset', async ({
  app,
  page,
}) => {
  // So short that the page scrolls.
  await page.setViewportSize({ width: 390, height: 150 });
  await app.open('settings=sound');
  const [volume, fingers] = [page.getByLabel(/^Volume/), await Fingers.on(page)];
  const at = async (share) => {
    await volume.evaluate((input) => input.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await volume.boundingBox();
    return [x + width * share, y + height / 2];
  };
  const start = await at(0.03);
  const top = await page.evaluate(() => scrollY);
  await fingers.swipe(3, -70, 400, ...start);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 35);
  await expect(volume).toHaveValue('70');
  await app.reload();
  await expect(volume).toHaveValue('70');

  await fingers.swipe(-250, 0, 300, ...(await at(0.7)));
  await expect(volume).toHaveValue('0');
  await fingers.tap(...(await at(0.5)));
  await expect(volume).toHaveValue('50');
  await app.reload();
  await expect(volume).toHaveValue('50');
  await app.open('settings');
  for (const name of ['Reset settings', 'Reset']) await app.button(name).click();
  await expect(await app.setting('Volume')).toHaveValue('70');
});

test('a key is taken from another action only after asking, and never by pressing Cancel', async ({ app, page }) => {
  await app.open('settings=keys');
  const row = (name) => page.locator('#page').getByRole('button', { name: new RegExp(`^${name}`) });
  await row('Hold').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.locator('dialog')).toHaveCount(0);
  await row('Hold').click();
  await page.keyboard.press('Space');
  await expect(app.text('the only key for “Hard drop”')).toBeVisible();
  await app.button('Cancel').click();
  await expect(row('Hard drop')).toHaveText('Hard dropSpace');
});

test('keys are named as they are printed, and Help follows them', async ({ phone }) => {
  const app = await phone({ isMobile: false, hasTouch: false });
  const { page } = app;
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']]);
  });
  await app.open('settings=keys');
  await expect(page.getByRole('button', { name: /^Turn anticlockwise/ })).toContainText('W');
  await page.getByRole('button', { name: /^Hard drop/ }).click();
  for (const type of ['keydown', 'keyup'])
    await page.locator('dialog p').dispatchEvent(type, { code: 'Semicolon', key: 'm', bubbles: true });
  await app.open('help');
  await expect(page.locator('li', { hasText: 'Hard drop' })).toHaveText('Hard dropM');
  await expect(app.text('This pauses: M.')).toBeVisible();
});

test('the language stays when the phone changes hands, and the focus has somewhere to go', async ({ app, page }) => {
  await app.becomePlayer('Anna');
  await app.playWhole('classic');
  await app.becomePlayer('Bob');
  await expect(page.locator('#who button')).toBeFocused();
  await app.set({ Language: 'pl' });
  await app.open();
  for (const name of ['Bob', 'Anna']) await app.button(name).click();
  await expect(page.locator('#who')).toHaveText('Anna');
  await app.reload();
  await expect(app.button('Graj')).toBeVisible();
  await page.locator('a[href="#settings"]').tap();
  await page.locator('#page header button').tap();
  await expect(page.locator('#home h1')).toBeFocused();
});

test('Vibration is offered only where it shakes, and the silent switch is named only on iOS', async ({ phone }) => {
  for (const [userAgent, hasTouch, expected] of [
    ['(Linux; Android 14) Chrome/130 Mobile', true, ['Vibration']],
    ['(Android 14; Mobile) Firefox/128', true, []],
    ['(Windows NT 10.0) Chrome/130', true, []],
    ['(X11; Linux x86_64) Chrome/130', false, []],
    ['(iPhone; CPU iPhone OS 17_0 like Mac OS X)', true, ['silent switch']],
  ]) {
    const app = await phone({ userAgent, hasTouch });
    if (userAgent.includes('iPhone')) await app.page.addInitScript(() => delete Navigator.prototype.vibrate);
    await app.open('settings=sound');
    const sound = await app.page.locator('section', { hasText: 'Mute' }).innerText();
    expect(sound.match(/Vibration|silent switch/g) ?? [], userAgent).toEqual(expected);
  }
});

test('the first page has the language, Music and Back up, and keys only once there is a keyboard', async ({
  app,
  page,
}) => {
  const keysInHelp = page.getByRole('heading', { name: 'Keys' });
  await app.open('import');
  await page.getByRole('textbox').press('a');
  await app.open('help');
  await expect(page.locator('#page table')).toBeVisible();
  await expect(keysInHelp).toHaveCount(0);
  await app.open('settings');
  for (const control of [page.getByLabel('Language'), page.getByLabel('Music'), app.button('Back up')])
    await expect(control).toBeInViewport();
  const keys = page.getByRole('link', { name: 'Keys' });
  await expect(keys).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(keys).toBeVisible();
  await page.getByRole('link', { name: 'Restore' }).tap();
  await expect(page.locator('#page h1')).toHaveText('Restore a backup');
  await app.open('help');
  await expect(keysInHelp).toBeVisible();
});
