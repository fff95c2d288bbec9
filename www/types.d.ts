// Short names for types that are used everywhere. The build generates those of `#wasm`, with their comments.

type Action = import('#wasm').Action;
type Cell = import('#wasm').Cell;
type Figures = import('#wasm').Figures;
type GameEvent = import('#wasm').GameEvent;
type GameOptions = import('#wasm').GameOptions;
type GameReport = import('#wasm').Report;
type Match = import('#wasm').Match;
type MeetingStatus = import('#wasm').Status;
type ModeId = import('#wasm').ModeId;
type PieceLock = import('#wasm').LockSnapshot;
type Setup = import('#wasm').Setup;
type Snapshot = import('#wasm').Snapshot;
type Tuning = import('#wasm').ControlSettings;
type Verdict = import('#wasm').Verdict;

/** The name of some words. The English file has every one, and the build lays it beneath each language. */
type Key = keyof typeof import('./locales/en.json');
