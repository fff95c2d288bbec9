//! Checks turning, spins and clears against results from other engines. The cases are not part of
//! the project: name a file of them in `SNOWSTACK_ROTATION_CASES` and run with `--ignored`.

mod support;

use serde_json::{Value, json};
use support::*;

#[test]
#[ignore = "needs SNOWSTACK_ROTATION_CASES"]
fn outside_rotation_cases() {
    let file = std::env::var("SNOWSTACK_ROTATION_CASES").expect("SNOWSTACK_ROTATION_CASES names the file");
    let cases = std::fs::read_to_string(file).unwrap();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let texts = |name| case[name].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect::<Vec<_>>();
        let mut game = practice("marathon", &texts("board"), case["piece"].as_str().unwrap());
        play(&mut game, &(texts("moves").join(" ") + " hard_drop"));
        let snapshot = state(&game);
        let last = snapshot.last.unwrap();
        assert_eq!(
            json!([last.cells, last.lines, last.spin, snapshot.board]),
            json!([case["cells"], case["lines"], case["spin"], case["after"]]),
            "case {}",
            case["id"]
        );
    }
    assert!(!cases.is_empty());
    println!("{} rotation cases agree", cases.lines().count());
}
