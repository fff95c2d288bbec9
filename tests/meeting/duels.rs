use snowstack::coach;
use snowstack::duel;
use snowstack::meet::{Hold, LEAD, Line, Terms, Verdict};
use snowstack::play::{Phase, Session};
use snowstack::sim::{Action, Outcome, Rng};

use crate::line::{Pair, Phone};
use crate::support::{blocks, state};

const WON: Option<Verdict> = Some(Verdict::Won);
const LOST: Option<Verdict> = Some(Verdict::Lost);
const DRAW: Option<Verdict> = Some(Verdict::Draw);

fn top_out(session: &mut Session) {
    while session.phase() == Phase::Playing && !blocks(&session.game).is_clearing() {
        session.act(Action::HardDrop);
    }
}

/// Places a piece every so many ticks: well at first, and from one tick on as badly as it can.
#[derive(Clone, Copy)]
struct Player {
    pace: u32,
    next_at: u32,
    gives_up_at: u32,
}

impl Player {
    fn play(&mut self, session: &mut Session, now: f64) {
        session.advance(now);
        let ticks = session.game.engine().ticks;
        if session.phase() != Phase::Playing || blocks(&session.game).is_clearing() {
            return;
        }
        if ticks >= self.gives_up_at {
            top_out(session);
        } else if ticks >= self.next_at {
            self.next_at = ticks + self.pace;
            let hint = coach::hint(blocks(&session.game));
            hint.into_iter().flat_map(|hint| hint.placement.actions).for_each(|action| session.act(action));
        }
    }
}

/// Jitter, stalls, pauses, and phones that hide or sleep.
fn misbehave(pair: &mut Pair, usual_delay: f64, rng: &mut Rng) {
    for side in [0, 1] {
        let stall = if rng.below(400) == 0 { rng.below(4000) } else { 0 };
        pair.delays[side] = usual_delay + (rng.below(40) + stall) as f64;
        let (phone, now) = (&mut pair.phones[side], pair.now);
        match rng.below(2000) {
            0 => phone.is_hidden = true,
            1 => phone.is_asleep = true,
            2 => phone.session().pause(now),
            3..30 => {
                (phone.is_hidden, phone.is_asleep) = (false, false);
                phone.meeting.resume();
            }
            _ => {}
        }
    }
}

#[test]
fn a_thousand_duels_over_a_bad_line_end_in_no_disagreement() {
    let (mut draws, mut near_ties, mut with_snow, mut paused, mut wins) = (0, 0, 0, 0, [0, 0]);
    // Each meeting has a rematch.
    for seed in 0..500 {
        let mut rng = Rng::new(seed);
        let delay = [2.0, 30.0, 200.0, 400.0][rng.below(4)];
        let mut pair = Pair::with_boards([b"one", b"two"], delay);
        for round in 0..2 {
            pair.each(|phone| phone.is_asleep = false);
            pair.start([seed, round].map(|seed| Terms { seed, head_start: rng.below(4) as u8, is_of_three: false }));
            let end = 100 + rng.below(500);
            let spread = [1, 3, 30, 300][rng.below(4)];
            let mut players = [0, 1].map(|_| Player {
                pace: 15 + rng.below(40) as u32,
                next_at: 0,
                gives_up_at: (end + rng.below(spread)) as u32,
            });
            let (mut was_paused, deadline) = (false, pair.now + 600_000.0);
            while pair.phones.iter().any(|phone| phone.status.verdict.is_none()) {
                misbehave(&mut pair, delay, &mut rng);
                for (player, phone) in players.iter_mut().zip(&mut pair.phones).filter(|(_, phone)| !phone.is_asleep) {
                    player.play(phone.session(), pair.now);
                    was_paused |= phone.status.hold.is_some();
                }
                pair.frame();
                assert!(pair.now < deadline && pair.each(|phone| phone.status.line) == [Line::Open; 2], "seed {seed}");
            }

            // The tick at which each topped out, from its own record played back alone.
            let ends = pair.each(|phone| {
                let session = phone.session();
                let game = duel::open(&duel::save(&session.game, session.opponent.as_ref())).unwrap().0;
                assert_eq!(state(&game), state(&session.game));
                if game.engine().outcome() == Outcome::Lost { game.engine().ticks } else { u32::MAX }
            });
            let expected = [[LOST, WON], [DRAW, DRAW], [WON, LOST]][(ends[0].cmp(&ends[1]) as i8 + 1) as usize];
            assert_eq!(pair.each(|phone| phone.status.verdict), expected, "seed {seed}");
            assert_eq!(pair.each(|phone| phone.session().verdict()), expected);

            let loser = usize::from(ends[0] > ends[1]);
            let copy = pair.phones[1 - loser].session().opponent.as_ref().unwrap().engine().clone();
            assert_eq!(&copy, pair.phones[loser].session().game.engine(), "seed {seed}");

            draws += u32::from(ends[0] == ends[1]);
            near_ties += u32::from(ends[0] != ends[1] && !ends.contains(&u32::MAX));
            with_snow += u32::from(blocks(&pair.phones[loser].session().game).snow.thrown > 0);
            paused += u32::from(was_paused);
            wins[1 - loser] += u32::from(ends[0] != ends[1]);
        }
    }
    println!("wins {wins:?}, {draws} draws, {near_ties} near ties, {with_snow} with snow, {paused} paused");
    assert!(draws > 30 && near_ties > 100 && with_snow > 300 && paused > 300 && wins[0].min(wins[1]) > 300);
}

