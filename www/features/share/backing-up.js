import { today } from '#wasm';
import { writeBackup } from '../../exchange/sending.js';
import { ledger } from '../../family/ledger.js';
import { isLiveOn } from '../../family/membership.js';
import { allReplays } from '../../family/replays.js';
import { isIos } from '../../platform/device.js';
import { paragraph, t } from '../../platform/language.js';
import { copyText, saveFile, sendFile } from '../../platform/sharing.js';
import { button, h, row } from '../../ui/dom.js';
import { offer, toast } from '../../ui/notices.js';
import { section } from '../../ui/page.js';

/** @param {import('../../platform/sharing.js').Sent} outcome */
export function reportSent(outcome) {
  if (outcome !== 'shared' && outcome !== 'cancelled') toast(t(`sent.${outcome}`));
}

/** A page cannot know whether a download arrived, and browsers inside chat apps drop them without a word. */
export async function backUp() {
  const { replays, complete: hasAllReplays } = await allReplays();
  const { text, isComplete } = writeBackup(ledger, replays);
  // In an installed iOS app, the share sheet is the way to Files.
  const outcome = await (isIos ? sendFile : saveFile)(`snowstack-backup-${today()}.txt`, text);
  if (outcome === 'cancelled') return;
  const sentences = [];
  if (!hasAllReplays) sentences.push(t('backup.noReplays'));
  else if (!isComplete) sentences.push(t('backup.someReplays'));
  if (isLiveOn()) sentences.push(t('backup.secret'));
  if (outcome === 'saved') sentences.push(t('backup.lookFor'));
  if (!sentences.length) return;
  offer(paragraph(...sentences), t('copy'), async () => {
    toast(t((await copyText(text)) === 'copied' ? 'backup.copied' : 'backup.notCopied'));
  });
}

export const backupSection = () =>
  section(
    t('backup.title'),
    h('small', {}, t('backup.why')),
    isLiveOn() && h('small', {}, t('backup.secret')),
    row(button(t('backup.save'), backUp), h('a', { href: '#import&restore' }, t('backup.restore'))),
  );
