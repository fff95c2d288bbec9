//! The journey's levels: proven, fair, in teaching order, and rising in difficulty.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use snowstack::game::{Engine, World};
use snowstack::journey::{
    CHAPTERS, Grade, Level, LevelKind, Moves, TIPS, TRIES, check_pace, find_win, levels, parse_chapter,
};
use snowstack::play::Session;
use snowstack::replay::{Playback, Recording};
use snowstack::sim::{Action, Aim, Cell, Events, Measure, Outcome};
use snowstack::snake::Snake;
use snowstack::solver::{BOTH_TURNS, CLOCKWISE, Solver, fewest_pieces};

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| levels().unwrap());

fn of_kind(kind: LevelKind) -> impl Iterator<Item = &'static Level> {
    LEVELS.iter().filter(move |level| level.kind == kind)
}

fn queue_length(level: &Level) -> u32 {
    level.options.queue.len() as u32
}

fn snake(engine: &Engine) -> &Snake {
    let World::Snake(snake) = &engine.world else { panic!("not a garden") };
    snake
}

#[test]
fn every_chapter_has_twelve_levels_of_all_kinds_and_no_board_comes_twice() {
    for chapter in 0..CHAPTERS {
        assert!(LEVELS.iter().filter(|level| level.chapter == chapter).count() >= 12);
        for kind in LevelKind::ALL {
            assert!(of_kind(kind).filter(|level| level.chapter == chapter).count() >= 2, "{kind:?} in {chapter}");
        }
    }
    let mut seen = HashSet::new();
    for level in LEVELS.iter().filter(|level| level.kind != LevelKind::Run) {
        assert!(seen.insert((level.options.board.grid.rows, &level.options.walls)), "{}", level.name);
    }
}

/// Undo, a hint and the anticlockwise turn each leave a game that none of the touch actions would.
fn assert_played_by_touch(level: &Level, replay: &str) {
    use Action::*;
    let touch: &[Action] = match level.kind {
        LevelKind::Garden => &[Left, Right, Up, Down],
        _ => &[Left, Right, RotateCw, SoftDrop, HardDrop, Hold],
    };
    let (mut playback, mut game) = Playback::open(replay).unwrap();
    while !playback.is_finished() {
        let before = game.engine().clone();
        let events = playback.step(&mut game, u32::MAX).unwrap();
        if events != Events::NONE && game.engine().ticks == before.ticks {
            let leads_here = |&action: &Action| {
                let mut tried = before.clone();
                tried.act(action);
                tried == *game.engine()
            };
            assert!(touch.iter().any(leads_here), "{} at tick {}", level.name, before.ticks);
        }
    }
}

#[test]
fn every_level_has_a_replay_that_wins_three_stars_by_touch_at_a_human_pace() {
    let proofs: BTreeMap<u32, String> = serde_json::from_str(include_str!("fixtures/journey.json")).unwrap();
    assert_eq!(proofs.len(), LEVELS.len());
    for level in LEVELS.iter() {
        let replay = &proofs[&level.id];
        assert_eq!(Playback::open(replay).unwrap().1.replay(), level.start(), "{} has changed", level.name);
        assert_eq!(Recording::from_replay(replay).unwrap().engine().stars(), Some(3), "{}", level.name);
        assert_eq!(check_pace(replay), Ok(()), "{}", level.name);
        assert_played_by_touch(level, replay);
    }
}

#[test]
fn the_pace_check_refuses_what_no_thumb_could_do() {
    let pace = |kind, waits: &[u32]| {
        let mut game = Recording::new(&of_kind(kind).next().unwrap().options);
        for &wait in waits {
            game.tick(wait);
            game.act(if kind == LevelKind::Garden { Action::Up } else { Action::RotateCw });
        }
        check_pace(&game.replay())
    };
    assert_eq!(pace(LevelKind::Puzzle, &[30, 12, 12, 12, 12, 12]), Ok(()));
    assert_eq!(pace(LevelKind::Puzzle, &[30, 12, 12, 12, 12, 11]), Err("actions come too fast"));
    assert_eq!(pace(LevelKind::Puzzle, &[30, 5]), Err("actions come too fast"));
    assert_eq!(pace(LevelKind::Puzzle, &[29]), Err("no time to think"));
    assert_eq!(pace(LevelKind::Garden, &[13]), Err("a turn comes at the last moment"));
}