fn phases(pair: &mut Pair) -> [Phase; 2] {
    pair.each(|phone| phone.session().phase())
}

#[test]
fn a_clear_arrives_as_snow_with_its_senders_head_start() {
    let mut pair = Pair::with_boards([b"", b""], 200.0);
    pair.start([Terms { seed: 5, head_start: 3, is_of_three: false }, Terms::default()]);
    let mut player = Player { pace: 20, next_at: 0, gives_up_at: u32::MAX };
    while blocks(&pair.phones[0].session().game).lines == 0 {
        player.play(pair.phones[0].session.as_mut().unwrap(), pair.now);
        pair.frame();
    }
    let sender = blocks(&pair.phones[0].session().game).clone();
    pair.run(300.0);
    assert_eq!(sender.snow.sent, 3 + [0, 0, 1, 2, 4][sender.lines as usize]);
    assert_eq!(state(&pair.phones[1].session().game).incoming, Some(sender.snow.sent));
}

#[test]
fn a_piece_moves_at_once_while_nothing_is_heard() {
    let mut pair = Pair::duelling(20.0);
    pair.delays = [5000.0; 2];
    pair.run(800.0);
    pair.phones[0].session().act(Action::HardDrop);
    assert_eq!(state(&pair.phones[0].session().game).pieces, 1);
}

#[test]
fn a_pause_or_a_hidden_phone_holds_both_until_that_player_resumes_and_the_clocks_start_level() {
    let causes: [fn(&mut Phone, f64); 2] = [|phone, now| phone.session().pause(now), |phone, _| phone.is_hidden = true];
    for cause in causes {
        let mut pair = Pair::duelling(400.0);
        cause(&mut pair.phones[0], pair.now);
        pair.run(1000.0);
        pair.phones[0].is_hidden = false;
        pair.phones[1].meeting.resume();
        pair.run(3000.0);
        assert_eq!(phases(&mut pair), [Phase::Paused; 2]);
        assert_eq!(pair.each(|phone| phone.status.hold), [Some(Hold::Own), Some(Hold::Other)]);
        assert!(pair.ticks()[1] > pair.ticks()[0] + 20);

        pair.delays = [0.0; 2];
        pair.run(1000.0);
        pair.phones[0].meeting.resume();
        pair.run(3000.0);
        assert_eq!(phases(&mut pair), [Phase::Playing; 2]);
        assert!(pair.ticks()[1].abs_diff(pair.ticks()[0]) < 12, "{:?}", pair.ticks());
    }
}

#[test]
fn silence_one_way_pauses_both_and_they_go_on_by_themselves() {
    let mut pair = Pair::duelling(20.0);
    pair.delays[0] = 4000.0;
    pair.run(1500.0);
    assert_eq!(phases(&mut pair), [Phase::Paused; 2]);
    assert_eq!(pair.each(|phone| phone.status.hold), [Some(Hold::Silence); 2]);
    pair.delays[0] = 20.0;
    pair.run(6000.0);
    assert_eq!(phases(&mut pair), [Phase::Playing; 2]);
}

#[test]
fn a_cut_line_gives_no_verdict_even_to_a_side_that_has_topped_out() {
    let mut pair = Pair::duelling(200.0);
    pair.phones[1].session().tick(60);
    pair.run(500.0);
    pair.delays = [f64::INFINITY; 2];
    top_out(pair.phones[0].session());
    pair.run(14_000.0);
    assert_eq!(pair.each(|phone| phone.status.line), [Line::Open; 2]);
    pair.run(2000.0);
    assert_eq!(pair.each(|phone| (phone.status.line, phone.status.verdict)), [(Line::Lost, None); 2]);
}

#[test]
fn wherever_the_line_is_cut_a_loss_is_counted_only_where_the_win_is_too() {
    let mut seen = Vec::new();
    for frames in 0..60 {
        let mut pair = Pair::duelling(200.0);
        top_out(pair.phones[0].session());
        (0..frames).for_each(|_| pair.frame());
        pair.delays = [f64::INFINITY; 2];
        pair.run(16_000.0);
        seen.push(pair.each(|phone| phone.status.verdict));
    }
    seen.dedup();
    assert_eq!(seen, [[None, None], [None, WON], [LOST, WON]]);
}

#[test]
fn a_phone_that_hid_may_sleep_for_minutes() {
    let mut pair = Pair::duelling(20.0);
    pair.phones[0].is_hidden = true;
    pair.run(100.0);
    pair.phones[0].is_asleep = true;
    pair.run(290_000.0);
    (pair.phones[0].is_asleep, pair.phones[0].is_hidden) = (false, false);
    pair.run(100.0);
    pair.phones[0].meeting.resume();
    pair.run(3000.0);
    assert_eq!(phases(&mut pair), [Phase::Playing; 2]);
}

#[test]
fn a_script_cannot_run_a_game_far_past_the_other() {
    let mut pair = Pair::duelling(20.0);
    pair.phones[0].session().tick(10_000);
    pair.run(2000.0);
    let [ahead, behind] = pair.ticks();
    assert!((LEAD - 20..=LEAD).contains(&(ahead - behind)));
    assert_eq!(pair.each(|phone| phone.status.line), [Line::Open; 2]);
}
