use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::errors::error;
use super::game::Game;
use crate::coach::Guide;
use crate::game::Engine;
use crate::view::{Layout, Motion, Scene, Settling, Sight, Style, Tray, paint_tray};

/// Draws games on a field's canvas and, where there are any, the canvases for next and hold.
#[wasm_bindgen]
pub struct Renderer {
    field: Canvas,
    shown: Option<Scene>,
    /// Next, then hold, each with what it shows.
    trays: Vec<(Canvas, Option<Tray>)>,
    layout: Layout,
    style: Style,
    motion: Motion,
    settling: Option<Settling>,
}

fn canvas(context: CanvasRenderingContext2d) -> Result<Canvas, JsValue> {
    Canvas::new(context).ok_or_else(|| error("the context has no canvas"))
}

#[wasm_bindgen]
impl Renderer {
    #[wasm_bindgen(constructor)]
    pub fn new(field: CanvasRenderingContext2d) -> Result<Renderer, JsValue> {
        let (layout, style, motion) = Default::default();
        Ok(Self { field: canvas(field)?, shown: None, trays: Vec::new(), layout, style, motion, settling: None })
    }

    /// The first call adds the canvas for the previews, the second that for hold.
    #[wasm_bindgen(js_name = addTray)]
    pub fn add_tray(&mut self, context: CanvasRenderingContext2d) -> Result<(), JsValue> {
        self.trays.push((canvas(context)?, None));
        Ok(())
    }

    /// `colours` are the nine of the pieces, the field's and the ink's.
    pub fn restyle(&mut self, colours: &[u32], ghost: bool, grid: bool, marks: bool, winter: bool) {
        if let Some((&pieces, &[field, ink])) = colours.split_first_chunk() {
            self.style = Style { pieces, field, ink, ghost, grid, marks, winter };
        }
        self.forget_shown();
    }

    /// Fits field and HUD into a room: its width, its height and the width kept free beside the field, in CSS
    /// pixels. True if the HUD goes beside the field.
    pub fn fit(&mut self, game: &Game, room: &[f64], ratio: f64, text: f64, large: bool) -> Result<bool, JsValue> {
        let &[width, height, beside] = room else {
            return Err(error("a room is a width, a height and a width beside"));
        };
        let size = game.shared().session.borrow().game.engine().mode.size();
        self.layout = Layout::fit(size, [width, height], beside, ratio, Sight { text, large });
        self.forget_shown();
        Ok(self.layout.wide)
    }

    /// For a field with no HUD: a cell's size in device pixels.
    #[wasm_bindgen(js_name = fitCell)]
    pub fn fit_cell(&mut self, cell: u32) {
        self.layout.cell = cell.max(4);
        self.forget_shown();
    }

    /// With it rows fall after a clear, and the snake's head is left for the page to glide.
    pub fn glide(&mut self, glides: bool) {
        self.motion.glides = glides;
    }

    /// Frees the pictures that it has drawn. The next `draw` paints everything.
    #[wasm_bindgen(js_name = forgetShown)]
    pub fn forget_shown(&mut self) {
        self.shown = None;
        self.field.forget();
        for (canvas, shown) in &mut self.trays {
            canvas.forget();
            *shown = None;
        }
    }

    /// Paints what has changed.
    pub fn draw(&mut self, game: &Game) {
        let session = game.shared().session.borrow();
        let engine = session.game.engine();
        self.show_field(engine, session.guide());
        let Some(blocks) = engine.blocks() else { return };
        for ((canvas, shown), tray) in self.trays.iter_mut().zip([Tray::next(blocks), Tray::hold(blocks)]) {
            if shown.as_ref() != Some(&tray) {
                canvas.resize(tray.size(self.layout));
                paint_tray(&tray, canvas, self.layout, engine.mode.look, &self.style);
                *shown = Some(tray);
            }
        }
    }
}

impl Renderer {
    /// Moves falling rows on to `now`, for the next `draw`. True until they rest.
    pub fn animate(&mut self, game: &Game, has_cleared: bool, now: f64) -> bool {
        let session = game.shared().session.borrow();
        let blocks = session.game.engine().blocks().filter(|_| self.motion.glides);
        if has_cleared {
            self.settling = blocks.map(|blocks| Settling::begin(blocks, now));
        }
        self.motion.lift = self.settling.zip(blocks).and_then(|(settling, blocks)| settling.lift(blocks, now));
        self.motion.lift.is_some()
    }

    pub fn show_field(&mut self, engine: &Engine, guide: Option<&Guide>) {
        self.show(Scene::of(engine, self.style.ghost, guide, self.motion), engine.mode.size());
    }

    pub fn show(&mut self, scene: Scene, [columns, rows]: [i8; 2]) {
        let cell = self.layout.cell;
        if self.shown.is_none() {
            self.field.resize([columns as u32 * cell, rows as u32 * cell]);
        }
        scene.paint(self.shown.as_ref(), &mut self.field, cell, &self.style);
        self.shown = Some(scene);
    }
}
