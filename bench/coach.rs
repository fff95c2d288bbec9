//! How well the coach plays, on seeds that were not used to set its weights.
//! Arguments, all optional: first seed, number of seeds, pieces a game.

use snowstack::blocks::Spin;
use snowstack::coach::hint;
use snowstack::game::{Engine, Mode, Options};

struct Tally {
    pieces: u32,
    rows: u32,
    rows_by_fours_or_spins: u32,
    highest_stack: usize,
}

fn play(seed: u32, pieces: u32) -> Tally {
    let mut engine = Engine::new(&Options::new(Mode::for_practice(), seed));
    let mut tally = Tally { pieces: 0, rows: 0, rows_by_fours_or_spins: 0, highest_stack: 0 };
    while tally.pieces < pieces
        && let Some(hint) = engine.blocks().and_then(hint)
    {
        for action in hint.placement.actions {
            engine.act(action);
        }
        engine.tick(15);
        let blocks = engine.blocks().expect("calm is a Blocks mode");
        let lock = blocks.last.expect("a hint ends in a lock");
        let rows = lock.cleared_rows.count_ones();
        tally.pieces += 1;
        tally.rows += rows;
        tally.rows_by_fours_or_spins += if rows == 4 || lock.spin != Spin::None { rows } else { 0 };
        tally.highest_stack = tally.highest_stack.max(blocks.board.grid.stack_height());
    }
    tally
}

fn main() {
    let argument =
        |index, usual| std::env::args().nth(index).map_or(usual, |text| text.parse().expect("a whole number"));
    let (first_seed, seeds, pieces): (u32, u32, u32) = (argument(1, 1_000_001), argument(2, 20), argument(3, 10_000));
    let tallies: Vec<Tally> = std::thread::scope(|scope| {
        let games: Vec<_> =
            (first_seed..first_seed + seeds).map(|seed| scope.spawn(move || play(seed, pieces))).collect();
        games.into_iter().map(|game| game.join().expect("a game panicked")).collect()
    });
    let share = |tally: &Tally| 100.0 * f64::from(tally.rows_by_fours_or_spins) / f64::from(tally.rows);
    let shares: Vec<f64> = tallies.iter().map(share).collect();
    println!("Coach, seeds {first_seed} to {}:", first_seed + seeds - 1);
    println!(
        "  games that reached {pieces} pieces: {} of {seeds}",
        tallies.iter().filter(|tally| tally.pieces == pieces).count()
    );
    println!(
        "  rows cleared by fours or T-spins: mean {:.1}%, worst game {:.1}% (target: 60%)",
        shares.iter().sum::<f64>() / f64::from(seeds),
        shares.iter().copied().fold(100.0, f64::min)
    );
    println!("  highest stack: {} rows", tallies.iter().map(|tally| tally.highest_stack).max().unwrap_or(0));
}
