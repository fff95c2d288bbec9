import { Game, Review } from '#wasm';
import { causeOf } from '../../exchange/refusal.js';
import { replayOf } from '../../family/replays.js';
import { guardGame } from '../../game/crash.js';
import { blankCanvas, fittedRenderer } from '../../game/fitted-renderer.js';
import { number, t } from '../../platform/language.js';
import { inSlices } from '../../platform/slices.js';
import { button, figures, fill, h } from '../../ui/dom.js';
import { go, goHome, keepForReturn, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { emblem, section, showPage } from '../../ui/page.js';
import { reasonText } from '../../ui/wording.js';

const COLUMNS = 10;

/** The latest finished review, so that coming back from "Try it" need not repeat it. @type {{replay: string, review: Review} | undefined} */
let finished;

/**
 * @param {Review} review
 * @param {number} index
 * @param {boolean} coachs
 * @param {AbortSignal} signal
 */
function picture(review, index, coachs, signal) {
  const label = t(coachs ? 'review.coach' : 'review.yours');
  const canvas = blankCanvas({ role: 'img', 'aria-label': label });
  const figure = h('figure', {}, h('figcaption', {}, label), canvas);
  const draw = (/** @type {import('#wasm').Renderer} */ renderer, /** @type {DOMRect} */ room) => {
    renderer.fitCell((Math.min(room.width, 180) * devicePixelRatio) / COLUMNS);
    review.draw(index, coachs, renderer);
  };
  const ruler = h('div');
  figure.append(ruler);
  fittedRenderer([canvas], ruler, draw, signal);
  return figure;
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
function moments(review, signal) {
  if (!review.count()) return [section('', h('p', {}, t('review.none')))];
  return Array.from({ length: review.count() }, (_, index) =>
    section(
      [emblem('hint', 'O'), t('review.piece', { n: review.pieceNumber(index) })],
      h(
        'div',
        { class: 'pair' },
        [false, true].map((coachs) => picture(review, index, coachs, signal)),
      ),
      review.usesHold(index) && h('p', {}, t('review.held')),
      h('p', {}, t('review.reason', { reason: reasonText(review.reason(index)) })),
      button(t('review.try'), () => go('practice', { review, index }), { class: 'primary' }),
    ),
  );
}

/** @param {string} replay */
function endOf(replay) {
  try {
    const game = Game.fromReplay(replay);
    const end = game.snapshot();
    game.free();
    return end;
  } catch (error) {
    toast(t(`refusal.${causeOf(error)}`));
  }
}

/** The game just played, or with a result's key that one. @type {import('../../ui/navigation.js').Screen} */
export async function showReview({ value, intent, kept, signal }) {
  /** @type {string | undefined} */
  const replay = intent ?? kept ?? (value ? await replayOf(value) : undefined);
  if (signal.aborted) return;
  if (replay) guardGame(() => [replay], signal);
  const end = replay && endOf(replay);
  if (!replay || !end) return value ? replace('scores') : goHome();
  keepForReturn(replay);
  const bar = h('progress', { value: 0 });
  const body = h('div', { class: 'columns' }, h('label', {}, t('review.working'), bar));
  showPage(
    t('title.review'),
    section(
      '',
      figures([
        [t('review.pace'), number(end.ticks ? (end.pieces * 60) / end.ticks : 0, { maximumFractionDigits: 2 })],
        end.lines > 0 && [t('review.fours'), number(end.linesByFours / end.lines, { style: 'percent' })],
      ]),
    ),
    body,
  );
  if (finished?.replay !== replay) {
    const review = new Review(replay);
    if (
      !(await inSlices(() => review.step(), {
        signal,
        onProgress: (share) => bar.setAttribute('value', String(share)),
      }))
    )
      return review.free();
    finished = { replay, review };
  }
  fill(body, moments(finished.review, signal));
}
