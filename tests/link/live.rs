//! The live board's letters, passed between phones by hand.

use proptest::prelude::*;
use snowstack::bytes::Fault;
use snowstack::family::*;
use snowstack::formats::{backup, outgoing};
use snowstack::game::ModeId;
use snowstack::live::{LONGEST_MESSAGE, Mailbag, Sheet};
use snowstack::ordered::Map;
use snowstack::replay::Recording;
use snowstack::sim::Rng;
use snowstack::sim::calendar::add_days;

use crate::phones::*;
use crate::support::{self, Plain};

struct Phone {
    ledger: Ledger,
    bag: Mailbag,
}

impl Phone {
    fn of(ledger: Ledger) -> Self {
        Self { ledger, bag: Mailbag::default() }
    }

    fn named(name: &str, seed: u32) -> Self {
        let mut ledger = phone(seed);
        ledger.add_player(name, at(20_261_001, 0));
        Self::of(ledger)
    }

    fn messages(&self, slots: &[String]) -> Vec<String> {
        slots.iter().map(|slot| self.bag.sheet(slot).unwrap().write(u32::MAX)).collect()
    }

    fn write(&mut self, now: Now) -> Vec<String> {
        self.ledger.keep_device_id(now);
        let slots = self.bag.write_pages(&self.ledger, usize::MAX, now);
        assert!(!self.bag.has_untold(&self.ledger, now));
        self.messages(&slots)
    }

    fn read(&mut self, messages: &[String], now: Now) {
        for message in messages {
            self.bag.receive(Sheet::read(message).unwrap().0, &Plain, now);
        }
        self.bag.deliver(&mut self.ledger, now);
    }

    fn play(&mut self, day: Day, score: u64) -> GameId {
        let played = daily(self.ledger.me().id, day, &mut Rng::new(day + score as u32));
        self.ledger.add(GameResult { score, is_proven: true, ..played });
        played.game
    }

    fn claims(&self) -> Vec<GameResult> {
        self.ledger.facts().results.iter().map(GameResult::as_claim).collect()
    }

    fn write_replay(&mut self, game: GameId, replay: &str) -> Vec<String> {
        let slots = self.bag.write_replays(&[(game, replay.into())], &self.ledger, now());
        self.messages(&slots)
    }
}

#[test]
fn a_year_of_twelve_reaches_a_new_phone_whole_and_is_not_sent_back() {
    let mut first = Phone::of(Family::new(12, 365, 1).with_bests().ledger);
    let messages = first.write(now());
    assert!(messages.iter().all(|message| message.len() <= LONGEST_MESSAGE));
    assert!((15..40).contains(&messages.len()), "{}", messages.len());

    let mut new = Phone::of(phone(2));
    new.read(&messages[..1], now());
    assert_eq!(new.ledger.cups(now())[0].table, first.ledger.cups(now())[0].table);
    new.read(&messages, now());
    assert_eq!(new.claims(), first.claims());
    assert_eq!(new.ledger.cups(now()), first.ledger.cups(now()));
    assert_eq!(new.write(now()), [""; 0]);
}

#[test]
fn no_page_vouches_for_a_week_without_its_dailies() {
    let mut first = Phone::of(Family::new(12, 120, 3).ledger);
    for message in first.write(now()) {
        let mut new = Phone::of(phone(4));
        new.read(&[message], now());
        for result in first.claims() {
            let mut records = new.ledger.facts().records.of_profile(result.game.profile);
            let is_vouched_for = records.any(|record| record.whole.contains(Week::of(result.day)));
            assert!(!is_vouched_for || new.ledger.facts().results.contains(&result.game));
        }
    }
}

#[test]
fn a_game_costs_one_page_a_new_day_none_and_a_new_week_one() {
    let (mut anna, mut misha) = (Phone::named("Anna", 1), Phone::named("Misha", 2));
    let saturday = add_days(TODAY, -1);
    anna.write(at(saturday, 0));
    for score in 1..600 {
        anna.play(saturday, score);
        let messages = anna.write(at(saturday, 1439));
        assert_eq!(messages.len(), 1);
        misha.read(&messages, at(saturday, 1439));
    }
    assert_eq!(misha.claims(), anna.claims());
    assert_eq!(anna.write(now()), [""; 0]);

    let monday = at(add_days(TODAY, 1), 600);
    assert_eq!(misha.ledger.cups(monday)[0].state, CupState::Waiting);
    misha.read(&anna.write(monday), monday);
    assert_eq!(misha.ledger.cups(monday)[0].state, CupState::Final);
    let heard = misha.bag.last_heard_from(misha.ledger.named("Anna")[0], monday);
    assert_eq!(heard, Some(monday.today()));
}

