import { writeBackup } from '../exchange/backup.js';
import { ledger } from '../family/ledger.js';
import { dayNumber } from '../family/modes.js';
import { me } from '../family/players.js';
import { allReplays } from '../family/replays.js';
import { isIos } from '../platform/device.js';
import { t } from '../platform/language.js';
import { saveFile, sendFile } from '../platform/sharing.js';
import { button, h, row } from '../ui/dom.js';
import { toast } from '../ui/notices.js';
import { section } from '../ui/page.js';

/** @param {import('../platform/sharing.js').Sent} outcome */
export function reportSent(outcome) {
  if (outcome !== 'shared' && outcome !== 'cancelled') toast(t(`sent.${outcome}`));
}

export async function backUp() {
  const text = writeBackup(ledger, await allReplays(), me().id);
  // In an installed iOS app, the share sheet is the way to Files.
  reportSent(await (isIos ? sendFile : saveFile)(`snowstack-backup-${dayNumber()}.txt`, text));
}

export const backupSection = () =>
  section(
    t('backup.title'),
    h('p', {}, t('backup.why')),
    row(button(t('backup.save'), backUp), h('a', { href: '#import' }, t('backup.restore'))),
  );
