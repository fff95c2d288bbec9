import { expect, test } from './support/app.js';

const JULY = new Date('2027-07-15T12:00Z');

test('the first paint has the season of the date and the zone, or the one that was chosen', async ({ phone }) => {
  const app = await phone({ timezoneId: 'Australia/Sydney' });
  const { page } = app;
  await page.clock.setFixedTime(JULY);
  // Without its rules the app never starts, so only the first paint is left.
  async function firstPaint() {
    await page.route('**/*.wasm', () => {});
    await page.reload({ waitUntil: 'domcontentloaded' });
    const season = await page.locator('html').getAttribute('data-season');
    await page.unroute('**/*.wasm');
    await app.reload();
    return season;
  }
  await app.open('looks');
  expect(await firstPaint()).toBe('winter');
  await page.getByLabel('Hemisphere').selectOption('Northern');
  await expect(page.getByRole('radio', { name: 'Summer' })).toBeChecked();
  expect(await firstPaint()).toBe('summer');
  await page.getByRole('radio', { name: 'Autumn' }).check();
  await expect(page.getByLabel('Follow the calendar')).not.toBeChecked();
  expect(await firstPaint()).toBe('autumn');
});

test('a Daily earns a look, which colours the field until colour-blind pieces are chosen', async ({ app, page }) => {
  const candy = page.getByRole('radio', { name: 'Candy' });
  await app.open('looks');
  await expect(candy).toBeDisabled();
  await expect(candy).toHaveAccessibleName(/Play a Daily/);
  await app.open('play=daily');
  await app.reaches('playing');
  await app.finish();
  await expect(app.text('New look: Candy')).toBeVisible();
  await app.open('looks');
  await expect(page.getByRole('radio', { name: 'Jewels' })).toBeDisabled();
  await candy.check();
  await app.play('calm');
  await expect(page.locator('.next')).toHaveCSS('background-color', 'rgb(46, 15, 43)');
  await app.set({ 'Colour-blind pieces': true });
  await expect(page.locator('html')).not.toHaveAttribute('data-look');
});
