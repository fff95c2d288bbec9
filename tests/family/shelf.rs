//! Faces, the shelf, the podium, the snowman and the month's bests.

use snowstack::family::*;
use snowstack::game::ModeId;
use snowstack::sim::Action;

use crate::phone::*;
use crate::support::{coach_places, game, state};

#[test]
fn a_face_travels_outlasts_a_new_name_and_is_only_ones_own_to_pick() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let fox = Face { figure: 11, colour: 11 };
    swap(0, [&mut anna, &mut tom]);
    assert_eq!(tom.ledger.person(anna.id()).unwrap().face, anna.ledger.me().face);
    anna.ledger.pick_face(anna.id(), fox, anna.now);
    anna.rename(anna.id(), "Ania");
    tom.on(1).ledger.pick_face(anna.id(), Face::default(), noon(1));
    swap(1, [&mut anna, &mut tom]);
    let seen = tom.ledger.person(anna.id()).unwrap();
    assert_eq!((seen.face, &seen.name[..], anna.ledger.me().face), (fox, "Ania", fox));
}

#[test]
fn a_face_picked_on_one_device_and_a_name_typed_on_another_both_stand() {
    let [mut phone] = phones(["Anna"]);
    let (mut tablet, fox) = (Phone::unused(9), Face { figure: 11, colour: 11 });
    tablet.restore(&phone.backup());
    tablet.on(1).rename(phone.id(), "Ania");
    phone.ledger.pick_face(phone.id(), fox, noon(2));
    swap(2, [&mut phone, &mut tablet]);
    assert_eq!([&phone, &tablet].map(|own| (&own.ledger.me().name[..], own.ledger.me().face)), [("Ania", fox); 2]);
}

#[test]
fn rows_count_once_across_a_week_s_end_and_add_to_those_of_earlier_results() {
    let [mut anna] = phones(["Anna"]);
    anna.marathon(36_000);
    // Sunday evening in California is Monday in UTC.
    anna.now = at(13, 17, -8);
    anna.marathon(24_000);
    anna.ledger.add(Cleared { profile: anna.id(), week: Week::of(date(13)), device: 1, rows: 70 });
    assert_eq!([0, 7, 14].map(|day| anna.ledger.snowman(Week::of(date(day))).rows), [90, 70, 0]);
    let badges = anna.ledger.badges_of(anna.ledger.me(), anna.now);
    assert_eq!(badges.iter().find(|badge| badge.feat == Feat::Plough).unwrap().done, 160);
}

#[test]
fn the_shelf_holds_final_cups_the_crowns_of_days_that_are_over_and_badges() {
    let [mut granny, mut tom] = phones(["Granny", "Tom"]);
    for day in 0..5 {
        granny.on(day).daily(1000 + 400 * day as u64);
        tom.on(day).daily(20_000);
    }
    swap(4, [&mut granny, &mut tom]);
    let shelf = |phone: &Phone| phone.ledger.shelf_of(phone.ledger.me(), phone.now);
    assert_eq!([&granny, &tom].map(|phone| (shelf(phone).cups.len(), shelf(phone).crowns)), [(0, 0), (0, 4)]);
    swap(7, [&mut granny, &mut tom]);
    assert_eq!(
        [&granny, &tom].map(|phone| (shelf(phone).cups, shelf(phone).crowns)),
        [(vec![date(0)], 0), (vec![], 5)]
    );
    let earned = |phone| {
        shelf(phone)
            .badges
            .into_iter()
            .filter(|badge| badge.done == badge.needed)
            .map(|badge| badge.feat)
            .collect::<Vec<_>>()
    };
    assert_eq!(earned(&granny), [Feat::FirstDaily, Feat::OverPar, Feat::FullWeek, Feat::Soaring]);
    assert_eq!(earned(&tom), [Feat::FirstDaily, Feat::FullWeek, Feat::Shovel]);
}

#[test]
fn each_final_week_has_one_podium_and_a_newcomer_sees_only_the_latest() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let shown = |phone: &mut Phone| {
        let mondays = std::iter::from_fn(|| {
            let monday = phone.ledger.podium_due(phone.now)?.monday;
            phone.ledger.note_podium(Week::of(monday), phone.now);
            Some(monday)
        });
        mondays.collect::<Vec<_>>()
    };
    for week in 0..4 {
        anna.on(week * 7).daily(100);
        tom.on(week * 7).daily(200);
        if week == 1 {
            swap(7, [&mut anna, &mut tom]);
            assert_eq!(shown(&mut anna), [date(0)]);
        }
    }
    assert_eq!(shown(&mut anna), [0; 0]);
    swap(21, [&mut anna, &mut tom]);
    assert_eq!((shown(&mut anna), shown(&mut tom)), (vec![date(14), date(7)], vec![date(14)]));
}

#[test]
fn the_snowman_counts_each_row_once_calm_included_and_grows_with_the_family() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let (id, mut calm) = (anna.ledger.new_game_id(anna.now), game("calm", 1));
    for _ in 0..40 {
        for is_undone in [true, false] {
            coach_places(&mut calm, || 1);
            anna.ledger.save_game(SavedGame::of(id, "calm", None, &[(&calm, calm.replay())]), anna.now);
            if is_undone {
                calm.act(Action::Undo);
                anna.ledger.save_game(SavedGame::of(id, "calm", None, &[(&calm, calm.replay())]), anna.now);
            }
        }
    }
    // Undoing the end goes on under a new id.
    let revived = anna.ledger.new_game_id(anna.now);
    anna.ledger.save_game(SavedGame::of(revived, "calm", None, &[(&calm, calm.replay())]), anna.now);
    let rows = state(&calm).lines;
    let snowman = |phone: &Phone| phone.ledger.snowman(Week::of(phone.now.today()));
    assert!(rows > 10);
    assert_eq!(snowman(&anna), Snowman { rows, goal: 100, helpers: vec![(anna.id(), rows)] });

    tom.marathon(8000);
    swap(1, [&mut anna, &mut tom]);
    assert_eq!([&anna, &tom].map(|phone| (snowman(phone).rows, snowman(phone).goal)), [(rows + 20, 200); 2]);

    let mut newcomer = Phone::of("Eva", 9);
    newcomer.on(8).marathon(400);
    newcomer.send(anna.on(8));
    assert_eq!([8, 14].map(|day| (snowman(anna.on(day)).rows, snowman(&anna).goal)), [(1, 200), (0, 300)]);
}

#[test]
fn this_months_best_travels_beside_the_best_of_all_time() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    anna.marathon(9000);
    anna.on(40).marathon(700);
    anna.marathon(500);
    anna.send(tom.on(40));
    let scores = |table: Vec<Standing>| table.iter().map(|row| row.best.score).collect::<Vec<_>>();
    assert_eq!(scores(tom.ledger.standings_this_month(ModeId::Marathon, tom.now)), [700]);
    assert_eq!(scores(tom.ledger.standings(Contest { mode: ModeId::Marathon, day: None }, tom.now)), [9000]);
}
