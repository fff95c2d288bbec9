use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::view::{Painter, Rgb};

/// A canvas as a [`Painter`].
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Colours as JavaScript strings, made once: decoding one for every fill costs more than the fill.
    colours: Vec<(Rgb, JsValue)>,
}

#[wasm_bindgen]
extern "C" {
    type Filler;

    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &Filler, colour: &JsValue);
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d) -> Option<Self> {
        Some(Self { element: context.canvas()?, context, colours: Vec::new() })
    }

    /// Sets the size in device pixels. A change blanks the canvas.
    pub fn resize(&self, [width, height]: [u32; 2]) {
        if [self.element.width(), self.element.height()] != [width, height] {
            self.element.set_width(width);
            self.element.set_height(height);
        }
    }

    fn use_colour(&mut self, colour: Rgb) {
        let index = self.colours.iter().take_while(|(known, _)| *known != colour).count();
        if index == self.colours.len() {
            let mut text = String::from("#");
            for digit in (0..6).rev() {
                text.push(char::from(b"0123456789abcdef"[(colour >> (4 * digit) & 15) as usize] & 127));
            }
            self.colours.push((colour, JsValue::from_str(&text)));
        }
        self.context.unchecked_ref::<Filler>().set_fill_style(&self.colours[index].1);
    }
}

impl Painter for Canvas {
    fn fill(&mut self, [x, y, width, height]: [f32; 4], radius: f32, colour: Rgb) {
        self.use_colour(colour);
        let (x, y, width, height) = (x.into(), y.into(), width.into(), height.into());
        if radius == 0.0 {
            return self.context.fill_rect(x, y, width, height);
        }
        self.context.begin_path();
        // It fails only for a negative radius.
        let _ = self.context.round_rect_with_f64(x, y, width, height, radius.into());
        self.context.fill();
    }
}
