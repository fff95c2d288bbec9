// Two phones on one Wi-Fi: browsers in network namespaces of their own, joined by veth to an access point in a third.

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { App } from './app.js';
import { findChromium, launchOptions, PHONE } from './chromium.js';
import { forward } from './forward.js';

const TOOLS = 'ip link add type veth && ethtool --version && python3 --version';
export const lacksNamespaces = () =>
  spawnSync('unshare', ['-n', 'sh', '-c', TOOLS]).status !== 0 && 'needs Linux, root, iproute2, ethtool and python3';

export class Network {
  #folder = mkdtempSync(join(tmpdir(), 'snowstack-'));
  #cleanUps = [() => rmSync(this.#folder, { recursive: true })];
  /** The process that holds each namespace. */
  #holders = [];
  #accessPoint;
  /** A WebDriver that listens on a side's port is reached by the same port here. */
  driverPorts = [];

  /** Each side reaches `host` on its own loopback. */
  static async start(host) {
    const network = Object.assign(new Network(), { host });
    await network.#connect();
    return network;
  }

  async #connect() {
    const { port } = new URL(this.host.url);
    const site = join(this.#folder, 'site');
    await this.#forward(site, port);
    for (const side of [0, 1]) {
      const driver = join(this.#folder, `driver${side}`);
      this.driverPorts.push(await this.#forward(0, driver));
      const pairs = [port, site, driver, this.driverPorts[side]];
      const script = 'ip link set lo up && exec node tests/browser/support/forward.js "$@"';
      const holder = spawn('unshare', ['-n', 'sh', '-c', script, 'sh', ...pairs]);
      this.#cleanUps.push(() => holder.kill());
      await once(holder.stdout, 'data');
      this.#holders.push(holder.pid);
    }
    const links = this.#holders.map(
      (pid, side) => `ip link add side${side} type veth peer name wifi netns ${pid} && ip link set side${side} up`,
    );
    const script = `${links.join(' && ')} && exec python3 tests/browser/support/access_point.py side0 side1`;
    this.#accessPoint = spawn('unshare', ['-n', 'sh', '-c', script]);
    this.#cleanUps.push(() => this.#accessPoint.kill());
    await once(this.#accessPoint.stdout, 'data');
    for (const side of [0, 1]) {
      this.#run(side, `ip address add 192.168.77.${side + 2}/24 dev wifi`);
      // Frames that pass through a program need real checksums.
      this.#run(side, 'ethtool --offload wifi tx off');
      this.#run(side, 'ip link set wifi up');
      // Nobody is there, but a browser hides its address behind a name only on a network with a default route.
      this.#run(side, 'ip route add default via 192.168.77.1');
    }
  }

  async #forward(from, to) {
    const server = await forward(from, to);
    this.#cleanUps.push(() => server.close());
    return server.address().port;
  }

  /** What starts a program in a side's namespace. */
  entry(side) {
    return ['nsenter', '-t', String(this.#holders[side]), '-n'];
  }

  #run(side, command) {
    const [program, ...args] = [...this.entry(side), ...command.split(' ')];
    execFileSync(program, args);
  }

  /** Each way, in milliseconds. */
  async delay(time) {
    this.#accessPoint.stdin.write(`${time}\n`);
    await once(this.#accessPoint.stdout, 'data');
  }

  /** Drops every frame, until the next `delay`. */
  cut() {
    return this.delay('cut');
  }

  async phone(side, flags = [], options = {}) {
    const executablePath = join(this.#folder, `chromium${side}`);
    writeFileSync(executablePath, `#!/bin/sh\nexec ${this.entry(side).join(' ')} '${findChromium()}' "$@"\n`, {
      mode: 0o755,
    });
    const { args } = launchOptions(...flags);
    // Local names must still resolve.
    const rules = (flag) => (flag.startsWith('--host-resolver-rules') ? `${flag}, EXCLUDE *.local` : flag);
    const browser = await chromium.launch({ executablePath, args: args.map(rules) });
    this.#cleanUps.push(() => browser.close());
    const context = await browser.newContext({
      ...PHONE,
      deviceScaleFactor: 2,
      colorScheme: 'dark',
      locale: 'en-GB',
      ...options,
    });
    return new App(await context.newPage(), this.host);
  }

  async stop() {
    for (const cleanUp of this.#cleanUps.reverse()) await cleanUp();
  }
}
