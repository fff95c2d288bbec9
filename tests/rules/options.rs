use crate::support::*;

#[test]
fn bad_options_are_refused_with_their_cause() {
    let board =
        |mode, rows: &[&str]| options(mode, 1).set_board(&rows.iter().map(|row| row.to_string()).collect::<Vec<_>>());
    for (result, cause) in [
        (options("marathon", 1).set_level(0), "1 to 15"),
        (options("marathon", 1).set_level(16), "1 to 15"),
        (options("classic", 1).set_level(2), "marathon only"),
        (board("marathon", &["XXX"]), "width"),
        (board("marathon", &["XXXXXXXXX#"]), "letters"),
        (board("marathon", &["X........."; 25]), "more rows"),
        (board("snake", &[]), "snake"),
        (options("marathon", 1).set_queue(b"IF"), "not a piece"),
        (options("longbar", 1).set_queue(b"T"), "not a piece"),
        (options("marathon", 1).set_queue(&[b'I'; 10_001]), "10,000"),
    ] {
        assert!(result.unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_board_or_a_queue_makes_a_game_practice() {
    assert!(!state(&game("marathon", 1)).practice);
    assert!(state(&practice("marathon", &[], "")).practice);
}
