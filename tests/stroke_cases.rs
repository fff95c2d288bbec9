//! Plays strokes of real fingers into the gesture recogniser. The cases are not part of the
//! project: name a file of them in `SNOWSTACK_STROKE_CASES` and run with `--ignored`.

mod support;

use std::collections::BTreeMap;

use serde::Deserialize;
use snowstack::input::{Contact, Sample, Touch, Tuning};
use snowstack::play::Session;
use snowstack::sim::Action;
use support::*;

const CELLS: [f64; 5] = [24.0, 30.0, 37.0, 42.0, 48.0];
const MAX_WRONG_TURNS: usize = 25;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Sideways,
    Slant,
    Lower,
    Flick,
    Up,
    Tap,
}

#[derive(Clone, Deserialize)]
struct Case {
    person: u32,
    kind: Kind,
    /// Time, x and y, measured from the touch. The last is the lift.
    points: Vec<[f64; 3]>,
}

impl Case {
    fn mirrored(mut self) -> Self {
        self.points.iter_mut().for_each(|[_, x, _]| *x = -*x);
        self
    }

    /// Keeps the touch, the lift, and the last move of each frame.
    fn at_60_hertz(mut self) -> Self {
        let frame = |[time, ..]: [f64; 3]| (time * 60.0 / 1000.0).floor();
        let (points, lift) = (&self.points, self.points.len() - 1);
        let is_kept =
            |&index: &usize| index == 0 || index + 1 >= lift || frame(points[index]) < frame(points[index + 1]);
        self.points = (0..=lift).filter(is_kept).map(|index| points[index]).collect();
        self
    }

    fn samples(&self) -> impl Iterator<Item = Sample> {
        self.points.iter().enumerate().map(|(index, &[time, x, y])| {
            let contact = match index {
                0 => Contact::Down,
                _ if index + 1 == self.points.len() => Contact::Up,
                _ => Contact::Move,
            };
            Sample { id: 0, contact, x: 195.0 + x, y: 420.0 + y, time }
        })
    }

    fn actions(&self, mut touch: Touch) -> Vec<Action> {
        self.samples().flat_map(|sample| touch.feed(sample, &Tuning::default())).collect()
    }

    fn in_marathon(&self, cell: f64) -> Session {
        let mut session = Session::new(practice("marathon", &[], "TTTT"));
        session.touch.cell = cell;
        session.report(0.0);
        self.samples().for_each(|sample| session.pointer(sample));
        session
    }

    fn overall_direction(&self) -> Action {
        let &[_, x, y] = self.points.last().unwrap();
        match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Action::Right,
            (true, false, _) => Action::Left,
            (false, _, true) => Action::Down,
            (false, _, false) => Action::Up,
        }
    }
}

/// Prints how many strokes of these kinds fail, in all and by person, and returns the former.
fn count(label: &str, cases: &[Case], kinds: &[Kind], fails: impl Fn(&Case) -> bool) -> usize {
    let cases: Vec<_> = cases.iter().filter(|case| kinds.contains(&case.kind)).collect();
    assert!(!cases.is_empty(), "no cases for {label}");
    let mut by_person = BTreeMap::<u32, usize>::new();
    for case in &cases {
        *by_person.entry(case.person).or_default() += usize::from(fails(case));
    }
    let failures = by_person.values().sum();
    println!("  {label}: {failures} of {}, by person {by_person:?}", cases.len());
    failures
}

/// A stroke fails in the blocks if it does so at any cell width.
fn meets_targets(name: &str, cases: &[Case]) -> bool {
    println!("Strokes {name}");
    let ever = |case: &Case, fails: fn(&Session) -> bool| CELLS.iter().any(|&cell| fails(&case.in_marathon(cell)));
    let misdrops = count("hard drops not meant", cases, &[Kind::Sideways, Kind::Slant, Kind::Lower], |case| {
        ever(case, |session| blocks(&session.game).pieces > 0)
    });
    let missed_flicks =
        count("flicks missed", cases, &[Kind::Flick], |case| ever(case, |session| blocks(&session.game).pieces != 1));
    let missed_taps = count("taps missed", cases, &[Kind::Tap], |case| {
        ever(case, |session| blocks(&session.game).piece().is_none_or(|(piece, _)| piece.turns != 1))
    });
    // A slant has no one right direction.
    let wrong_turns = count("wrong in Snake", cases, &[Kind::Sideways, Kind::Up, Kind::Flick, Kind::Lower], |case| {
        case.actions(Touch::new(true)) != [case.overall_direction()]
    });
    misdrops + missed_flicks + missed_taps == 0 && wrong_turns <= MAX_WRONG_TURNS
}

#[test]
#[ignore = "needs SNOWSTACK_STROKE_CASES"]
fn outside_stroke_cases() {
    let file = std::env::var("SNOWSTACK_STROKE_CASES").expect("SNOWSTACK_STROKE_CASES names the file");
    let lines = std::fs::read_to_string(file).unwrap();
    let cases: Vec<Case> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let changed = |change: fn(Case) -> Case| cases.iter().cloned().map(change).collect::<Vec<_>>();
    let met = [
        meets_targets("as recorded", &cases),
        meets_targets("mirrored", &changed(Case::mirrored)),
        meets_targets("at 60 Hz", &changed(Case::at_60_hertz)),
    ];
    assert_eq!(met, [true; 3], "the counts above miss a target");
}
