//! Names, nicknames, joins, hidden people, and whose phone it is.

use snowstack::family::{Draft, DraftAim, Facts, Gift, Kinship, Name, Stars, Transfer};

use crate::phone::{Phone, date, noon, phones, swap};

/// Each has one game, whose score is their place in the list.
fn players<const N: usize>(names: [&str; N]) -> [Phone; N] {
    let mut phones = phones(names);
    for (phone, score) in phones.iter_mut().zip(1..) {
        phone.marathon(score);
    }
    phones
}

#[test]
fn the_latest_name_from_a_phone_where_that_person_plays_wins() {
    let ([mut anna, mut tom], mut tablet) = (players(["Anna", "Tom"]), Phone::unused(9));
    tablet.restore(&anna.backup());
    let id = anna.id();
    anna.on(1).rename(id, "Ania");
    let stale = anna.board_links();
    tablet.on(2).rename(id, "Anya");
    swap(3, [&mut anna, &mut tom, &mut tablet]);
    tom.open(&stale);
    assert_eq!([anna.name_of(id), tom.name_of(id), tablet.name_of(id)], ["Anya"; 3]);
}

#[test]
fn a_nickname_stays_on_its_phone_and_in_its_backups_and_nothing_overwrites_it() {
    let ([mut anna, mut tom], mut restored) = (players(["Anna", "Tom"]), Phone::unused(9));
    let id = tom.id();
    tom.send(&mut anna);
    anna.rename(id, "Dad");
    tom.on(1).rename(id, "Thomas");
    swap(2, [&mut anna, &mut tom]);
    restored.restore(&anna.backup());
    assert_eq!([anna.name_of(id), restored.name_of(id), tom.name_of(id)], ["Dad", "Dad", "Thomas"]);

    tom.restore(&anna.backup());
    assert_eq!((tom.id(), tom.name_of(id)), (id, "Thomas"));
    anna.on(3).rename(id, "Papa");
    anna.restore(&restored.on(4).backup());
    assert_eq!(anna.name_of(id), "Papa");
    anna.rename(id, "");
    assert_eq!(anna.name_of(id), "Thomas");
}

#[test]
fn a_link_of_version_1_never_renames_a_player_of_this_phone() {
    let [mut anna, mut nameless] = players(["Anna", ""]);
    let old_name = |profile, stamp, text: &str| Name { profile, is_own: false, stamp, text: text.into(), face: None };
    for phone in [&mut anna, &mut nameless] {
        phone.hear(old_name(phone.id(), 1 << 47, "Stinky"));
        phone.hear(old_name(7, 2, "Thomas"));
        phone.hear(old_name(7, 1, "Tom"));
    }
    assert_eq!([anna.board(), nameless.board()], ["Anna:1 Thomas:", ":2 Thomas:"]);
}

#[test]
fn namesakes_are_asked_about_once_and_the_answer_travels() {
    for (is_same, board) in [(true, "Alex:1,2 Mum:3"), (false, "Alex:1 Alex:2 Mum:3")] {
        let [mut one, mut other, mut mum] = players(["Alex", "Alex", "Mum"]);
        swap(1, [&mut one, &mut other, &mut mum]);
        assert_eq!((mum.board().as_str(), mum.ledger.namesakes().len()), ("Alex:1 Alex:2 Mum:3", 1));
        mum.ledger.relate(one.id(), other.id(), is_same, mum.now);
        swap(2, [&mut one, &mut other, &mut mum]);
        for phone in [&one, &other, &mum] {
            assert_eq!((phone.board().as_str(), phone.ledger.namesakes().len()), (board, 0));
        }
    }
}

