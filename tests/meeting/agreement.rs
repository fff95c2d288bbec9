use snowstack::meet::Line;
use snowstack::sim::Rng;

use crate::line::{Pair, Phone};
use crate::support::blocks;

fn met(delay: f64) -> Pair {
    let mut pair = Pair::with_boards([b"", b""], delay);
    pair.run(1000.0);
    pair
}

fn have_started(pair: &mut Pair) -> [bool; 2] {
    pair.each(|phone| phone.session.is_some())
}

#[test]
fn a_ready_that_is_taken_back_starts_nothing_though_the_other_crosses_it() {
    let mut pair = met(200.0);
    pair.phones[0].meeting.get_ready(1);
    pair.run(500.0);
    pair.phones[0].meeting.take_back_ready();
    pair.phones[1].meeting.get_ready(2);
    pair.run(2000.0);
    assert_eq!(have_started(&mut pair), [false; 2]);
    assert_eq!(pair.each(|phone| (phone.status.is_ready, phone.status.is_other_ready)), [(false, true), (true, false)]);

    pair.phones[0].meeting.get_ready(4);
    pair.run(1000.0);
    assert_eq!(pair.each(|phone| phone.session().game.engine().seed), [6; 2]);
}

#[test]
fn a_change_of_terms_takes_back_the_ready_that_had_not_seen_it() {
    for (head_start, is_of_three) in [(3, false), (0, true)] {
        let mut pair = met(200.0);
        pair.phones[0].meeting.get_ready(1);
        pair.phones[1].meeting.choose(head_start, is_of_three);
        pair.phones[1].meeting.get_ready(2);
        pair.run(2000.0);
        assert_eq!(have_started(&mut pair), [false; 2]);
        assert_eq!(
            pair.each(|phone| (phone.status.is_ready, phone.status.is_outdated)),
            [(false, true), (true, false)]
        );

        pair.phones[0].meeting.get_ready(1);
        pair.run(1000.0);
        assert_eq!(have_started(&mut pair), [true; 2]);
    }
}

/// The head starts that a phone plays with: its own, then the other's.
fn head_starts(phone: &mut Phone) -> [u32; 2] {
    let session = phone.session();
    let far = session.opponent.as_ref().unwrap().engine().blocks().unwrap();
    [blocks(&session.game), far].map(|blocks| u32::from(blocks.snow.head_start))
}

#[test]
fn however_two_people_dither_both_start_or_neither_and_on_the_terms_that_each_saw() {
    let mut started = 0;
    for seed in 0..2000 {
        let mut rng = Rng::new(seed);
        let mut pair = met(0.0);
        let (mut chosen, mut agreed) = ([0; 2], [None; 2]);
        for _ in 0..30 {
            pair.delays = [0, 1].map(|_| rng.below(300) as f64);
            let side = rng.below(2);
            let phone = &mut pair.phones[side];
            match (rng.below(3), phone.status.is_ready) {
                _ if phone.session.is_some() => {}
                (0, false) => {
                    chosen[side] = rng.below(4) as u32;
                    phone.meeting.choose(chosen[side] as u8, false);
                }
                (_, false) => {
                    agreed[side] = Some([chosen[side], u32::from(phone.status.head_start)]);
                    phone.meeting.get_ready(rng.below(1000) as u32);
                }
                (_, true) => {
                    agreed[side] = agreed[side].filter(|_| phone.status.is_other_ready);
                    phone.meeting.take_back_ready();
                }
            }
            phone.step(pair.now);
            pair.run(rng.below(80) as f64);
        }
        pair.run(2000.0);

        assert_eq!(pair.each(|phone| phone.status.line), [Line::Open; 2], "seed {seed}");
        if have_started(&mut pair) == [false; 2] {
            assert_ne!(pair.each(|phone| phone.status.is_ready), [true; 2], "seed {seed}");
            continue;
        }
        started += 1;
        let [first, second] = pair.each(head_starts);
        assert_eq!((agreed, first), ([Some(first), Some(second)], [second[1], second[0]]), "seed {seed}");
        let [one, other] = pair.each(|phone| phone.session().game.engine().seed);
        assert_eq!(one, other, "seed {seed}");
    }
    assert!((200..1800).contains(&started), "{started}");
}
