// Firefox and WebKit, through their own WebDriver programs.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { onPath } from './chromium.js';

const firefox = onPath('firefox-esr', 'firefox');

export const ENGINES = {
  Firefox: {
    missing: !(firefox && onPath('geckodriver')) && 'needs firefox and geckodriver on PATH',
    command: (port) => ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary: firefox, args: ['-headless'] } },
  },
  WebKit: {
    missing: !(onPath('WebKitWebDriver') && onPath('xvfb-run')) && 'needs WebKitWebDriver and xvfb-run on PATH',
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return String(port);
}

/** Runs `work` with a driver, and always ends what it started. `port` leads to the driver. */
export async function withEngine({ command, capabilities, port: given }, work) {
  const port = given ?? (await freePort());
  const [program, ...args] = command(port);
  const child = spawn(program, args, { detached: true, stdio: 'ignore' });
  try {
    const server = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${server}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    await work(driver).finally(() => driver.quit());
  } finally {
    process.kill(-child.pid, 'SIGTERM');
  }
}
