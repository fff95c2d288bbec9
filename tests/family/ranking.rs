//! Places, what a result changed, and the news of what a link changed.

use snowstack::family::{Consequences, Contest, Facts, GameId, GameResult, Headline};
use snowstack::game::ModeId::{self, Classic, Daily, Marathon, Snake, Sprint};

use crate::phone::{Phone, claim, date, noon, phones, swap};

fn results(rows: &[(u32, ModeId, u64)]) -> Facts {
    let results = rows.iter().map(|&(profile, mode, score)| claim(GameId { profile, id: score }, mode, score));
    Facts { results: results.collect(), ..Facts::default() }
}

#[test]
fn races_rank_by_time_and_only_if_won_the_daily_by_day_and_equals_share_a_place() {
    let mut all = phones(["A", "B", "C"]);
    for (phone, (ticks, lines, day, score)) in all.iter_mut().zip([(900, 40, 0, 50), (800, 41, 1, 20), (10, 39, 1, 20)])
    {
        let game = phone.ledger.new_game_id(noon(0));
        phone.ledger.add(GameResult { ticks, lines, ..claim(game, Sprint, 0) });
        phone.on(day).daily(score);
    }
    swap(1, all.each_mut());
    let table = |mode, day| {
        let standings = all[0].ledger.standings(Contest { mode, day }, noon(1));
        let mut rows: Vec<String> = standings.iter().map(|row| format!("{}{}", row.place, row.person.name)).collect();
        rows.sort();
        rows.join(" ")
    };
    assert_eq!([table(Sprint, None), table(Daily, Some(date(1))), table(Daily, None)], ["1B 2A", "1B 1C", "1A 2B 2C"]);
}

#[test]
fn a_result_knows_whom_it_passed_and_who_is_next() {
    let after = |score| {
        let [mut phone] = phones(["Anna"]);
        phone.hear(results(&[(2, Marathon, 50), (3, Marathon, 200), (4, Marathon, 900), (5, Marathon, 400)]));
        phone.marathon(100);
        let latest = phone.play(Marathon, score);
        phone.ledger.consequences(&latest, phone.now).unwrap()
    };
    let best = |place, passed: &[u32], next| Consequences {
        upset: passed.to_vec(),
        takes_crown: false,
        place,
        of: 5,
        is_personal_best: true,
        is_best_today: false,
        short_of_best: 0,
        passed: passed.to_vec(),
        next,
        leads: false,
    };
    assert_eq!(after(250), best(3, &[3], Some((5, 150))));
    assert_eq!(after(70), Consequences { is_personal_best: false, short_of_best: 30, ..best(4, &[], Some((3, 100))) });
    assert_eq!(after(901), Consequences { leads: true, ..best(1, &[4, 5, 3], None) });
}

#[test]
fn a_daily_is_a_personal_best_only_against_every_other_days() {
    let [mut phone] = phones(["Anna"]);
    phone.daily(21_004);
    let bests = [194, 300, 22_000].map(|score| {
        let latest = phone.on(1).play(Daily, score);
        let changed = phone.ledger.consequences(&latest, phone.now).unwrap();
        (changed.is_personal_best, changed.is_best_today)
    });
    assert_eq!(bests, [(false, false), (false, true), (true, true)]);
}

fn news(phone: &Phone) -> Vec<(u64, Option<u64>)> {
    let scores = phone.ledger.headlines(phone.now).into_iter().map(|headline| match headline {
        Headline::Best { best, passed } => (best.score, passed.map(|passed| passed.score)),
        other => panic!("{other:?}"),
    });
    scores.collect()
}

#[test]
fn news_says_who_passed_whom_the_player_first_for_as_long_as_it_is_true() {
    let [mut phone] = phones(["Anna"]);
    phone.marathon(50);
    phone.hear(results(&[(2, Marathon, 10), (3, Marathon, 70), (3, Snake, 5)]));
    for _ in 0..2 {
        phone.hear(results(&[(2, Classic, 1), (2, Snake, 9), (2, Marathon, 80), (3, Marathon, 60)]));
        assert_eq!(news(&phone), [(80, Some(50)), (9, Some(5)), (1, None)]);
    }
    phone.marathon(81);
    phone.play(Classic, 2);
    assert_eq!(news(&phone), [(9, Some(5))]);
}

#[test]
fn news_and_its_game_to_beat_last_a_week_and_the_live_board_does_not_revive_them() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let game = tom.marathon(70);
    anna.ledger.take_from_board(Facts { results: tom.ledger.facts().results.clone(), ..Facts::default() }, anna.now);
    let shown = |phone: &Phone| (news(phone), phone.ledger.game_to_beat(phone.now).map(|result| result.game));
    anna.on(7).now.millis -= 1;
    assert_eq!(shown(&anna), (vec![(70, None)], Some(game)));
    assert_eq!(shown(anna.on(7)), (vec![], None));

    anna.ledger.take_from_board(results(&[(3, Snake, 5)]), anna.now);
    assert_eq!(news(&anna), [(5, None)]);
}

#[test]
fn neither_a_score_of_nothing_nor_yesterdays_daily_is_news() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    tom.marathon(0);
    tom.daily(10);
    tom.send(&mut anna);
    assert_eq!([news(&anna), news(anna.on(1))], [vec![(10, None)], vec![]]);
}
