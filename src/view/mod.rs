//! Layout and drawing. A game becomes a [`Scene`] of tiles, and only tiles that differ from the
//! scene before are painted.

mod layout;
mod paint;
mod previews;
mod scene;
mod settling;
mod tiles;

pub use layout::{Layout, Sight};
pub use paint::{Painter, Rgb, Style};
pub use previews::{Tray, paint_tray};
pub use scene::{Motion, Scene, Tile};
pub use settling::Settling;
pub use tiles::Picture;
