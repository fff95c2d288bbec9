// The browser's offer to put the app on the home screen.

/** Fires `change` when the offer comes or goes. */
export const installEvents = new EventTarget();
const changed = () => installEvents.dispatchEvent(new Event('change'));

/** @type {(Event & {prompt(): void}) | undefined} */
let installOffer;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
  changed();
});

export const canInstall = () => Boolean(installOffer);

export function install() {
  installOffer?.prompt();
  installOffer = undefined;
  changed();
}
