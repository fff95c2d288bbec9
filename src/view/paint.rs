use super::Picture;

/// 0xTTRRGGBB, where TT is transparency: 0 is opaque.
pub type Rgb = u32;

/// Where drawing goes, in device pixels from the top left. An area is x, y, width and height.
pub trait Painter {
    /// With corners of `radius`.
    fn fill(&mut self, area: [i32; 4], radius: i32, colour: Rgb);
    /// Lets whatever is behind the canvas show.
    fn clear(&mut self, area: [i32; 4]);
    /// Draws a picture within its square. A painter may keep it for as long as the style lasts.
    fn stamp(&mut self, picture: Picture, origin: [i32; 2], style: &Style);
}

/// Colours, which come from the page's theme, and the settings that change the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// One for each kind, then the neutral one.
    pub pieces: [Rgb; 9],
    pub field: Rgb,
    /// Contrasts with the field.
    pub ink: Rgb,
    pub ghost: bool,
    pub grid: bool,
    /// Each colour carries a mark of its own, so that hue is never the only difference.
    pub marks: bool,
    /// Snow lies on the stack.
    pub winter: bool,
}

pub const WHITE: Rgb = 0xff_ffff;
pub const NIGHT: Rgb = 0x0a_1226;

/// `percent` of the way from one colour to the other.
pub fn mix(from: Rgb, to: Rgb, percent: u32) -> Rgb {
    [0, 8, 16].iter().fold(0, |mixed, shift| {
        mixed | (((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100) << shift
    })
}

pub fn is_light(colour: Rgb) -> bool {
    (colour >> 16) * 3 + (colour >> 8 & 255) * 6 + (colour & 255) > 1400
}