#[test]
fn ideas_are_shown_once_and_in_order_before_a_level_needs_them() {
    let shown = |idea| LEVELS.iter().position(|level| level.tip == Some(idea)).expect(idea);
    let taught = ["flat", "hold", "fours", "slide", "combo", "spin", "empty"];
    assert!(taught.map(shown).is_sorted());
    for idea in taught.into_iter().chain(["wrap"]) {
        let tested = LEVELS.iter().position(|level| level.needs == Some(idea)).expect(idea);
        assert!(shown(idea) < tested, "{idea}");
    }
    for idea in TIPS {
        assert_eq!(LEVELS.iter().filter(|level| level.tip == Some(idea)).count(), 1, "{idea}");
    }
    for kind in [LevelKind::Dig, LevelKind::Run, LevelKind::Garden] {
        assert_eq!(of_kind(kind).next().unwrap().tip, Some(kind.name()));
    }
    for (idea, moves) in [("hold", Moves::NoHold), ("slide", Moves::NoSoftDrop)] {
        for level in LEVELS[..shown(idea)].iter().filter(|level| level.kind == LevelKind::Puzzle) {
            let best = fewest_pieces(&level.engine(), CLOCKWISE).unwrap();
            assert!(find_win(&level.engine(), moves, best..=best).is_some(), "{} needs {idea} too soon", level.name);
        }
    }
}

#[test]
fn a_level_that_tests_an_idea_cannot_be_won_without_it() {
    for level in LEVELS.iter() {
        let Some(idea) = level.needs else { continue };
        let (engine, goal) = (level.engine(), level.challenge().goal);
        let is_lost_with = |moves| find_win(&engine, moves, 1..=queue_length(level)).is_none();
        let is_needed = match idea {
            "hold" => is_lost_with(Moves::NoHold),
            "slide" => is_lost_with(Moves::NoSoftDrop),
            "fours" => goal.aim == Aim::Fours,
            "combo" => goal.aim == Aim::Combo && goal.count > 1,
            "spin" => goal.aim == Aim::Spins,
            "empty" => goal.aim == Aim::Empty,
            // Spare pieces forgive a hole, so it is the third star that needs every cell in the lowest rows.
            "flat" => {
                let rows = &level.options.board.grid.rows[..goal.count as usize];
                let gaps: u32 = rows.iter().map(|row| 10 - row.count_ones()).sum();
                goal.aim == Aim::Lines && gaps == 4 * level.star_rule().three
            }
            "wrap" => reachable(snake(&engine), false, None) < lawn(snake(&engine)).len(),
            _ => false,
        };
        assert!(is_needed, "{} does not need {idea}", level.name);
    }
}

#[test]
fn puzzles_have_exact_hints_and_can_end_with_any_count_of_stars() {
    for level in of_kind(LevelKind::Puzzle) {
        let (engine, rule) = (level.engine(), level.star_rule());
        assert!(queue_length(level) <= 7, "{}", level.name);
        let best = fewest_pieces(&engine, CLOCKWISE).unwrap();
        if rule.measure == Measure::Hints {
            assert!(rule.three == 0 && rule.two < best, "{}", level.name);
            continue;
        }
        assert_eq!((rule.measure, rule.three), (Measure::Pieces, best), "{}", level.name);
        for pieces in [rule.two, rule.two + 1] {
            assert!(find_win(&engine, Moves::All, pieces..=pieces).is_some(), "{} with {pieces}", level.name);
        }
    }
}

/// Makes each move that the hint on screen shows, until the game is over.
fn follow_hints(level: &Level, taps: [Action; 2]) -> Option<u8> {
    let mut session = Session::new(Recording::new(&level.options));
    session.tuning.tap = taps;
    while !session.game.engine().is_over() {
        let is_shown = [taps, BOTH_TURNS].into_iter().any(|turns| {
            let mut solver = Solver::new(session.game.engine(), turns);
            solver.finish();
            session.show_solution(&solver, true)
        });
        assert!(is_shown, "{} has no hint for {taps:?}", level.name);
        session.report(0.0);
        while let Some(guide) = session.guide() {
            session.act(guide.hint.placement.actions[0]);
            session.report(0.0);
        }
    }
    session.game.engine().stars()
}

#[test]
fn where_stars_count_pieces_the_hints_earn_three_whichever_way_taps_turn() {
    let mut short = Vec::new();
    for level in of_kind(LevelKind::Puzzle).filter(|level| level.star_rule().measure == Measure::Pieces) {
        for taps in [CLOCKWISE, [Action::RotateCcw; 2], BOTH_TURNS] {
            if follow_hints(level, taps) != Some(3) {
                short.push((level.id, taps));
            }
        }
    }
    assert_eq!(short, []);
}

