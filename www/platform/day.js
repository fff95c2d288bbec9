/**
 * Local noon of a day, which no change of the clocks skips.
 * @param {number} day As YYYYMMDD.
 */
export const dateOf = (day) => new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100, 12);