#[test]
fn a_clock_that_was_a_year_ahead_does_not_stop_later_weeks_from_being_vouched_for() {
    let (mut anna, mut misha) = (Phone::named("Anna", 1), Phone::named("Misha", 2));
    let early = anna.write(at(add_days(TODAY, 365), 0));
    anna.bag = Mailbag::default();
    anna.read(&early, now());
    anna.play(TODAY, 500);
    let monday = at(add_days(TODAY, 1), 600);
    misha.read(&early, monday);
    misha.read(&anna.write(monday), monday);
    assert_eq!(misha.ledger.cups(monday)[0].state, CupState::Final);
}

#[test]
fn a_clock_that_goes_back_writes_nothing_for_the_records_that_are_now_ahead_of_it() {
    let mut phone = Phone::of(Family::new(12, 120, 1).ledger);
    let (messages, earlier) = (phone.write(now()), at(add_days(TODAY, -2), 0));
    phone.bag = Mailbag::default();
    phone.read(&messages, earlier);
    phone.write(earlier);
    assert_eq!(phone.write(earlier), [""; 0]);
}

#[test]
fn the_best_daily_of_all_is_written_once_and_again_only_when_its_day_is_replaced() {
    let mut anna = Phone::named("Anna", 1);
    let (replay, next_week) = (recorded("snake"), at(add_days(TODAY, 7), 1439));
    let best = anna.play(TODAY, 900);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, now()), [best]);
    anna.write_replay(best, &replay);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, next_week), []);
    let later = anna.play(next_week.today(), 800);
    anna.bag.write_replays(&[(later, replay)], &anna.ledger, next_week);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, next_week), [best]);
}

#[test]
fn what_another_tab_overwrites_is_written_again() {
    let mut tab = Phone::named("Anna", 1);
    let start = tab.write(now());
    let mut other = Phone::of(tab.ledger.clone());
    other.read(&start, now());
    tab.play(TODAY, 100);
    other.play(TODAY, 200);
    let mut all = [tab.write(now()), other.write(now())].concat();
    for phone in [&mut tab, &mut other] {
        phone.read(&all, now());
        all.extend(phone.write(now()));
    }
    let mut new = Phone::of(phone(2));
    new.read(&all[all.len() - 1..], now());
    assert_eq!(new.claims().len(), 2);
}

#[test]
fn hidden_people_nicknames_and_private_tables_stay_behind() {
    let Family { mut ledger, profiles, .. } = Family::new(3, 3, 5);
    ledger.set_hidden(profiles[1], true, now());
    ledger.rename(profiles[2], "Nickname", now());
    ledger.found_family(now());
    ledger.keep_gift(gift(profiles[2], "Secret"), None, None, now());
    let mut new = Phone::of(phone(6));
    new.read(&Phone::of(ledger).write(now()), now());
    assert_eq!(new.ledger.facts().tables(), ["names", "results", "records", "news"]);
    let mut names: Vec<&str> = new.ledger.listed().map(|person| &person.name[..]).collect();
    names.sort();
    assert_eq!(names, [NAMES[0], NAMES[2]]);
}

#[test]
fn another_family_hears_only_of_this_phones_players_and_of_those_whom_it_knows() {
    let (mut ours, mut zed) = (Family::new(4, 3, 5), Phone::named("Zed", 9));
    ours.ledger.found_family(now());
    zed.ledger.found_family(now());
    zed.ledger.add(ours.ledger.facts().names.get(&ours.profiles[2]).unwrap().clone());
    ours.ledger.join_family(zed.ledger.invitation().unwrap().secret, now());
    let mut moved = Phone::of(ours.ledger);
    moved.read(&zed.write(now()), now());
    zed.read(&moved.write(now()), now());
    let listed = zed
        .ledger
        .listed()
        .map(|person| (&person.name[..], person.results.len(), zed.bag.last_heard_from(person, now())));
    let mut listed: Vec<_> = listed.collect();
    listed.sort();
    assert_eq!(listed, [("Zed", 0, Some(TODAY)), (NAMES[0], 3, Some(TODAY)), (NAMES[2], 3, None)]);
    assert_eq!(moved.ledger.listed().count(), 5);
}

