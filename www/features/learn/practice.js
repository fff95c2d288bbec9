// A second try at one placement from the review.

import { playSound } from '../../audio/speaker.js';
import { showCoaching } from '../../game/coaching.js';
import { happened } from '../../game/game-loop.js';
import { pauseSheet } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { back } from '../../ui/navigation.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function showPractice(visit) {
  if (!visit.intent) return back();
  /** @type {{review: import('#wasm').Review, index: number}} */
  const { review, index } = visit.intent;

  /** @type {import('../../game/activity.js').Activity} */
  const activity = {
    deal: () => ({ games: [review.retry(index)] }),
    title: t('title.practice'),
    hud: () => ({ name: t('title.practice') }),
    furnish: (run) => [
      showCoaching(run, { undo: false, otherwise: t('review.goal') }),
      (report) => {
        if (happened(report, 'lock')) run.stop();
      },
    ],
    pauseSheet: (run) => pauseSheet(run, h('p', {}, t('review.goal')), button(t('review.back'), back)),
    settle({ game }) {
      if (review.verdict(index, game) === 'best') playSound('record');
    },
    endSheet(run) {
      const verdict = review.verdict(index, run.game);
      const isSolved = verdict === 'best';
      const retry = button(t('review.again'), () => run.restart(), { class: !isSolved && 'primary' });
      const leave = button(t('review.back'), back, { class: isSolved && 'primary' });
      return {
        title: t(`verdict.${verdict}`),
        content: [h('p', {}, t(`verdictDetail.${verdict}`)), isSolved ? [leave, retry] : [retry, leave]],
      };
    },
    restart: (run) => run.redeal(),
  };
  return runActivity(activity, visit);
}
