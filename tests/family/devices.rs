//! One profile on several devices. Week 0 is days 0 to 6.

use snowstack::family::{Facts, GameResult, Gift, Record, Table, Transfer, Week, Weeks};
use snowstack::formats::link;
use snowstack::formats::outgoing::{self, Message};

use crate::games::{after_drops, save};
use crate::phone::{ADDRESS, Phone, noon, phones, swap};
use crate::support::Plain;

/// As a link of version 1 tells of a phone: with no records.
fn without_records(phone: &Phone) -> Facts {
    let facts = phone.ledger.facts();
    let results = facts.results.iter().map(|&result| GameResult { is_proven: false, ..result }).collect();
    Facts { names: facts.names.clone(), results, ..Facts::default() }
}

#[test]
fn a_phone_that_a_guest_played_on_tells_others_to_wait_for_the_guests_own() {
    let [mut anna, mut gran, mut tom] = phones(["Anna", "Gran", "Tom"]);
    anna.daily(20);
    gran.daily(10);
    anna.hear(without_records(&gran));
    anna.ledger.switch_to(gran.id(), noon(1));
    gran.on(2).daily(50);
    anna.on(7).send(tom.on(7));
    assert_eq!([anna.verdict(0), tom.verdict(0)], ["waiting for Gran"; 2]);

    tom.send(&mut anna);
    tom.send(gran.on(7));
    gran.send(&mut tom);
    gran.send(&mut anna);
    assert_eq!([anna.verdict(0), tom.verdict(0), gran.verdict(0)], ["Gran won"; 3]);
}

#[test]
fn the_installed_app_answers_for_the_browser_that_carried_a_gift_into_it() {
    for has_shared in [false, true] {
        let ([mut browser, mut tom], mut app) = (phones(["Anna", "Tom"]), Phone::unused(9));
        browser.daily(20);
        tom.daily(10);
        browser.ledger.keep_device_id(noon(0));
        if has_shared {
            browser.send(&mut tom);
        }
        let [name, from, note] = ["Anna", "Tom", ""].map(String::from);
        let gift = Gift { id: 1, giver: tom.id(), wrapping: 0, name, from, note, recipient: Some(browser.id()) };
        let message = Message { gift: Some(gift), ..Message::default() };
        let carried = outgoing::message(&browser.ledger, &message, noon(0), ADDRESS, None).link;
        app.open(&[carried]);
        app.ledger.switch_to(browser.id(), noon(0));
        swap(7, [&mut app, &mut tom]);
        assert_eq!([app.verdict(0), tom.verdict(0), tom.on(60).verdict(0)], ["Anna won"; 3]);
    }
}

#[test]
fn the_installed_app_answers_for_the_browser_only_if_the_board_was_carried_from_it() {
    for is_carried in [true, false] {
        let ([mut browser, mut tom], mut app) = (phones(["Anna", "Tom"]), Phone::unused(9));
        browser.daily(20);
        tom.daily(10);
        browser.ledger.keep_device_id(noon(0));
        let board = outgoing::message(&browser.ledger, &Message::default(), noon(0), ADDRESS, None).link;
        let board = link::read(board.split_once("#import=").unwrap().1, &Plain).unwrap();
        app.ledger.take_carried(&board, is_carried.then(|| browser.id()), noon(0));
        app.ledger.switch_to(browser.id(), noon(0));
        swap(7, [&mut app, &mut tom]);
        assert_eq!(tom.verdict(0) == "Anna won", is_carried, "{}", tom.verdict(0));
    }
}

#[test]
fn a_link_and_a_backup_without_records_leave_a_new_phone_the_same_in_either_order() {
    let [mut old] = phones(["Anna"]);
    old.daily(10);
    old.on(7).daily(10);
    old.ledger.add_player("Tom", noon(7));
    old.daily(5);
    let mut backup = old.backup();
    backup.facts.records = Table::default();
    let link = Transfer::of_link(without_records(&old));
    let [one, other] = [[&link, &backup], [&backup, &link]].map(|transfers| {
        let mut new = Phone::unused(9);
        for transfer in transfers {
            new.on(14).restore(transfer);
        }
        (new.ledger.facts().players.clone(), new.ledger.records(noon(14)), new.verdict(0))
    });
    assert_eq!(one, other);
    assert_eq!(one.2, "Anna won");

    old.on(14).restore(&backup);
    assert_eq!(old.verdict(1), "Anna won");
}

#[test]
fn a_restored_save_does_not_make_a_phone_vouch_for_its_players_past() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    tom.daily(10);
    anna.hear(Facts { names: tom.ledger.facts().names.clone(), ..Facts::default() });
    let game = tom.ledger.new_game_id(noon(0));
    save(&mut tom, game, &after_drops("marathon", 1, 3));
    anna.on(1).restore(&tom.backup());
    anna.ledger.switch_to(tom.id(), noon(1));
    anna.marathon(1);
    assert!(anna.ledger.facts().players.get(&tom.id()).unwrap().is_adopted);
}

#[test]
fn a_record_needs_a_date_and_vouches_for_no_week_that_had_not_ended_by_then() {
    let [mut anna] = phones(["Anna"]);
    anna.daily(1);
    let own = anna.ledger.records(noon(7)).iter().next().unwrap().clone();
    let sent = |record: Record| {
        let text = link::write(&Transfer::of_link(record.into())).unwrap();
        link::read(&text, &Plain).unwrap().facts.records
    };
    assert_eq!(sent(Record { whole: Weeks::between(Week(0), Week(9999)), ..own }), own.clone().into());
    for heard_on in [0, 20_191_231, 20_270_230] {
        assert!(sent(Record { heard_on, ..own.clone() }).is_empty());
    }
}
