import { warnOnce } from '../ui/notices.js';

/** @returns {Promise<typeof import('./later.js') | undefined>} Nothing, after telling the player, if it cannot be loaded. */
export const later = () => import('./later.js').catch(() => void warnOnce('fault.part'));