#[test]
fn neither_a_gift_nor_a_new_name_joins_anyone() {
    let [mut anna, mut tom, mut uncle] = players(["Anna", "Tom", "Uncle"]);
    swap(0, [&mut anna, &mut tom, &mut uncle]);
    uncle.rename(uncle.id(), "TOM");
    uncle.send(&mut anna);
    assert_eq!((anna.board().as_str(), anna.ledger.namesakes().len()), ("Anna:1 TOM:3 Tom:2", 1));

    let gift = Gift {
        id: 1,
        giver: anna.id(),
        wrapping: 0,
        name: "Anna".into(),
        from: "".into(),
        note: "".into(),
        recipient: None,
    };
    let mut recipient = Phone::unused(9);
    let facts = Facts { names: anna.ledger.facts().names.clone(), ..Facts::default() };
    recipient.ledger.take(&Transfer { gift: Some(gift.clone()), ..Transfer::of_link(facts) }, noon(0));
    recipient.ledger.add_player(&gift.name, noon(0));
    recipient.ledger.keep_gift(gift, None, None, noon(0));
    assert_eq!((recipient.ledger.named("anna").len(), recipient.ledger.my_gifts().len()), (2, 1));
}

#[test]
fn a_typed_name_finds_a_person_by_their_own_name_or_their_nickname() {
    let [mut anna, mut tom] = players(["Anna", "Tom"]);
    tom.send(&mut anna);
    anna.rename(tom.id(), "Dad");
    let found = |name| anna.ledger.named(name).iter().map(|person| person.id).collect::<Vec<_>>();
    assert_eq!(["tom", "DAD", "Tim", ""].map(found), [vec![tom.id()], vec![tom.id()], vec![], vec![]]);
}

#[test]
fn anyone_can_undo_a_join_and_each_takes_back_their_own() {
    let [mut one, mut other, mut mum] = players(["Alex", "Alex", "Mum"]);
    for (phone, counts) in [(&mut one, [3, 1]), (&mut other, [1, 2])] {
        phone.ledger.award_stars(1, counts[0], noon(0));
        phone.ledger.award_stars(2, counts[1], noon(0));
    }
    let stars = |phone: &Phone| phone.ledger.stars_of(phone.ledger.me()).into_values().collect::<Vec<_>>();
    other.send(&mut one);
    one.ledger.relate(one.id(), other.id(), true, noon(1));
    one.rename(one.id(), "Sasha");
    let joined = one.board_links();
    swap(1, [&mut one, &mut other, &mut mum]);
    assert_eq!((mum.board().as_str(), stars(&other)), ("Mum:3 Sasha:2", vec![3, 2]));

    mum.ledger.separate(other.id(), noon(2));
    swap(2, [&mut one, &mut other, &mut mum]);
    // A link carries each person's best, so the lower score travels only now that it is one again.
    swap(2, [&mut one, &mut other, &mut mum]);
    other.open(&joined);
    assert_eq!([one.board(), other.board()], ["Alex:2 Mum:3 Sasha:1"; 2]);
    assert_eq!([stars(&one), stars(&other)], [[3, 1], [1, 2]]);
}

#[test]
fn hiding_is_one_phones_choice_and_is_remembered() {
    let ([mut anna, mut tom, mut mum], mut restored) = (players(["Anna", "Tom", "Mum"]), Phone::unused(9));
    swap(0, [&mut anna, &mut tom, &mut mum]);
    anna.ledger.set_hidden(tom.id(), true, noon(0));
    tom.rename(tom.id(), "Anna");
    swap(1, [&mut anna, &mut tom, &mut mum]);
    restored.restore(&anna.backup());
    tom.restore(&anna.backup());
    assert_eq!([anna.board(), restored.board()], ["Anna:1 Mum:3"; 2]);
    assert_eq!([tom.board(), mum.board()], ["Anna:1 Anna:2 Mum:3"; 2]);
    anna.ledger.set_hidden(tom.id(), false, noon(1));
    assert_eq!(anna.board(), mum.board());
}

#[test]
fn someone_who_is_hidden_does_not_arrive_elsewhere_as_a_new_player() {
    let [mut anna, mut tom, mut mum] = players(["Anna", "Tom", "Mum"]);
    tom.send(&mut anna);
    anna.ledger.set_hidden(tom.id(), true, noon(0));
    anna.send(&mut mum);
    assert_eq!(mum.board(), "Anna:1 Mum:3");
}

#[test]
fn a_join_to_someone_hidden_never_hides_the_player() {
    let [mut anna, mut tom] = players(["Anna", "Tom"]);
    tom.send(&mut anna);
    let (id, guest) = (anna.id(), anna.ledger.add_person("Guest", noon(0)));
    for hidden in [tom.id(), guest] {
        anna.ledger.set_hidden(hidden, true, noon(1));
        anna.hear(Kinship::new(id, hidden, true, 1 << 47));
        assert!(anna.ledger.me().has(id) && anna.ledger.me().has(hidden) && !anna.ledger.me().is_hidden);
    }
}

