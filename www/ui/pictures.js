import { h, svg } from './dom.js';
import { modeName, modeSummary } from './wording.js';

/** Five by five, top row first. A letter is a piece's colour, and N the neutral one. @type {Record<string, string>} */
const PICTURES = {
  marathon: '.TTT. ..T.. ..... J..OO JJJOO',
  sprint: '....I ....I LLOOI SLOOI SLZZ.',
  ultra: 'IIIII .OOO. ..O.. .OOO. IIIII',
  daily: '.O.O. ZZOZZ OOOOO ZZOZZ ZZOZZ',
  calm: '..O.. ..S.. .SSS. SSSSS ..L..',
  patience: '.N... ..N.. JJJJI JJJJI .JJ..',
  classic: '.ZZ.. ..ZZ. ..... L.... LLL.J',
  bubbles: '.TT.. .TT.. ....L S.ILL SSIIZ',
  longbar: '..... JJJJJ ..... N..NN NN.NN',
  dig: '..T.. .TTT. NN.NN N.NNN NNN.N',
  duel: 'I...Z I.N.Z I...Z II.ZZ NN.NN',
  journey: '....O ..... ...II .JJJJ JJJJJ',
  puzzle: '..... OO.LL OO..L JJJ.L SSJ.Z',
};

/** @param {string} mode */
function shapes(mode) {
  if (!PICTURES[mode]) {
    return [
      svg('path', {
        class: 'coil',
        d: mode === 'snake' ? 'M6 44h16V25H6V8h18' : 'M58 42H36V25h22M-8 42H8M-8 25H8V8h16',
      }),
      svg('circle', { class: 'Z', cx: 43, cy: 9, r: 5.5 }),
      svg('circle', { cx: 25, cy: 7, r: 1.7 }),
    ];
  }
  return [...PICTURES[mode].replaceAll(' ', '')].flatMap((letter, index) => {
    const place = { x: (index % 5) * 10 + 0.5, y: Math.floor(index / 5) * 10 + 0.5, width: 9, height: 9 };
    return letter === '.' ? [] : [svg('rect', { class: letter, ...place, rx: mode === 'bubbles' ? 4.5 : 2 })];
  });
}

/** @param {string} mode */
export const modePicture = (mode) =>
  svg('svg', { class: 'picture', viewBox: '-6 -6 62 62', 'aria-hidden': 'true' }, shapes(mode));

/**
 * Which mode this is, and what is special in it.
 * @param {ModeId} mode
 */
export const aboutMode = (mode) =>
  h(
    'div',
    { class: 'about' },
    modePicture(mode),
    h('div', {}, h('strong', {}, modeName(mode)), h('small', {}, modeSummary(mode))),
  );
