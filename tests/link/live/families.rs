//! Where a family's secret goes, and that its people stay off another family's board.

use snowstack::family::*;
use snowstack::formats::{backup, outgoing};
use snowstack::ordered::Map;
use snowstack::replay::Recording;

use super::Phone;
use crate::phones::*;
use crate::support::Plain;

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
