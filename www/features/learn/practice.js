// A second try at one placement from the review.

import { playSound } from '../../audio/speaker.js';
import { showCoaching } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { PlayScreen } from '../../game/play-screen.js';
import { guardSheet, showSheet } from '../../game/sheet.js';
import { t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { back, replace } from '../../ui/navigation.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function showPractice({ intent, signal }) {
  if (!intent) return back();
  /** @type {{review: import('#wasm').Review, index: number}} */
  const { review, index } = intent;
  const game = review.retry(index);
  const again = () => replace('practice', intent);
  const leave = (/** @type {string} */ style) => button(t('review.back'), back, { class: style });

  function judge() {
    const verdict = review.verdict(index, game);
    const isSolved = verdict === 'best';
    const retry = button(t('review.again'), again, { class: isSolved ? '' : 'primary' });
    showSheet(
      t(`verdict.${verdict}`),
      h('p', {}, t(`verdictDetail.${verdict}`)),
      isSolved ? [leave('primary'), retry] : [retry, leave('')],
    );
    guardSheet();
    if (isSolved) playSound('record');
  }
  const showAdvice = showCoaching((command, time) => screen.command(command, true, time), {
    undo: false,
    otherwise: t('review.goal'),
  });
  /** @param {GameReport} report */
  function changed(report) {
    showAdvice(report);
    if (happened(report, 'lock')) screen.loop.run((session) => session.stop());
  }
  const paused = () => screen.showPause(h('p', {}, t('review.goal')), leave(''));
  /** @type {PlayScreen} */
  const screen = new PlayScreen(game, { changed, paused, ended: judge, again, restart: again }, signal);
  screen.start();
}
