import { buildSync } from 'esbuild';

/** Puts what these files of www/audio/ export on a blank page, as globals. */
export async function loadSoundModules(page, ...names) {
  const contents = names
    .map((name) => `import * as ${name} from './${name}.js'; Object.assign(window, ${name});`)
    .join('\n');
  const { outputFiles } = buildSync({ stdin: { contents, resolveDir: 'www/audio' }, bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
}

/** From the next load, `contexts` holds each audio context, `sounds` each sound's length and `bars` each bar's start. */
export function listen(page) {
  return page.addInitScript(() => {
    Object.assign(window, { contexts: [], sounds: [], bars: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (when) bars.push(when);
      else sounds.push(this.buffer.duration);
      start.call(this, when);
    };
  });
}

export const contextStates = (page) => page.evaluate(() => contexts.map(({ state }) => state));
