// What the phone can do besides show the page. Each part may be missing or refuse.

export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isInstalled = () =>
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

/** @returns {Key | undefined} The words on installing by hand, in a browser that has no prompt for it. */
export function installHint() {
  if (isInstalled()) return undefined;
  if (isIos) return 'install.ios';
  return /Android.*Firefox/.test(navigator.userAgent) ? 'install.firefox' : undefined;
}

/** Firefox and computers have the function, but it shakes nothing. Android can call itself Linux. */
export const canVibrate = () =>
  'vibrate' in navigator && navigator.maxTouchPoints > 0 && !/Firefox|Windows|Macintosh|CrOS/.test(navigator.userAgent);

/** @param {number | number[]} pattern */
export function vibrate(pattern) {
  // Chromium logs an error for a vibration before the first touch.
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release()).catch(() => {});
    wakeLock = undefined;
  }
}

// The system drops the lock when the page is hidden, and refuses one until it is back.
document.addEventListener('visibilitychange', () => {
  if (document.hidden || !wakeLock) return;
  keepAwake(false);
  keepAwake(true);
});

let askedToPersist = false;

/** Firefox shows a prompt for this, so it waits until there is a score to keep. */
export function askToKeepStorage() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/**
 * @param {() => void} act
 * @param {AbortSignal} signal
 */
export function onLookingAway(act, signal) {
  for (const type of ['blur', 'pagehide']) addEventListener(type, act, { signal });
  const actIfHidden = () => {
    if (document.hidden) act();
  };
  document.addEventListener('visibilitychange', actIfHidden, { signal });
}