#[test]
fn what_safari_carries_into_the_installed_app_has_nobody_of_another_family() {
    let mut zed = Phone::named("Zed", 9);
    zed.ledger.found_family(now());
    let other = zed.ledger.invitation().unwrap().secret;
    let Family { mut ledger, .. } = Family::new(4, 3, 5);
    let people_with_results = |link: String| {
        let mut app = phone(6);
        app.take(&open(&link), now());
        app.listed().filter(|person| !person.results.is_empty()).count()
    };
    let board_for =
        |ledger: &Ledger, secret| people_with_results(outgoing::carried_board(ledger, secret, now(), ADDRESS));
    assert_eq!(board_for(&ledger, &other), 4, "a first family hears of everyone");

    ledger.found_family(now());
    let own = ledger.invitation().unwrap().secret;
    assert_eq!([board_for(&ledger, &own), board_for(&ledger, &other)], [4, 1]);

    ledger.join_family(other.clone(), now());
    let gift = Gift { recipient: Some(ledger.me().id), ..gift(zed.ledger.me().id, "") };
    let message = outgoing::Message { gift: Some(gift), ..Default::default() };
    let carried_gift = outgoing::message(&ledger, &message, now(), ADDRESS, None).link;
    assert_eq!([board_for(&ledger, &other), people_with_results(carried_gift)], [1, 1]);
}

#[test]
fn a_gift_holds_only_those_whom_its_board_may_hear_of() {
    let (mut ours, mut zed) = (Family::new(4, 3, 5), Phone::named("Zed", 9));
    ours.ledger.found_family(now());
    zed.ledger.found_family(now());
    zed.play(TODAY, 100);
    let people_in_gift = |Phone { ledger, bag }: &Phone| {
        let gift = Some(gift(ledger.me().id, ""));
        let message = outgoing::Message { gift, on_board: bag.profiles(), ..Default::default() };
        let link = outgoing::message(ledger, &message, now(), ADDRESS, None).link;
        let mut names: Vec<String> = open(&link).facts.names.iter().map(|name| name.text.clone()).collect();
        names.sort();
        names
    };
    let mut giver = Phone::of(ours.ledger);
    assert_eq!(people_in_gift(&giver).len(), 4, "a first family hears of everyone");

    giver.ledger.join_family(zed.ledger.invitation().unwrap().secret, now());
    assert_eq!(people_in_gift(&giver), [NAMES[0]]);

    zed.ledger.add(giver.ledger.facts().names.get(&ours.profiles[2]).unwrap().clone());
    giver.read(&zed.write(now()), now());
    assert_eq!(people_in_gift(&giver), ["Zed", NAMES[0], NAMES[2]]);
}

fn people_told_of(phone_on_board: Ledger) -> usize {
    let mut relative = Phone::of(phone(6));
    relative.read(&Phone::of(phone_on_board).write(now()), now());
    relative.ledger.listed().count()
}

#[test]
fn another_familys_gift_brings_nobody_onto_this_board() {
    let Family { ledger: mut theirs, .. } = Family::new(4, 3, 5);
    theirs.found_family(now());
    // A plain link names no family.
    for (gift, told_of) in [(Some(gift(theirs.me().id, "")), 1), (None, 5)] {
        let mut zed = Phone::named("Zed", 9).ledger;
        zed.found_family(now());
        let (invitation, message) = (zed.invitation(), outgoing::Message { gift, ..Default::default() });
        zed.take(&open(&outgoing::message(&theirs, &message, now(), ADDRESS, None).link), now());
        assert_eq!((zed.listed().count(), zed.invitation()), (5, invitation));
        assert_eq!(people_told_of(zed), told_of);
    }
}

#[test]
fn a_backup_brings_no_earlier_family_onto_a_board_that_a_new_phone_has_joined() {
    let Family { ledger: mut old, .. } = Family::new(4, 3, 5);
    old.found_family(now());
    let restored = |mut new: Ledger, old: &Ledger| {
        new.take(&backup::read(&backup::write(old, &Map::new(), now()).text, &Plain).unwrap(), now());
        people_told_of(new)
    };
    let mut afresh = phone(7);
    afresh.found_family(now());
    assert_eq!(restored(afresh, &old), 4, "a board that she starts herself");

    let (mut zed, mut new) = (Phone::named("Zed", 9), Phone::of(phone(7)));
    zed.ledger.found_family(now());
    let secret = zed.ledger.invitation().unwrap().secret;
    new.ledger.join_family(secret.clone(), now());
    new.read(&zed.write(now()), now());
    assert_eq!(restored(new.ledger.clone(), &old), 2, "a backup from before the move");
    old.join_family(secret, now());
    assert_eq!(restored(new.ledger, &old), 2, "a backup from after it");
}

