//! Measures how hard a level is, and finds a replay that wins it with three stars.

use super::steering::MARGIN;
use super::{GOOD, Level, LevelKind, ORDINARY, Player, WEAK};
use crate::game::{Engine, World};
use crate::replay::{Playback, Recording};
use crate::sim::{Events, TICKS_PER_SECOND};
use crate::solver::{CLOCKWISE, count_solutions, fewest_pieces, random_win_chance, solution};

pub const TRIES: u32 = 40;
const MOST_POSITIONS: usize = 200_000;

/// How a player's tries at a level ended.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Tries that earned no star, one, two and three.
    pub by_stars: [u32; 4],
    /// The mean length of the wins.
    pub seconds: u32,
}

impl Tally {
    pub fn of(player: &Player, level: &Level) -> Self {
        let (mut tally, mut ticks) = (Self::default(), 0);
        for attempt in 0..TRIES {
            let game = player.play(level, attempt);
            let stars = game.engine().stars().unwrap_or(0);
            tally.by_stars[usize::from(stars)] += 1;
            ticks += if stars > 0 { game.engine().ticks } else { 0 };
        }
        tally.seconds = ticks / TICKS_PER_SECOND / tally.at_least(1).max(1);
        tally
    }

    pub fn at_least(&self, stars: usize) -> u32 {
        self.by_stars[stars..].iter().sum()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Grade {
    /// The fewest pieces that win, the ways to do so, and the chance of finding one by random play.
    Puzzle {
        pieces: u32,
        solutions: u64,
        chance: f64,
    },
    Played {
        weak: Tally,
        ordinary: Tally,
        good: Tally,
    },
}

impl Grade {
    /// Nothing for a puzzle that cannot be won, or has too many positions to count.
    pub fn of(level: &Level) -> Option<Self> {
        if level.kind != LevelKind::Puzzle {
            let [weak, ordinary, good] = [WEAK, ORDINARY, GOOD].map(|player| Tally::of(&player, level));
            return Some(Self::Played { weak, ordinary, good });
        }
        let (engine, pieces) = without_spares(level)?;
        let solutions = count_solutions(&engine, CLOCKWISE, MOST_POSITIONS)?;
        Some(Self::Puzzle { pieces, solutions, chance: random_win_chance(&engine, CLOCKWISE, MOST_POSITIONS)? })
    }

    /// Comparable within a kind. For a puzzle, the coin tosses in a row that are as unlikely as a best win by random
    /// play. For the others, the stars that the weak and the ordinary player miss in a mean try, 0 to 3.
    pub fn difficulty(&self) -> f64 {
        match self {
            Self::Puzzle { chance, .. } => -chance.log2(),
            Self::Played { weak, ordinary, .. } => {
                let stars: u32 = (1..=3).map(|stars| weak.at_least(stars) + ordinary.at_least(stars)).sum();
                3.0 - f64::from(stars) / f64::from(2 * TRIES)
            }
        }
    }
}

/// A puzzle limited to the fewest pieces that win it, and that count.
fn without_spares(level: &Level) -> Option<(Engine, u32)> {
    let (pieces, mut options) = (fewest_pieces(&level.engine(), CLOCKWISE).ok()?, level.options.clone());
    options.challenge.as_mut()?.most_pieces = pieces;
    Some((Engine::new(&options), pieces))
}

/// A replay that wins three stars by touch at a human pace.
pub fn proof(level: &Level) -> Option<String> {
    let is_proof = |game: &Recording| game.engine().stars() == Some(3) && check_pace(&game.replay()).is_ok();
    if level.kind != LevelKind::Puzzle {
        return (0..TRIES).map(|attempt| GOOD.play(level, attempt)).find(is_proof).map(|game| game.replay());
    }
    let mut game = Recording::new(&level.options);
    for placement in solution(&without_spares(level)?.0, CLOCKWISE).ok()? {
        game.tick(3 * TICKS_PER_SECOND);
        GOOD.perform(&mut game, &placement.actions);
    }
    is_proof(&game).then(|| game.replay())
}

/// Refuses a replay that a thumb could not make: more than five actions in a second, two within a tenth of one,
/// a piece moved in its first half second, or a turn of the snake that only just comes in time.
pub fn check_pace(replay: &str) -> Result<(), &'static str> {
    let damaged = |_| "the replay is damaged";
    let (mut playback, mut game) = Playback::open(replay).map_err(damaged)?;
    let (mut times, mut piece_came) = (Vec::new(), 0);
    while !playback.is_finished() {
        let (before, now) = (game.progress(), game.engine().ticks);
        let events = playback.step(&mut game, u32::MAX).map_err(damaged)?;
        if game.progress() > before && game.engine().ticks == now {
            let since = |actions: usize| times.len().checked_sub(actions).map_or(u32::MAX, |index| now - times[index]);
            if since(1) < TICKS_PER_SECOND / 10 || since(5) < TICKS_PER_SECOND {
                return Err("actions come too fast");
            }
            match &game.engine().world {
                World::Blocks(_) if now - piece_came < TICKS_PER_SECOND / 2 => return Err("no time to think"),
                World::Snake(snake) if snake.next_change() < MARGIN => return Err("a turn comes at the last moment"),
                _ => times.push(now),
            }
        }
        if events.any(Events::SPAWN) && !events.any(Events::HOLD) {
            piece_came = game.engine().ticks;
        }
    }
    Ok(())
}
