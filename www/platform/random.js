/** For an id or a seed. */
export const random32 = () => crypto.getRandomValues(new Uint32Array(1))[0];