#[test]
fn a_carried_gift_has_its_givers_game_only_if_it_invites_to_their_board() {
    let [mut tom, mut zed] = [("Tom", 1), ("Zed", 9)].map(|(name, seed)| Phone::named(name, seed).ledger);
    let [toms, zeds] = [&mut tom, &mut zed].map(|ledger| {
        ledger.found_family(now());
        ledger.invitation().unwrap().secret
    });
    let (game, replay) = (tom.new_game_id(now()), recorded("marathon"));
    tom.finish_game(game, &Recording::from_replay(&replay).unwrap(), now()).unwrap();
    let (gift, games) = (gift(tom.me().id, ""), vec![(game, replay)]);
    let wrapped = outgoing::Message { gift: Some(gift.clone()), games, ..Default::default() };
    let unwrapped = open(&outgoing::message(&tom, &wrapped, now(), ADDRESS, None).link);

    let mut anna = Phone::named("Anna", 2).ledger;
    anna.found_family(now());
    anna.take(&unwrapped, now());
    anna.keep_gift(gift.clone(), Some(game), unwrapped.invitation, now());
    let carried = outgoing::Message { gift: Some(Gift { recipient: Some(anna.me().id), ..gift }), ..wrapped };
    for (secret, games) in [(toms, 1), (zeds, 0)] {
        anna.join_family(secret, now());
        let copy = open(&outgoing::message(&anna, &carried, now(), ADDRESS, None).link);
        assert_eq!([copy.replays.len(), copy.facts.results.iter().count()], [games; 2]);
    }
}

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

#[test]
fn a_best_arrives_proven_and_a_worse_one_never_replaces_it() {
    let (mut anna, mut misha) = (Phone::named("Anna", 1), Phone::named("Misha", 2));
    let replay = recorded("marathon");
    let played = Recording::from_replay(&replay).unwrap();
    let game = anna.ledger.new_game_id(now());
    let best = anna.ledger.finish_game(game, &played, now()).unwrap();
    let worse = GameResult { game: anna.ledger.new_game_id(now()), score: best.score - 1, ..best };
    let mut tablet = Phone::of(anna.ledger.clone());
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, now()), [game]);
    let letter = anna.write_replay(game, &replay);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, now()), []);

    misha.read(&letter, now());
    assert_eq!((misha.claims(), misha.bag.replays_to_prove(&misha.ledger)), (vec![], vec![]));
    misha.read(&anna.write(now()), now());
    assert_eq!(misha.bag.replays_to_prove(&misha.ledger), [game]);
    let mut transfer = misha.bag.replay_of(game, &misha.ledger).unwrap();
    assert_eq!(transfer.replays, [(game, replay.clone())]);
    transfer.prove(game, played.engine());
    misha.ledger.take_from_board(transfer.facts, now());
    assert_eq!(misha.ledger.game_to_beat(now()), Some(best));
    assert_eq!(misha.bag.replays_to_prove(&misha.ledger), []);

    tablet.read(&letter, now());
    tablet.ledger.add(worse);
    assert_eq!(tablet.write_replay(worse.game, &replay), [""; 0]);
    tablet.ledger.set_struck(game, true, now());
    assert_eq!(tablet.write_replay(worse.game, &replay).len(), letter.len());
}

#[test]
fn a_sheet_is_read_as_it_was_first_written_and_a_newer_one_is_refused() {
    let mut new = Phone::of(phone(1));
    new.read(&fixture("live-sheets-v1.txt").lines().map(String::from).collect::<Vec<_>>(), now());
    assert_eq!(new.claims(), crate::fixtures::board().facts.results.iter().copied().collect::<Vec<_>>());
    assert!(new.bag.is_closed());

    assert_eq!(Sheet::read("2 anything"), Err(Fault::Newer));
    for damaged in ["x", "1 0 page.1.0 1 0 1", "1 0 page.1.0 1 1 1 a", "1 0 page.1.0 1 0 99 a", "1 0 page.1.0 -1 0 1 a"]
    {
        assert_eq!(Sheet::read(damaged), Err(Fault::Damaged), "{damaged}");
    }
}

