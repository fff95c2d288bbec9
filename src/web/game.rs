use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, JsString};
use wasm_bindgen::prelude::*;

use super::arguments::{self, error};
use crate::bytes::Fault;
use crate::duel::{self, Opponent, Verdict};
use crate::game::Setup;
use crate::play::{Figures, Session};
use crate::replay::{self, Recording};
use crate::{coach, sim, solver};

/// What a `Game` shares with the `Session` that runs it and the `Renderer` that shows it.
pub struct Shared {
    pub session: RefCell<Session>,
    /// Called after `act` and `tick`, so that a game on screen answers a script as it does a finger.
    pub listener: RefCell<Option<Function>>,
}

/// One game of any mode. It needs no canvas.
#[wasm_bindgen]
pub struct Game {
    shared: Rc<Shared>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "GameOptions")] options: &JsValue) -> Result<Game, JsValue> {
        let game = Recording::new(&arguments::options(options)?);
        let strength = game.engine().mode.is_duel().then(|| arguments::strength(options)).transpose()?;
        let opponent = strength.map(|strength| Opponent::computer(strength, &game));
        Ok(Self::facing(game, opponent))
    }

    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Game, JsValue> {
        let (game, opponent) = duel::open(&replay_text(text)?)?;
        Ok(Self::facing(game, opponent))
    }

    pub fn act(&self, #[wasm_bindgen(unchecked_param_type = "string")] action: &JsValue) -> Result<(), JsValue> {
        let action = arguments::action(action)?;
        self.change(&|session| session.act(action))
    }

    pub fn tick(&self, #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue) -> Result<(), JsValue> {
        // No game outlasts MAX_TICKS, so any larger count means the same.
        let capped = n.as_f64().filter(|&n| n.is_finite() && n > f64::from(sim::MAX_TICKS)).map(|_| sim::MAX_TICKS);
        let ticks =
            capped.or(arguments::whole(n)).ok_or_else(|| error("tick needs a whole number of ticks, 0 or more"))?;
        self.change(&|session| session.tick(ticks))
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Result<JsValue, JsValue> {
        let session = self.shared.session.borrow();
        let mut snapshot = session.game.engine().snapshot(session.is_paused());
        if let Some(opponent) = &session.opponent {
            snapshot.opponent = Some(opponent.snapshot());
            snapshot.won = session.verdict() == Some(Verdict::Won);
        }
        Ok(serde_wasm_bindgen::to_value(&snapshot)?)
    }

    pub fn replay(&self) -> String {
        let session = self.shared.session.borrow();
        duel::save(&session.game, session.opponent.as_ref())
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn hint(&self) -> Array {
        let names = Array::new();
        let session = self.shared.session.borrow();
        let engine = session.game.engine();
        let placement = match engine.mode.is_puzzle() {
            true => solver::hint(engine),
            false => engine.blocks().and_then(coach::hint).map(|hint| hint.placement),
        };
        for action in placement.map(|placement| placement.actions).unwrap_or_default() {
            names.push(&action.name().into());
        }
        names
    }
}

impl Game {
    pub fn holding(game: Recording) -> Self {
        Self::running(Session::new(game))
    }

    pub fn running(session: Session) -> Self {
        Self { shared: Rc::new(Shared { session: RefCell::new(session), listener: RefCell::new(None) }) }
    }

    pub fn facing(game: Recording, opponent: Option<Opponent>) -> Self {
        let game = Self::holding(game);
        game.shared.session.borrow_mut().opponent = opponent;
        game
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// Another handle to the same game.
    pub fn handle(&self) -> Self {
        Self { shared: Rc::clone(&self.shared) }
    }

    fn change(&self, change: &dyn Fn(&mut Session)) -> Result<(), JsValue> {
        let mut session = self.shared.session.borrow_mut();
        let phase = session.phase();
        change(&mut session);
        let ended_or_revived = session.phase() != phase;
        drop(session);
        let listener = self.shared.listener.borrow().clone();
        listener.map_or(Ok(()), |listener| listener.call1(&JsValue::NULL, &ended_or_revived.into()).map(drop))
    }
}

#[wasm_bindgen(js_name = figuresOf, unchecked_return_type = "Figures")]
pub fn figures_of(game: &Game) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&Figures::of(game.shared.session.borrow().game.engine()))?)
}

/// Nothing for a game that is not a puzzle or a level.
#[wasm_bindgen(js_name = setupOf, unchecked_return_type = "Setup | undefined")]
pub fn setup_of(game: &Game) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&Setup::of(game.shared.session.borrow().game.engine()))?)
}

/// Rises with every tick and action.
#[wasm_bindgen(js_name = progressOf)]
pub fn progress_of(game: &Game) -> u32 {
    game.shared.session.borrow().game.progress()
}

/// Refuses a text past the limit before copying it.
pub fn replay_text(value: &JsValue) -> Result<String, JsValue> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| error("a replay must be a string"))?;
    if text.length() as usize > replay::MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    Ok(value.as_string().unwrap_or_default())
}