#[test]
fn whoever_has_won_anything_keeps_it_when_the_next_player_types_a_name() {
    let ways: [fn(&mut Phone); 3] = [
        |phone| phone.ledger.award_stars(1, 2, noon(0)),
        |phone| phone.ledger.mark_solved(date(0), noon(0)),
        |phone| _ = phone.marathon(5),
    ];
    for win in ways {
        let mut phone = Phone::unused(1);
        win(&mut phone);
        let first = phone.id();
        phone.ledger.add_player("Tom", noon(0));
        let winnings = [first, phone.id()].map(|id| phone.ledger.winnings_of(phone.ledger.person(id).unwrap()));
        assert_eq!((winnings, phone.ledger.me().name.as_str()), ([1, 0], "Tom"));
    }
}

#[test]
fn asking_who_is_playing_stores_nothing() {
    let mut phone = Phone::unused(1);
    let id = phone.id();
    assert!(phone.ledger.take_unsaved().is_empty());
    assert_eq!(phone.ledger.stored_me(noon(0)), id);
}

#[test]
fn the_first_player_stays_the_player_in_whatever_order_the_stores_answer() {
    // Each visit began before any store had answered, so each made a player of its own.
    let visits = [0, 1, 2].map(|day| {
        let mut phone = Phone::unused(day as u32 + 1);
        phone.on(day).marathon(5);
        (phone.id(), phone.ledger.take_unsaved())
    });
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut phone = Phone::unused(9);
        phone.on(3).marathon(5);
        for index in order {
            phone.ledger.load(visits[index].1.clone());
        }
        assert_eq!((phone.id(), phone.ledger.listed().count()), (visits[0].0, 4));
    }
}

#[test]
fn a_backup_brings_back_the_player_and_fills_in_only_what_was_not_chosen() {
    let ([mut anna], mut tablet) = (players(["Anna"]), Phone::unused(9));
    let values = |pairs: &[(&str, u32)]| {
        serde_json::Map::from_iter(pairs.iter().map(|&(name, value)| (name.into(), value.into())))
    };
    let draft =
        Draft { board: vec!["XXXXXXXXX.".into()], queue: "I".into(), aim: DraftAim::Lines, count: 1, is_proven: false };
    anna.ledger.save_draft(draft.clone(), noon(0));
    tablet.restore(&anna.backup());
    assert_eq!((tablet.id(), tablet.ledger.draft()), (anna.id(), Some(&draft)));

    tablet.ledger.change_settings(values(&[("volume", 1)]), noon(1));
    anna.ledger.change_settings(values(&[("volume", 9), ("delay", 5)]), noon(2));
    tablet.on(3).restore(&anna.backup());
    assert_eq!(tablet.ledger.settings_of(tablet.ledger.me()).unwrap().values, values(&[("volume", 1), ("delay", 5)]));
}

#[test]
fn stars_only_rise() {
    let [mut anna, mut tom] = players(["Anna", "Tom"]);
    anna.ledger.award_stars(1, 1, noon(0));
    let stale = anna.board_links();
    for count in [3, 2] {
        anna.ledger.award_stars(1, count, noon(0));
    }
    anna.send(&mut tom);
    tom.open(&stale);
    assert_eq!(tom.ledger.facts().stars, Stars { profile: anna.id(), level: 1, count: 3 }.into());
}

#[test]
fn a_crowd_of_namesakes_gives_a_few_questions_at_a_time() {
    let [mut anna] = phones(["Anna"]);
    let names =
        (0..100).map(|profile| Name { profile, is_own: true, stamp: 1, text: "Tom".into(), face: None }).collect();
    anna.hear(Facts { names, ..Facts::default() });
    for other in 1..30 {
        anna.ledger.relate(0, other, false, noon(0));
    }
    let pairs = anna.ledger.namesakes();
    assert_eq!((pairs.len(), pairs[0].map(|person| person.id)), (12, [0, 30]));
}