#[test]
fn the_secret_is_only_in_an_invitation_a_gift_and_a_backup_made_while_the_board_is_on() {
    let mut family = Family::new(3, 3, 7);
    let present = outgoing::Message { gift: Some(gift(family.profiles[0], "")), ..Default::default() };
    let restored = |ledger: &Ledger, onto: &Ledger| {
        let mut onto = onto.clone();
        onto.take(&backup::read(&backup::write(ledger, &Map::new(), now()).text, &Plain).unwrap(), now());
        onto.membership().map(|membership| (membership.state, membership.secret.clone()))
    };
    family.ledger.found_family(now());
    let Invitation { secret, from } = open(&outgoing::invitation(&family.ledger, ADDRESS).unwrap()).invitation.unwrap();
    assert_eq!((&secret, &from[..]), (&family.ledger.membership().unwrap().secret, NAMES[0]));
    assert_eq!(open(&family.message(&present).link).invitation.unwrap().secret, secret);
    let meeting = format!("#import={}", outgoing::full_board(&family.ledger, &Map::new(), now()));
    for link in family.board().into_iter().chain([family.message(&Default::default()).link, meeting]) {
        assert_eq!(open(&link).invitation, None);
    }
    assert_eq!(restored(&family.ledger, &phone(1)), Some((LiveState::On, secret.clone())));

    let on = family.ledger.clone();
    family.ledger.turn_live_off(at(20_261_001, 0));
    assert_eq!(
        (outgoing::invitation(&family.ledger, ADDRESS), open(&family.message(&present).link).invitation),
        (None, None)
    );
    assert_eq!(restored(&family.ledger, &phone(1)), None);
    assert_eq!(restored(&on, &family.ledger), Some((LiveState::Off, secret)));
}

#[test]
fn a_replaced_secret_cannot_be_joined_again() {
    let mut ledger = phone(1);
    ledger.found_family(now());
    let leaked = ledger.invitation().unwrap().secret;
    ledger.replace_secret(now());
    let fresh = ledger.invitation().unwrap();
    ledger.join_family(leaked.clone(), now());
    ledger.note_replaced(leaked.clone(), now());
    assert_ne!(fresh.secret, leaked);
    assert_eq!((ledger.invitation(), &ledger.membership().unwrap().retired[..]), (Some(fresh), &[leaked][..]));
}

proptest! {
    #![proptest_config(support::seeded(24))]

    /// Each step is a phone, what it does, and which earlier message it then hears, late or for the second time.
    #[test]
    fn phones_agree_and_fall_silent_whatever_is_lost_repeated_or_reordered(
        steps in prop::collection::vec((0..3_usize, 0..6_u8, any::<prop::sample::Index>()), 1..60),
    ) {
        let mut phones = [("Anna", 1), ("Misha", 2), ("Babcia", 3)].map(|(name, seed)| Phone::named(name, seed));
        let mut relay: Vec<String> = phones.iter_mut().flat_map(|phone| phone.write(now())).collect();
        for (number, (who, deed, pick)) in steps.into_iter().enumerate() {
            let phone = &mut phones[who];
            let (me, known) = (phone.ledger.me().id, phone.claims());
            let game = (!known.is_empty()).then(|| pick.get(&known).game);
            match (deed, game) {
                (0, Some(game)) => phone.ledger.set_struck(game, !phone.ledger.is_struck(game), now()),
                (1, Some(game)) => phone.ledger.move_result(game, me, now()),
                (2, _) => phone.ledger.rename(me, &format!("Name {number}"), now()),
                (3, _) => phone.ledger.award_stars(1 + number as u32 % 5, 1 + number as u8 % 3, now()),
                (4, _) => phone.ledger.add(result(me, ModeId::Marathon, &mut Rng::new(number as u32))),
                _ => drop(phone.play(add_days(TODAY, -(number as i32 % 20)), number as u64)),
            }
            relay.extend(phone.write(now()));
            phone.read(std::slice::from_ref(pick.get(&relay)), now());
        }
        for phone in &mut phones {
            phone.read(&relay, now());
            prop_assert_eq!(phone.write(now()), [""; 0]);
        }
        let shared = |phone: &Phone| {
            let Facts { names, moves, strikes, stars, .. } = phone.ledger.facts().clone();
            (names, moves, strikes, stars, phone.claims(), phone.ledger.cups(now()))
        };
        prop_assert_eq!(shared(&phones[0]), shared(&phones[1]));
        prop_assert_eq!(shared(&phones[0]), shared(&phones[2]));
    }
}
