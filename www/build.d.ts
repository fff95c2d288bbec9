// Values that xtask/site.js writes into the scripts. File names are relative to the site.

/** The crate's version and a hash of the site, such as `1.0.0-3f9a1c2e`. */
declare const BUILD_VERSION: string;
/** Each language's file of words. */
declare const BUILD_LANGUAGES: Record<string, string>;
declare const BUILD_WASM: string;
/** The entry script, then the scripts that it imports. */
declare const BUILD_SCRIPTS: string[];
/** The scripts, words and wasm, with their integrity hashes. */
declare const BUILD_FILES: Record<string, string>;
/** The icons and manifests, which the app can run without. */
declare const BUILD_EXTRAS: string[];
