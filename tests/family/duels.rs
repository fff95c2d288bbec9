use snowstack::duel::Verdict::{self, Draw, Lost, Won};
use snowstack::family::{Foe, Tally};

use crate::phone::{Phone, phones, swap};

fn count(phone: &mut Phone, foe: Foe, verdict: Verdict, times: usize) {
    for _ in 0..times {
        let id = phone.ledger.new_game_id(phone.now).id;
        phone.ledger.count_duel(foe, id, verdict, 0, phone.now);
    }
}

fn tally(phone: &Phone, foe: Foe) -> [u32; 2] {
    phone.ledger.tally(phone.ledger.me(), foe)
}

#[test]
fn counts_from_two_devices_add_up_however_often_they_are_restored() {
    let ([mut anna], mut tablet) = (phones(["Anna"]), Phone::unused(9));
    tablet.restore(&anna.backup());
    count(&mut anna, Foe::Guest, Won, 23);
    tablet.on(1);
    for (verdict, times) in [(Won, 3), (Lost, 1), (Draw, 2)] {
        count(&mut tablet, Foe::Guest, verdict, times);
    }
    for _ in 0..2 {
        anna.on(1).restore(&tablet.backup());
        tablet.restore(&anna.backup());
    }
    assert_eq!([tally(&anna, Foe::Guest), tally(&tablet, Foe::Guest)], [[26, 1]; 2]);
}

#[test]
fn a_live_duel_counts_once_though_both_phones_count_it() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    anna.ledger.count_duel(Foe::Person(tom.id()), 77, Won, 1, anna.now);
    tom.ledger.count_duel(Foe::Person(anna.id()), 77, Lost, -1, tom.now);
    swap(1, [&mut anna, &mut tom]);
    assert_eq!([tally(&anna, Foe::Person(tom.id())), tally(&tom, Foe::Person(anna.id()))], [[1, 0], [0, 1]]);
}

#[test]
fn duels_against_recordings_are_counted_apart() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let (her, him) = (anna.id(), tom.id());
    count(&mut anna, Foe::Person(him), Won, 1);
    count(&mut anna, Foe::Recording(him), Won, 3);
    count(&mut tom, Foe::Recording(her), Won, 2);
    swap(1, [&mut anna, &mut tom]);
    for Phone { ledger, .. } in [&anna, &tom] {
        let sides = [(her, Foe::Person(him)), (her, Foe::Recording(him)), (him, Foe::Recording(her))];
        assert_eq!(sides.map(|(id, foe)| ledger.tally(ledger.person(id).unwrap(), foe)), [[1, 0], [3, 0], [2, 0]]);
    }
}

#[test]
fn of_two_earlier_tallies_each_side_keeps_its_higher_count() {
    let [mut anna] = phones(["Anna"]);
    let (her, him) = (anna.id(), 7);
    anna.hear(Tally { profile: her, foe: Foe::Person(him), wins: [23, 0], head_start: 0 }.as_told());
    anna.hear(Tally { profile: him, foe: Foe::Person(her), wins: [1, 3], head_start: 0 }.as_told());
    count(&mut anna, Foe::Person(him), Lost, 1);
    assert_eq!(tally(&anna, Foe::Person(him)), [23, 2]);
}

#[test]
fn the_strongest_computer_beaten_on_equal_terms_only_rises_and_travels() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    for (strength, verdict, head_start) in [(5, Won, 0), (2, Won, 0), (7, Lost, 0), (8, Won, 1)] {
        anna.ledger.count_duel(Foe::Computer(strength), 1, verdict, head_start, anna.now);
    }
    anna.send(&mut tom);
    assert_eq!([anna.id(), tom.id()].map(|id| tom.ledger.strongest_beaten(tom.ledger.person(id).unwrap())), [5, 0]);
}

#[test]
fn a_head_start_is_suggested_for_whoever_loses_twice_running_and_goes_when_they_win_twice() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let foe = Foe::Person(tom.id());
    let mut suggested = vec![0];
    // The ids fall, so that only the order of play can put the duels in order.
    for (verdict, id) in [Won, Lost].into_iter().chain([Won; 8]).chain([Lost; 2]).zip((0..12).rev()) {
        anna.ledger.count_duel(foe, id, verdict, *suggested.last().unwrap(), anna.now);
        suggested.push(anna.ledger.suggested_head_start(anna.ledger.me(), foe));
    }
    assert_eq!(suggested, [0, 0, 0, 0, -1, -1, -2, -2, -3, -3, -3, -3, -2]);
    anna.send(&mut tom);
    assert_eq!(tom.ledger.suggested_head_start(tom.ledger.me(), Foe::Person(anna.id())), 2);
}
