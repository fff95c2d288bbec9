// Installs nostr-relay from PyPI, once, for the long tests of the live board.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PYTHON_RELAY, PYTHON_RELAY_VERSION } from './real-relays.js';

function run(program, ...args) {
  if (spawnSync(program, args, { stdio: 'inherit' }).status === 0) return;
  console.error(`\`${program} ${args.join(' ')}\` failed. It needs Python 3 with venv (Debian: python3-venv).`);
  process.exit(1);
}

if (!existsSync(join(PYTHON_RELAY, 'bin/nostr-relay'))) {
  run('python3', '-m', 'venv', '--clear', PYTHON_RELAY);
  run(join(PYTHON_RELAY, 'bin/pip'), 'install', '--quiet', `nostr-relay==${PYTHON_RELAY_VERSION}`);
}
