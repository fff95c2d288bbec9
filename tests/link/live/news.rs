//! The news that arrivals make.

use snowstack::family::*;
use snowstack::game::ModeId;
use snowstack::sim::Rng;
use snowstack::sim::calendar::add_days;

use super::Phone;
use crate::phones::*;

#[test]
fn later_arrivals_do_not_keep_old_news_alive() {
    for (age, expected) in [(10, [true, true, false, false]), (3, [true, true, true, false])] {
        let [mut anna, mut misha] = [("Anna", 1), ("Misha", 2)].map(|(name, seed)| Phone::named(name, seed));
        let played = daily(misha.ledger.me().id, add_days(TODAY, -age), &mut Rng::new(1));
        let best = GameResult { mode: ModeId::Marathon, day: 0, par: None, score: 500, ..played };
        misha.ledger.add(best);
        let is_told = [(0, 100), (0, 200), (1, 300), (6, 400)].map(|(days, score)| {
            let (day, later) =
                (add_days(TODAY, days), Now { millis: now().millis + days as u64 * 86_400_000, ..now() });
            misha.play(day, score);
            anna.read(&misha.write(later), later);
            let is_of_best =
                |news: &Headline| matches!(news, Headline::Best { best: told, .. } if told.game == best.game);
            anna.ledger.headlines(later).iter().any(is_of_best)
        });
        assert_eq!(is_told, expected, "{age} days old");
    }
}

#[test]
fn news_adds_up_and_remembers_who_was_passed() {
    let mut phones = [("Anna", 1), ("Misha", 2), ("Babcia", 3)].map(|(name, seed)| Phone::named(name, seed));
    let own = phones[0].play(TODAY, 1000);
    let mut latest = Vec::new();
    for (sender, score) in [(1, 2000), (2, 1500), (1, 3000)] {
        latest.push(phones[sender].play(TODAY, score));
        let messages = phones[sender].write(now());
        phones[0].read(&messages, now());
    }
    let events = &phones[0].ledger.facts().news.get(&()).unwrap().events;
    assert_eq!(
        events[..],
        [Event::Best { game: latest[2], passed: Some(own) }, Event::Best { game: latest[1], passed: Some(own) }]
    );
}
