use proptest::prelude::*;
use snowstack::duel::{Deed, Move};
use snowstack::meet::{BURST, Holds, LEAD, Line, MAX_BOARD, MAX_MESSAGE, Message, Terms, Verdict};
use snowstack::sim::Action;

use crate::line::{Pair, Phone};
use crate::support::{blocks, seeded};

fn beat(moves: &[(u32, Deed)]) -> Message {
    Message::Beat(Holds::default(), moves.iter().map(|&(tick, deed)| Move { tick, deed }).collect())
}

fn hello(board_length: u32) -> Message {
    Message::Hello { profile: 1, board_length }
}

fn ready() -> Message {
    Message::Stance { terms: Terms::default(), is_ready: true }
}

/// How a phone that is ready for a duel takes these messages.
fn hearing(messages: &[Vec<u8>]) -> Phone {
    let mut phone = Phone::new(7, b"");
    phone.meeting.choose(3, false);
    phone.meeting.get_ready(0);
    for message in messages {
        phone.meeting.receive(message);
        phone.step(0.0);
    }
    phone
}

fn in_duel(messages: &[Message]) -> Vec<Vec<u8>> {
    [hello(0), ready(), Message::Promise { stances_heard: 2 }].iter().chain(messages).map(Message::write).collect()
}

#[test]
fn the_messages_of_version_2_keep_their_bytes() {
    let holds = Holds { is_paused: true, is_hidden: false, is_deaf: true };
    let moves = [(5, Deed::Act(Action::HardDrop)), (5, Deed::Snow(4)), (300, Deed::Wait)];
    let frozen: [(Message, &[u8]); 6] = [
        (Message::Hello { profile: 300, board_length: 2 }, &[0, 0xac, 2, 2]),
        (Message::Board(b"1A".into()), b"\x011A"),
        (
            Message::Stance { terms: Terms { seed: 9, head_start: 3, is_of_three: true }, is_ready: false },
            &[2, 9, 3, 1, 0],
        ),
        (Message::Promise { stances_heard: 300 }, &[5, 0xac, 2]),
        (Message::Beat(holds, moves.map(|(tick, deed)| Move { tick, deed }).into()), &[3, 5, 5, 38, 5, 4, 0xac, 2, 0]),
        (Message::Verdict(Verdict::Draw), &[4, 2]),
    ];
    for (message, bytes) in frozen {
        assert_eq!((message.write().as_slice(), Message::read(bytes)), (bytes, Ok(message)));
    }
}

#[test]
fn the_largest_board_crosses_whole_and_is_given_once() {
    let large: Vec<u8> = (0..MAX_BOARD).map(|index| (index % 251) as u8).collect();
    let mut pair = Pair::with_boards([&large, b"small"], 200.0);
    assert_eq!(pair.each(|phone| phone.meeting.take_board()), [None, None]);
    pair.run(500.0);
    assert!(pair.each(|phone| phone.meeting.take_board()) == [Some(b"small".into()), Some(large)]);
    assert_eq!(pair.each(|phone| phone.meeting.take_board()), [None, None]);
    assert_eq!(pair.each(|phone| (phone.status.profile, phone.status.line)), [(8, Line::Open), (7, Line::Open)]);
}

#[test]
fn what_no_honest_phone_sends_ends_the_meeting() {
    let drops = vec![(1, Deed::Act(Action::HardDrop)); 40];
    let written = |messages: &[Message]| messages.iter().map(Message::write).collect::<Vec<_>>();
    let cases = [
        ("nothing", vec![vec![]]),
        ("an unknown kind", vec![vec![6]]),
        ("bytes left over", vec![vec![0, 1, 0, 0]]),
        ("no hello", written(&[beat(&[])])),
        ("a second hello", written(&[hello(0), hello(0)])),
        ("too large a board", written(&[hello(MAX_BOARD as u32 + 1)])),
        ("too large a message", written(&[hello(99_999), Message::Board(vec![0; MAX_MESSAGE])])),
        ("more board than was stated", written(&[hello(1), Message::Board(vec![0; 2])])),
        ("a duel before the board", written(&[hello(1), ready()])),
        ("too large a head start", vec![hello(0).write(), vec![2, 0, 4, 0, 1]]),
        ("a promise without being ready", written(&[hello(0), Message::Promise { stances_heard: 2 }])),
        ("a promise about a stance never told", written(&[hello(0), ready(), Message::Promise { stances_heard: 3 }])),
        ("moves outside a duel", written(&[hello(0), beat(&[(1, Deed::Wait)])])),
        ("a duel within a duel", in_duel(&[ready()])),
        ("a clock that runs away", in_duel(&[beat(&[(LEAD + 1, Deed::Wait)])])),
        ("a clock that runs back", in_duel(&[beat(&[(9, Deed::Wait), (8, Deed::Act(Action::Left))])])),
        ("an action that does nothing", in_duel(&[beat(&[(1, Deed::Act(Action::Undo))])])),
        ("snow that nobody threw", in_duel(&[beat(&[(1, Deed::Snow(1))])])),
        ("moves after topping out", in_duel(&[beat(&drops)])),
        ("a win that the moves do not show", in_duel(&[Message::Verdict(Verdict::Won)])),
        ("a flood", in_duel(&vec![beat(&[]); BURST as usize])),
    ];
    for (name, messages) in cases {
        let mut phone = hearing(&messages);
        assert_eq!((phone.status.line, phone.status.verdict), (Line::Refused, None), "{name}");
        assert_eq!(phone.meeting.next_message(), None, "{name}");
    }
    let honest = in_duel(&[beat(&[(1, Deed::Act(Action::Left)), (LEAD, Deed::Wait)])]);
    assert_eq!(hearing(&honest).status.line, Line::Open);
}

#[test]
fn snow_cannot_be_put_off() {
    for takes_it in [true, false] {
        let mut phone = hearing(&in_duel(&[]));
        let (mut now, mut taken, mut thrown_at) = (0.0, 0, None);
        while phone.status.line == Line::Open && thrown_at.is_none_or(|at| now < at + 4000.0) {
            now += 100.0;
            phone.step(now);
            let session = phone.session();
            let (tick, thrown) = (session.game.engine().ticks, blocks(&session.game).snow.thrown);
            if thrown == 0 {
                let hint = snowstack::coach::hint(blocks(&session.game));
                hint.into_iter().flat_map(|hint| hint.placement.actions).for_each(|action| session.act(action));
            } else {
                thrown_at.get_or_insert(now);
            }
            let rows = if takes_it { thrown - std::mem::replace(&mut taken, thrown) } else { 0 };
            let deed = if rows > 0 { Deed::Snow(rows) } else { Deed::Wait };
            phone.meeting.receive(&if tick > 0 { beat(&[(tick, deed)]) } else { beat(&[]) }.write());
        }
        assert!(thrown_at.is_some());
        assert_eq!(phone.status.line, if takes_it { Line::Open } else { Line::Refused });
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// Small bytes are mostly messages, so these get far.
    #[test]
    fn any_messages_are_played_or_refused(
        messages in prop::collection::vec((2..6u8, prop::collection::vec(prop_oneof![0..8u8, 32..44u8, any::<u8>()], 0..6)), 1..4),
    ) {
        let messages: Vec<_> = messages.into_iter().map(|(kind, rest)| [vec![kind], rest].concat()).collect();
        let phone = hearing(&[in_duel(&[]), messages.clone()].concat());
        prop_assert_eq!(phone.status.verdict, None);
        if messages.iter().any(|message| Message::read(message).is_err()) {
            prop_assert_eq!(phone.status.line, Line::Refused);
        }
    }
}
