import { Playback } from '#wasm';

/**
 * How a game stood before its first move.
 * @param {string} replay
 * @returns {{replay: string, seed: number, level: number} | undefined} Nothing if it cannot be read.
 */
export function replayStart(replay) {
  let playback;
  let game;
  try {
    playback = new Playback(replay);
    game = playback.game();
    const { seed, level } = game.snapshot();
    return { replay: game.replay(), seed, level };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return undefined;
  } finally {
    game?.free();
    playback?.free();
  }
}
