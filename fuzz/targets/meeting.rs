//! No code gives an address outside the local network, and no messages upset a meeting or this phone's own game.
#![no_main]

use std::net::IpAddr;

use libfuzzer_sys::fuzz_target;
use snowstack::bytes::envelope;
use snowstack::meet::{self, Line, Meeting, Message, Terms};
use snowstack::replay::Recording;
use snowstack::sim::Action;

fn codes(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let _ = meet::write_invitation(&text, 0);
    for code in [text, envelope::seal(meet::VERSION, bytes) + ".end"] {
        let Ok(sdp) = meet::read_invitation(&code, None) else { continue };
        for line in sdp.lines().filter(|line| line.starts_with("a=candidate")) {
            let host = line.split(' ').nth(4).unwrap();
            assert!(match host.parse() {
                Ok(IpAddr::V4(address)) =>
                    address.is_private() || address.is_link_local() || matches!(address.octets(), [100, 64..=127, _, _]),
                Ok(IpAddr::V6(address)) => address.is_unique_local(),
                Err(_) => host.ends_with(".local"),
            });
        }
        let again = meet::write_invitation(&sdp, 0).expect("what a code gives can be packed");
        assert_eq!(meet::read_invitation(&again, None).unwrap().len(), sdp.len());
    }
}

/// The first byte says whether a duel has begun. After it, 255 separates the messages, and an empty one drops a piece here.
fn messages(bytes: &[u8]) {
    let Some((first, rest)) = bytes.split_first() else { return };
    let (mut meeting, mut session, mut now) = (Meeting::new(1, b"board", 0.0), None, 0.0);
    if first % 2 == 0 {
        meeting.receive(&Message::Hello { profile: 2, board_length: 0 }.write());
        meeting
            .receive(&Message::Stance { terms: Terms { head_start: 3, ..Terms::default() }, is_ready: true }.write());
        meeting.get_ready(0);
        meeting.receive(&Message::Promise { stances_heard: 1 }.write());
    }
    for message in rest.split(|&byte| byte == 255) {
        meeting.get_ready(0);
        session = meeting.take_duel().or(session);
        match &mut session {
            Some(session) if message.is_empty() => session.act(Action::HardDrop),
            _ => meeting.receive(message),
        }
        now += 400.0;
        let status = meeting.step(now, false, session.as_mut());
        while let Some(own) = meeting.next_message() {
            assert!(status.line == Line::Open && Message::read(&own).is_ok());
        }
    }
    if let Some(session) = session {
        let copy = Recording::from_replay(&session.game.replay()).expect("this phone's own replay is sound");
        assert_eq!(copy.engine(), session.game.engine());
    }
}

fuzz_target!(|bytes: &[u8]| {
    codes(bytes);
    messages(bytes);
});