fn lawn(snake: &Snake) -> Vec<Cell> {
    let cells = (0..snake.rules.width).flat_map(|x| (0..snake.rules.height).map(move |y| [x, y]));
    cells.filter(|cell| !snake.walls.contains(cell)).collect()
}

/// How many cells the snake can get to with one of them blocked.
fn reachable(snake: &Snake, wraps: bool, blocked: Option<Cell>) -> usize {
    let mut closed = [[false; 32]; 16];
    for &[x, y] in snake.walls.iter().chain(&blocked) {
        closed[x as usize][y as usize] = true;
    }
    let (mut waiting, mut count) = (snake.body.clone(), 0);
    while let Some([x, y]) = waiting.pop() {
        if !std::mem::replace(&mut closed[x as usize][y as usize], true) {
            count += 1;
            for [dx, dy] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
                let next = snake.rules.beside([x, y], [dx, dy]);
                waiting.extend((wraps || next == [x + dx, y + dy]).then_some(next));
            }
        }
    }
    count
}

#[test]
fn gardens_have_no_sealed_cell_or_dead_end_and_give_time_to_start() {
    for level in of_kind(LevelKind::Garden) {
        let mut engine = level.engine();
        let cells = lawn(snake(&engine));
        assert_eq!(reachable(snake(&engine), true, None), cells.len(), "{}", level.name);
        // The snake's own body blocks the way that it came in, so every place needs a second way out.
        for &cell in &cells {
            assert_eq!(reachable(snake(&engine), true, Some(cell)), cells.len() - 1, "{} past {cell:?}", level.name);
        }
        engine.tick(90);
        assert_eq!(engine.outcome(), Outcome::Playing, "{}", level.name);
    }
}

/// A good thumb reaches three stars, an ordinary one two, and every result happens.
fn assert_fair(level: &Level, grade: &Grade) {
    let Grade::Played { weak, ordinary, good } = grade else { return };
    assert!(good.at_least(3) >= TRIES / 4, "{}: {good:?}", level.name);
    assert!(ordinary.at_least(2) >= TRIES / 4, "{}: {ordinary:?}", level.name);
    assert!(ordinary.seconds <= 180, "{}: {ordinary:?}", level.name);
    for stars in 1..=3 {
        assert!([weak, ordinary, good].iter().any(|tally| tally.by_stars[stars] > 0), "{}: {stars}", level.name);
    }
}

#[test]
fn the_first_level_of_each_kind_gives_its_stars_fairly() {
    for kind in LevelKind::ALL {
        let level = of_kind(kind).next().unwrap();
        assert_fair(level, &Grade::of(level).expect(&level.name));
    }
}

#[test]
fn a_mistake_in_a_level_file_names_the_level_and_the_cause() {
    for (lines, cause) in [
        ("goal lines 2\nqueue IO", "it has no stars"),
        ("goal lines two", "\"two\" is not a whole number"),
        ("gaol lines 2", "cannot read \"gaol lines 2\""),
        ("stars minutes 2 1", "\"minutes\" is not one of pieces, seconds, hints"),
        ("stars pieces 3 4", "three stars must allow less than two"),
        ("|XXX|", "board rows must each be exactly the width of the field"),
    ] {
        let error = parse_chapter(0, &format!("7 puzzle A test\n{lines}")).unwrap_err();
        assert_eq!(error, format!("7 puzzle A test: {cause}"));
    }
}

/// Run by `cargo xtask test --all`.
mod long_sweeps {
    use super::*;

    static GRADES: LazyLock<Vec<Grade>> =
        LazyLock::new(|| LEVELS.iter().map(|level| Grade::of(level).expect(&level.name)).collect());

    #[test]
    #[ignore = "long"]
    fn every_level_gives_its_stars_fairly() {
        for (level, grade) in LEVELS.iter().zip(GRADES.iter()) {
            assert_fair(level, grade);
        }
    }

    #[test]
    #[ignore = "long"]
    fn each_kind_gets_harder_from_chapter_to_chapter() {
        for kind in LevelKind::ALL {
            let means: [f64; CHAPTERS] = std::array::from_fn(|chapter| {
                let graded = LEVELS.iter().zip(GRADES.iter());
                let here = graded.filter(|(level, _)| level.kind == kind && level.chapter == chapter);
                let difficulties: Vec<f64> = here.map(|(_, grade)| grade.difficulty()).collect();
                difficulties.iter().sum::<f64>() / difficulties.len() as f64
            });
            println!("{kind:?}: {means:.2?}");
            assert!(means.is_sorted_by(|a, b| a < b), "{kind:?}: {means:.2?}");
        }
    }
}
