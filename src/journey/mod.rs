//! The journey's levels, and the tools that prove and grade them. None of it is in the wasm: the build hands the
//! page each level as its starting replay. docs/levels.md explains the files and the method.

mod level;

pub use level::{CHAPTERS, Level, LevelKind, TIPS, levels, parse_chapter};
