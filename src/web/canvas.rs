use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::view::{Painter, Picture, Rgb, Style};

/// A canvas as a [`Painter`].
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The colour last set: setting one costs more than a small fill.
    colour: Option<Rgb>,
    /// Each is drawn once and then copied, which is several times quicker than its curves.
    pictures: Vec<(Picture, HtmlCanvasElement)>,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = createElement)]
    fn create_element(tag: &str) -> Blank;

    type Blank;

    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Blank, kind: &str) -> Option<CanvasRenderingContext2d>;
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d) -> Option<Self> {
        Some(Self { element: context.canvas()?, context, colour: None, pictures: Vec::new() })
    }

    /// For a new style, or after the browser may have lost what was drawn.
    pub fn forget(&mut self) {
        self.colour = None;
        // iOS limits the memory of all canvases together, and is slow to collect them.
        for (_, picture) in self.pictures.drain(..) {
            picture.set_width(0);
        }
    }

    /// Sets the size in device pixels. A change blanks the canvas.
    pub fn resize(&mut self, [width, height]: [u32; 2]) {
        if [self.element.width(), self.element.height()] != [width, height] {
            self.element.set_width(width);
            self.element.set_height(height);
            self.colour = None;
        }
    }

    fn use_colour(&mut self, colour: Rgb) {
        if self.colour.replace(colour) == Some(colour) {
            return;
        }
        let with_opacity = colour.rotate_left(8) ^ 255;
        self.context.set_fill_style_str(&format!("#{with_opacity:08x}"));
    }
}

impl Painter for Canvas {
    fn fill(&mut self, [x, y, width, height]: [i32; 4], radius: i32, colour: Rgb) {
        self.use_colour(colour);
        let (x, y, width, height) = (x.into(), y.into(), width.into(), height.into());
        if radius == 0 {
            return self.context.fill_rect(x, y, width, height);
        }
        self.context.begin_path();
        // It fails only for a negative radius.
        let _ = self.context.round_rect_with_f64(x, y, width, height, radius.into());
        self.context.fill();
    }

    fn clear(&mut self, [x, y, width, height]: [i32; 4]) {
        self.context.clear_rect(x.into(), y.into(), width.into(), height.into());
    }

    fn stamp(&mut self, picture: Picture, [x, y]: [i32; 2], style: &Style) {
        let index = self.pictures.iter().take_while(|(known, _)| *known != picture).count();
        if index == self.pictures.len() {
            let Some(mut canvas) = create_element("canvas").context("2d").and_then(Self::new) else { return };
            canvas.resize([picture.size; 2]);
            picture.draw(&mut canvas, style);
            self.pictures.push((picture, canvas.element));
        }
        // It fails only for a picture of no size.
        let _ = self.context.draw_image_with_html_canvas_element(&self.pictures[index].1, x.into(), y.into());
    }
}
