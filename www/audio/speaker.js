// Owns the audio context, and plays sounds and music through it.

import { isIos } from '../platform/device.js';
import { cuesFor } from './cues.js';
import { follow, Recital } from './music.js';
import { SOUNDS } from './sounds.js';
import { synthesise } from './synth.js';
import { arrange } from './tunes.js';

const FADE_SECONDS = 0.4;

/** Volumes are in percent. */
const wanted = { effects: 0, music: 0, inGame: false };
/** Until then the game is silent, so that making an audio context does not hold up the first frame. */
let isStarted = false;
/** @type {{context: AudioContext, effects: GainNode, busyUntil: number, isUnlocked?: boolean} | undefined} */
let audio;
/** @type {Recital | undefined} */
let music;
/** @type {Recital | undefined} */
let sample;
/** Each sound is synthesised once, and after that costs a single node. @type {Record<string, AudioBuffer>} */
const buffers = {};
let sleepTimer = 0;

const gainOf = (/** @type {number} */ percent) => (percent / 100) ** 2;

/** @param {string} name */
function bufferOf(name) {
  buffers[name] ??= synthesise(SOUNDS[name]);
  return buffers[name];
}

/** One sound a task. This also has the synthesiser compiled before a bar of music needs it. */
function prepareSounds() {
  const name = Object.keys(SOUNDS).find((name) => !buffers[name]);
  if (!name) return;
  bufferOf(name);
  setTimeout(prepareSounds);
}

/** The first context of a page is slow to make, so this is done at once and not when a game starts. */
function open() {
  try {
    const context = new AudioContext();
    audio = { context, effects: new GainNode(context), busyUntil: 0 };
    audio.effects.connect(context.destination);
    setTimeout(prepareSounds);
  } catch {
    // No audio device: the game is silent.
  }
}

/** A running context keeps the audio hardware awake, so outside a game it stops after each sound. */
function settle() {
  clearTimeout(sleepTimer);
  if (!audio) return;
  const { context, busyUntil } = audio;
  const staysOpen = wanted.inGame && wanted.effects + wanted.music > 0;
  const secondsLeft = busyUntil - context.currentTime;
  const sleepLater = () => {
    clearTimeout(sleepTimer);
    if (!staysOpen) sleepTimer = setTimeout(settle, secondsLeft * 1000 + 50);
  };
  (staysOpen || secondsLeft > 0 ? context.resume().then(sleepLater) : context.suspend()).catch(() => {});
}

/** @param {number} seconds */
function stayAwake(seconds) {
  if (audio) audio.busyUntil = Math.max(audio.busyUntil, audio.context.currentTime + seconds);
  if (!wanted.inGame) settle();
}

/** Brings the context, the volumes and the music into line with what is wanted. */
function update() {
  if (!audio && isStarted && !document.hidden && wanted.effects + wanted.music) open();
  if (!audio) return;
  audio.effects.gain.value = gainOf(wanted.effects);
  if (wanted.inGame && wanted.music) {
    if (!music) {
      sample?.stop();
      music = new Recital(audio.context);
      music.play();
    }
    music.fadeTo(gainOf(wanted.music));
  } else if (music) {
    music.stop();
    music = undefined;
    stayAwake(FADE_SECONDS);
  }
  settle();
}

/** Browsers let sound start only from a key or a lifted finger. iOS asks again after a phone call. */
function unlock() {
  if (!audio) update();
  const current = audio;
  if (!current || (current.isUnlocked && (!wanted.inGame || current.context.state === 'running'))) return;
  current.context.resume().then(
    () => {
      current.isUnlocked = true;
      settle();
    },
    () => {},
  );
}

/** After a lock, an iOS context can say that it is running and stay silent. The next tap makes a new one. */
function discard() {
  music?.stop();
  audio?.context.close().catch(() => {});
  audio = music = sample = undefined;
}

export function startAudio() {
  isStarted = true;
  for (const type of ['pointerup', 'keydown']) addEventListener(type, unlock);
  if (isIos) document.addEventListener('visibilitychange', discard);
  update();
}

/**
 * @param {number} effects In percent.
 * @param {number} music In percent.
 */
export function setVolumes(effects, music) {
  Object.assign(wanted, { effects, music });
  update();
}

/** @param {boolean} inGame */
export function keepAudioOpen(inGame) {
  wanted.inGame = inGame;
  update();
}

/** @param {string} name */
export function playSound(name) {
  // Sounds that a browser holds back would all come at once with the first touch.
  const isAllowed = audio?.isUnlocked || navigator.userActivation?.hasBeenActive !== false;
  if (!audio || !isAllowed || !wanted.effects || !SOUNDS[name]) return;
  const buffer = bufferOf(name);
  const isClick = buffer.duration < 0.2;
  // No two clicks are quite alike, which is kinder to the ear over an hour.
  const playbackRate = isClick ? 0.94 + Math.random() * 0.12 : 1;
  const source = new AudioBufferSourceNode(audio.context, { buffer, playbackRate });
  source.connect(audio.effects);
  source.start();
  if (!isClick || !wanted.inGame) stayAwake(buffer.duration);
}

/** @param {GameReport} report */
export function playReport(report) {
  follow(report);
  for (const name of cuesFor(report)) playSound(name);
}

/**
 * Two bars, in place of any sample that is still playing.
 * @param {number} percent
 */
export function playSample(percent) {
  sample?.stop();
  if (percent && !audio) open();
  if (!percent || !audio) return;
  sample = new Recital(audio.context);
  sample.fadeTo(gainOf(percent));
  for (const bar of [0, 1]) sample.add(arrange(0, bar, { level: 3, danger: false }));
  stayAwake(6.5);
}
