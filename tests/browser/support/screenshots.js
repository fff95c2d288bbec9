// Takes the README's picture: five phone screens side by side.

import { chromium } from '@playwright/test';
import { App, fixture } from './app.js';
import { launchOptions, PHONE } from './chromium.js';
import { startHost } from './host.js';

const [host, browser] = [await startHost(), await chromium.launch(launchOptions())];
const app = new App(
  await browser.newPage({ ...PHONE, deviceScaleFactor: 2, colorScheme: 'dark', locale: 'en-GB' }),
  host,
);
const shots = [];
const shoot = async () => {
  await app.page.waitForTimeout(1200);
  shots.push((await app.page.screenshot()).toString('base64'));
};

await app.pick(fixture('backup-v1.txt'));
await app.add();
await app.page.locator('.toast').evaluate((toast) => toast.remove());
await app.open('give');
await app.page.getByLabel('Their name').fill('Babcia');
await app.open((await app.page.getByLabel('Link', { exact: true }).inputValue()).split('#')[1]);
await shoot();
await app.open();
for (const decline of await app.button('Not now').all()) await decline.click();
await shoot();
await app.open('journey');
await shoot();
await app.open('duel=3&seed=3');
await app.reaches('playing');
await app.coach(24);
await app.page.evaluate(() => snowstack.current.tick(200));
await shoot();
await app.play('snake', 12);
await app.page.evaluate(() => {
  const game = snowstack.current;
  const steps = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };
  for (let now = game.snapshot(); now.snake.length < 26 && now.state === 'playing'; now = game.snapshot()) {
    const distance = ([, [dx, dy]]) => {
      const [x, y] = [now.snake[0][0] + dx, now.snake[0][1] + dy];
      const blocked =
        x < 0 || y < 0 || x >= now.width || y >= now.height || now.snake.some((cell) => cell[0] === x && cell[1] === y);
      return blocked ? 99 : Math.hypot(x - now.apple[0], y - now.apple[1]);
    };
    game.act(Object.entries(steps).sort((a, b) => distance(a) - distance(b))[0][0]);
    while (String(game.snapshot().snake) === String(now.snake) && game.snapshot().state === 'playing') game.tick(1);
  }
  // Holds the picture still.
  window.setTimeout = () => 0;
});
await shoot();

const sheet = await browser.newPage({ viewport: { width: 2030, height: 844 } });
const pictures = shots.map(
  (shot) => `<img src="data:image/png;base64,${shot}" width="390" style="border-radius:24px">`,
);
await sheet.setContent(`<body style="margin:0;display:flex;gap:20px">${pictures.join('')}`);
await sheet.screenshot({ path: 'docs/screens.png', omitBackground: true });
await browser.close();
host.stop();
