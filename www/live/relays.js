// The site's relays, which the build names in the page.

const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** @param {string} address */
export const isLoopback = (address) => LOOPBACK.test(new URL(address).hostname);

/** None if the site has no live board. */
export function siteRelays() {
  const listed = document.querySelector('meta[name=snowstack-relays]')?.getAttribute('content');
  return listed ? listed.split(' ') : [];
}

/** No test or trial on a developer's machine can reach a public relay. */
export const usableRelays = () => siteRelays().filter((relay) => isLoopback(relay) || !isLoopback(location.href));
