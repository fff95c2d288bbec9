use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{self, GameOptions, replay_text};
use crate::duel::{self, Opponent, Verdict};
use crate::game::{Setup, Snapshot};
use crate::play::{Figures, Session};
use crate::replay::Recording;
use crate::sim::Action;
use crate::{coach, solver};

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
    pub fn new(options: Ts<GameOptions>) -> Result<Game, JsValue> {
        let options = GameOptions::read(&options)?;
        let game = Recording::new(&options.checked()?);
        let strength = game.engine().mode.is_duel().then(|| options.strength()).transpose()?;
        let opponent = strength.map(|strength| Opponent::computer(strength, &game));
        Ok(Self::facing(game, opponent))
    }

    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Game, JsValue> {
        let (game, opponent) = duel::open(&replay_text(text)?)?;
        Ok(Self::facing(game, opponent))
    }

    pub fn act(&self, #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue) -> Result<(), JsValue> {
        let action = arguments::action(action)?;
        self.change(|session| session.act(action))
    }

    pub fn tick(&self, #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue) -> Result<(), JsValue> {
        let ticks = arguments::ticks(n)?;
        self.change(|session| session.tick(ticks))
    }

    pub fn snapshot(&self) -> Result<Ts<Snapshot>, JsError> {
        let session = self.shared.session.borrow();
        let mut snapshot = session.game.engine().snapshot(session.is_paused());
        if let Some(opponent) = &session.opponent {
            snapshot.opponent = Some(opponent.snapshot());
            snapshot.won = session.verdict() == Some(Verdict::Won);
        }
        Ok(snapshot.into_ts()?)
    }

    pub fn replay(&self) -> String {
        let session = self.shared.session.borrow();
        duel::save(&session.game, session.opponent.as_ref())
    }

    pub fn hint(&self) -> Result<Vec<Ts<Action>>, JsError> {
        let session = self.shared.session.borrow();
        let engine = session.game.engine();
        let placement = match engine.mode.is_puzzle() {
            true => solver::hint(engine),
            false => engine.blocks().and_then(coach::hint).map(|hint| hint.placement),
        };
        let actions = placement.map(|placement| placement.actions).unwrap_or_default();
        Ok(actions.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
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

    fn change(&self, change: impl FnOnce(&mut Session)) -> Result<(), JsValue> {
        let mut session = self.shared.session.borrow_mut();
        let phase = session.phase();
        change(&mut session);
        let ended_or_revived = session.phase() != phase;
        drop(session);
        let listener = self.shared.listener.borrow().clone();
        listener.map_or(Ok(()), |listener| listener.call1(&JsValue::NULL, &ended_or_revived.into()).map(drop))
    }
}

#[wasm_bindgen(js_name = figuresOf)]
pub fn figures_of(game: &Game) -> Result<Ts<Figures>, JsError> {
    Ok(Figures::of(game.shared.session.borrow().game.engine()).into_ts()?)
}

/// Nothing for a game that is not a puzzle or a level.
#[wasm_bindgen(js_name = setupOf)]
pub fn setup_of(game: &Game) -> Result<Option<Ts<Setup>>, JsError> {
    let setup = Setup::of(game.shared.session.borrow().game.engine());
    Ok(setup.map(|setup| setup.into_ts()).transpose()?)
}

/// Rises with every tick and action.
#[wasm_bindgen(js_name = progressOf)]
pub fn progress_of(game: &Game) -> u32 {
    game.shared.session.borrow().game.progress()
}
