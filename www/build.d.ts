// Values that xtask/site.js writes into the scripts. File names are relative to the site.

/** The crate's version and a hash of the site, such as `1.0.0-3f9a1c2e`. */
declare const BUILD_VERSION: string;
/** Lists, separated by spaces and in one order: the languages, their files of the page's own words, and of all the packs'. */
declare const BUILD_LANGUAGES: string;
declare const BUILD_START_WORDS: string;
declare const BUILD_PACK_WORDS: string;
/** Each pack's keys, separated by spaces, in the order of its files of words. */
declare const BUILD_KEYS: Record<string, string>;
/** The places of `fault.load` and `fault.old` among the start's words. */
declare const BUILD_FAULTS: [number, number];
/** The style sheet of each pack that loads on demand, as text. */
declare const BUILD_STYLES: Record<string, string>;
declare const BUILD_WASM: string;
declare const BUILD_SECOND_WASM: string;
/** The entry script, then the scripts that it imports. */
declare const BUILD_SCRIPTS: string[];
/** The scripts, words and wasm, with their integrity hashes. */
declare const BUILD_FILES: Record<string, string>;
/** The icons and manifests, which the app can run without. */
declare const BUILD_EXTRAS: string[];
