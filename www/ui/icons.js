import { svg } from './dom.js';

/** Strokes on a 24-unit square. */
const PATHS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  sideways: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  soft_drop: 'M5 9l7 7 7-7',
  hard_drop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  rotate_cw: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 14',
  rotate_ccw: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 14',
  hold: 'M4 8h15l-4-4M20 16H5l4 4',
  pause: 'M8.5 6v12M15.5 6v12',
  play: 'M8 5v14l11-7z',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
  hint: 'M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
  crown: 'M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  help: 'M8.5 8.5A3.5 3.5 0 1 1 13.5 11.6c-1 .6-1.5 1.2-1.5 2.9M12 19v.1',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5v5M8 14.5v5',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  music: 'M9 18V6l11-2v12M9 18a2.5 2.5 0 1 0-5 0 2.5 2.5 0 0 0 5 0M20 16a2.5 2.5 0 1 0-5 0 2.5 2.5 0 0 0 5 0',
  display: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8.5 8.5 0 0 1 0 12',
  touch: 'M9 14V5a2 2 0 0 1 4 0v5l6 1.5V17l-2 4h-7l-5-6 1.5-2z',
  buttons: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  keys: 'M2 6h20v12H2zM6 10v.1M10 10v.1M14 10v.1M18 10v.1M8 14.5h8',
  scan: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M8 12h8',
  file: 'M5 3h9l5 5v13H5zM13 3v6h6',
  power: 'M12 3v9M7 6.5a8 8 0 1 0 10 0',
  copy: 'M9 8h11v13H9zM15 8V3H4v13h5',
  addToHome: 'M4 4h16v16H4zM12 8.5v7M8.5 12h7',
  more: 'M5 12v.1M12 12v.1M19 12v.1',
  person: 'M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M5 20a7 6 0 0 1 14 0',
  gift: 'M4 11h16v9H4zM3 7h18v4H3zM12 7v13M12 7C9 7 7 6 7.5 4S11 3 12 7c1-4 4-5 4.5-3S15 7 12 7',
  cup: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v6M8 20h8',
  snake: 'M5 20h11v-8H8V4h11',
  live: 'M12 12v.1M8 8a5.5 5.5 0 0 0 0 8M16 8a5.5 5.5 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14',
  today:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5v1.5M12 20v1.5M2.5 12H4M20 12h1.5M5.3 5.3l1 1M17.7 17.7l1 1M5.3 18.7l1-1M17.7 6.3l1-1',
  games: 'M9 4h6v7h6v7H3v-7h6zM9 11v7M15 11v7M9 11h6',
  family: 'M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 20a6 5.5 0 0 1 12 0M16 6a2.7 2.7 0 0 1 0 5.4M18 15a5 5 0 0 1 3 5',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4M12 11v6M9.5 14.5L12 17l2.5-2.5',
  phones: 'M3 6h7v13H3zM14 5h7v13h-7z',
  flame: 'M13 2c1 5 7 7 7 13a8 7.5 0 0 1-16 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 1-8 4-10',
  locked: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  looks: 'M12 3a9 9 0 0 0 0 18c3 0 1-3 2-4.5s7 1 7-4.5a9 9 0 0 0-9-9M7.5 12.5v.1M10 8v.1M15.5 8.5v.1',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  snowflake:
    'M12 2v20M3.3 7l17.4 10M20.7 7L3.3 17M9 3.5l3 2.5 3-2.5M9 20.5l3-2.5 3 2.5M3.1 10.4L6.8 9l-.7-3.9M20.9 13.6L17.2 15l.7 3.9M20.9 10.4L17.2 9l.7-3.9M3.1 13.6L6.8 15l-.7 3.9',
  close: 'M6 6l12 12M18 6L6 18',
  proven: 'M5 13l4 4L19 7',
};

/**
 * @param {string} name
 * @param {string} [label] Without one, it is decoration.
 */
export const icon = (name, label) =>
  svg(
    'svg',
    {
      class: `icon ${name}`,
      viewBox: '0 0 24 24',
      ...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' }),
    },
    svg('path', { d: Reflect.get(PATHS, name) }),
  );
