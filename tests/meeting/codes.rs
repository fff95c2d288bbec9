use proptest::prelude::*;
use snowstack::bytes::envelope;
use snowstack::meet::{CodeFault, VERSION, read_answer, read_invitation, write_answer, write_invitation};

use crate::support::seeded;

const NAME: &str = "0f1e2d3c-4b5a-4978-8695-a4b3c2d1e0ff.local";
const MINUTE: u32 = 29_970_000;

fn fingerprint(first: u8) -> String {
    (0..32).map(|index| format!("{:02X}", first + index * 7)).collect::<Vec<_>>().join(":")
}

/// In the manner of Chromium's.
fn sdp(phone: u8, hosts: &[&str]) -> String {
    let candidates: String = hosts
        .iter()
        .map(|host| format!("a=candidate:77 1 udp 2113937151 {host} 50123 typ host generation 0\r\na=candidate:78 1 tcp 1518280447 {host} 9 typ host tcptype active\r\n"))
        .collect();
    format!(
        "v=0\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n{candidates}a=ice-ufrag:a+/Z\r\n\
         a=ice-pwd:abcdefghijklmnopqrstuvw0\r\na=fingerprint:sha-256 {}\r\na=setup:actpass\r\n",
        fingerprint(phone)
    )
}

fn invitation(phone: u8) -> String {
    write_invitation(&sdp(phone, &["192.168.1.20"]), MINUTE).unwrap()
}

fn addresses(sdp: &str) -> Vec<String> {
    let candidates = sdp.lines().filter(|line| line.starts_with("a=candidate"));
    candidates.map(|line| line.split(' ').skip(4).take(2).collect::<Vec<_>>().join(" ")).collect()
}

fn payload(code: &str) -> Vec<u8> {
    envelope::unseal(code.strip_suffix(".end").unwrap().as_bytes()).unwrap().1
}

fn sealed(payload: &[u8]) -> String {
    envelope::seal(VERSION, payload) + ".end"
}

#[test]
fn the_codes_of_version_2_are_short_and_give_back_their_descriptions() {
    let own = invitation(1);
    let answer = write_answer(&sdp(2, &[NAME]), &own).unwrap();
    assert_eq!(format!("{own}\n{answer}\n"), include_str!("../fixtures/meeting-codes-v2.txt"));
    assert_eq!((payload(&own).len(), payload(&answer).len()), (74, 86));

    let (offer, reply) = (read_invitation(&own, Some(MINUTE)).unwrap(), read_answer(&answer, &own).unwrap());
    for (sdp, phone, role, address) in [(offer, 1, "actpass", "192.168.1.20"), (reply, 2, "active", NAME)] {
        let (role, fingerprint) = (format!("a=setup:{role}"), format!("a=fingerprint:sha-256 {}", fingerprint(phone)));
        for line in ["a=ice-ufrag:a+/Z", "a=ice-pwd:abcdefghijklmnopqrstuvw0", &role, &fingerprint] {
            assert!(sdp.lines().any(|own| own == line), "{line}");
        }
        assert_eq!(addresses(&sdp), [format!("{address} 50123")]);
    }
}

#[test]
fn the_codes_of_version_1_say_that_the_other_phone_must_update() {
    let (earlier, answer) = include_str!("../fixtures/meeting-codes-v1.txt").split_once('\n').unwrap();
    assert_eq!(read_invitation(earlier, None), Err(CodeFault::Earlier));
    assert_eq!(read_answer(answer, &invitation(1)), Err(CodeFault::Earlier));
    assert_eq!(payload(earlier), payload(&invitation(1)));
}

#[test]
fn a_code_holds_four_local_addresses_at_most_and_ipv4_first() {
    let hosts = ["fd12::5:0", "203.0.113.9", "10.0.0.7", "2001:db8::1", NAME, "172.20.10.2", "fd12::6"];
    let offer = read_invitation(&write_invitation(&sdp(1, &hosts), 0).unwrap(), None).unwrap();
    let kept = ["10.0.0.7", "172.20.10.2", "fd12::5:0", NAME];
    assert_eq!(addresses(&offer), kept.map(|host| format!("{host} 50123")));
    for hosts in [&[][..], &["203.0.113.9", "100.128.0.1", "::1", "printer.local"]] {
        assert_eq!(write_invitation(&sdp(1, hosts), 0), Err(CodeFault::NoNetwork));
    }
}

#[test]
fn an_address_outside_the_local_network_is_refused() {
    let start = payload(&invitation(1));
    let with = |kind: u8, host: &[u8], port: u16| {
        read_invitation(&sealed(&[&start, &[kind][..], host, &port.to_le_bytes()].concat()), None).err()
    };
    for host in [
        [10, 9, 8, 7],
        [172, 16, 0, 1],
        [172, 31, 9, 9],
        [192, 168, 0, 1],
        [169, 254, 3, 4],
        [100, 64, 0, 0],
        [100, 127, 255, 255],
    ] {
        assert_eq!((with(0, &host, 1024), with(0, &host, 80)), (None, Some(CodeFault::NotLocal)));
    }
    let outside = [
        [0; 4],
        [100, 63, 255, 255],
        [100, 128, 0, 0],
        [127, 0, 0, 1],
        [172, 15, 0, 1],
        [172, 32, 0, 1],
        [203, 0, 113, 9],
        [224, 0, 0, 1],
        [255; 4],
    ];
    for host in outside {
        assert_eq!(with(0, &host, 50_000), Some(CodeFault::NotLocal), "{host:?}");
    }
    for host in ["::1", "::ffff:203.0.113.9", "2001:db8::1", "ff02::1"] {
        assert_eq!(with(1, &host.parse::<std::net::Ipv6Addr>().unwrap().octets(), 50_000), Some(CodeFault::NotLocal));
    }
}

#[test]
fn each_wrong_code_has_its_own_cause() {
    let (own, earlier) = (invitation(1), invitation(3));
    let answer = write_answer(&sdp(2, &[NAME]), &earlier).unwrap();
    assert_eq!(read_answer(&answer, &own), Err(CodeFault::Stale));
    assert_eq!(read_answer(&own, &own), Err(CodeFault::Own));
    assert_eq!(read_answer(&earlier, &own), Err(CodeFault::BothInvite));
    assert_eq!(read_invitation(&answer, None), Err(CodeFault::NotAnInvitation));
    assert_eq!(read_invitation(&own, Some(MINUTE + 11)), Err(CodeFault::Old));
    assert!([MINUTE + 10, MINUTE - 600].iter().all(|&now| read_invitation(&own, Some(now)).is_ok()));
    assert_eq!(read_invitation(&format!("3{}", &own[1..]), None), Err(CodeFault::Newer));
    assert_eq!(read_invitation(&own.replacen("2S", "2SS", 1), None), Err(CodeFault::Damaged));
    for length in 0..own.len() - 4 {
        assert_eq!(read_invitation(&own[..length], None), Err(CodeFault::CutOff));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_changed_code_cannot_add_a_line_or_leave_the_network(at in 0..74usize, byte: u8) {
        let mut bytes = payload(&invitation(1));
        bytes[at] = byte;
        if let Ok(sdp) = read_invitation(&sealed(&bytes), None) {
            prop_assert_eq!(sdp.split(['\r', '\n']).count(), 2 * 14 + 1);
            let address: std::net::SocketAddrV4 = addresses(&sdp)[0].replace(' ', ":").parse().unwrap();
            prop_assert!(address.ip().is_private());
        }
    }
}
