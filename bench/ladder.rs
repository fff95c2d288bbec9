//! Each of the computer's strengths against the one below, on seeds that had no part in tuning.
//! Arguments, all optional: first seed, number of seeds, lowest strength.

mod duels;

use duels::{Tally, against_the_one_below, first_against_the_beginner};
use snowstack::duel::STRONGEST;

fn print_row(strength: u8, tally: &Tally, seeds: u32) {
    let a_minute = |count| 60.0 * f64::from(count) / tally.seconds();
    println!(
        "  {strength:8} {:5} {:9.2} {:9.1} {:12.2} {:10.2} {:7.0}",
        tally.wins,
        f64::from(tally.pieces) / tally.seconds(),
        a_minute(tally.sent),
        a_minute(tally.spins),
        a_minute(tally.clears[4]),
        tally.seconds() / f64::from(seeds),
    );
}

fn main() {
    let argument =
        |index, usual| std::env::args().nth(index).map_or(usual, |text| text.parse().expect("a whole number"));
    let (first_seed, count, lowest): (u32, u32, u32) = (argument(1, 1_000_001), argument(2, 100), argument(3, 1));
    let seeds = first_seed..first_seed + count;
    println!("Ladder, seeds {first_seed} to {} (target: 70% wins from strength 2 up):", seeds.end - 1);
    println!("  strength  wins  pieces/s  sent/min  T-spins/min  fours/min  s/game");
    let (first, beginner_wins) = first_against_the_beginner(seeds.clone());
    print_row(1, &first, count);
    for strength in (lowest as u8).max(2)..=STRONGEST {
        print_row(strength, &against_the_one_below(strength, seeds.clone()), count);
    }
    println!(
        "  the beginner beat the first in {} of {count}, {} of them within three minutes",
        beginner_wins.len(),
        beginner_wins.iter().filter(|&&seconds| seconds <= 180).count()
    );
    println!("  the first's clears of 1, 2, 3 and 4 rows: {:?}", &first.clears[1..]);
}
