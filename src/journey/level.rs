//! Reads the level files.

use crate::game::{Engine, Mode, Options};
use crate::replay::Recording;
use crate::sim::{Aim, Challenge, Goal, Measure, StarRule, TICKS_PER_SECOND};

pub const CHAPTERS: usize = 5;
/// The page has a sentence for each.
pub const TIPS: [&str; 11] =
    ["flat", "hold", "fours", "slide", "combo", "spin", "empty", "dig", "run", "garden", "wrap"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKind {
    Puzzle,
    Dig,
    Run,
    Garden,
}

impl LevelKind {
    pub const ALL: [Self; 4] = [Self::Puzzle, Self::Dig, Self::Run, Self::Garden];

    pub fn name(self) -> &'static str {
        ["puzzle", "dig", "run", "garden"][self as usize]
    }

    fn mode(self) -> &'static Mode {
        Mode::from_id(["puzzle", "dig", "marathon", "snake_wrap"][self as usize]).expect("these modes exist")
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    /// Stars are stored under it, so it never changes.
    pub id: u32,
    /// For the files and the docs. Players see a number.
    pub name: String,
    pub chapter: usize,
    pub kind: LevelKind,
    /// The idea that it is the first to show.
    pub tip: Option<&'static str>,
    /// The idea without which it cannot be won.
    pub needs: Option<&'static str>,
    pub options: Options,
}

impl Level {
    pub fn engine(&self) -> Engine {
        Engine::new(&self.options)
    }

    /// A replay with no moves.
    pub fn start(&self) -> String {
        Recording::new(&self.options).replay()
    }

    pub fn challenge(&self) -> Challenge {
        self.options.challenge.expect("every level has a goal")
    }

    pub fn star_rule(&self) -> StarRule {
        self.challenge().stars.expect("every level has stars")
    }
}

/// Every level, in the map's order.
pub fn levels() -> Result<Vec<Level>, String> {
    let mut levels: Vec<Level> = Vec::new();
    for chapter in 0..CHAPTERS {
        let file = format!("src/journey/levels/chapter-{}.txt", chapter + 1);
        let in_file = |error: String| format!("{file}: {error}");
        let text = std::fs::read_to_string(format!("{}/{file}", env!("CARGO_MANIFEST_DIR")));
        for level in parse_chapter(chapter, &text.map_err(|error| in_file(error.to_string()))?).map_err(in_file)? {
            if levels.iter().any(|earlier| earlier.id == level.id) {
                return Err(in_file(format!("the id {} is taken", level.id)));
            }
            levels.push(level);
        }
    }
    Ok(levels)
}

/// A blank line ends a level, and a line that starts with `//` is a comment.
pub fn parse_chapter(chapter: usize, text: &str) -> Result<Vec<Level>, String> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    lines
        .split(|line| line.is_empty())
        .filter_map(<[&str]>::split_first)
        .map(|(title, body)| parse_level(chapter, title, body).map_err(|error| format!("{title}: {error}")))
        .collect()
}

fn parse_level(chapter: usize, title: &str, body: &[&str]) -> Result<Level, String> {
    let [id, kind, name] = title.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        return Err("a level starts with its id, kind and name".into());
    };
    let (id, kind) = (number(id)?, one_of(LevelKind::ALL, LevelKind::name, kind)?);
    let options = Options::new(kind.mode(), id);
    let mut level = Level { id, name: name.into(), chapter, kind, tip: None, needs: None, options };
    let (mut goal, mut stars, mut most_pieces, mut most_ticks, mut picture) = (None, None, 0, 0, Vec::new());
    let aim = |name| one_of(Aim::ALL, Aim::name, name);
    for line in body {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["goal", name] => goal = Some(Goal { aim: aim(name)?, count: 1 }),
            ["goal", name, count] => goal = Some(Goal { aim: aim(name)?, count: number(count)? }),
            ["stars", unit, two, three] => stars = Some(star_rule(unit, number(two)?, number(three)?)?),
            ["limit", "pieces", most] => most_pieces = number(most)?,
            ["limit", "seconds", most] => most_ticks = number(most)?.saturating_mul(TICKS_PER_SECOND),
            ["queue", letters] => level.options.set_queue(letters.as_bytes())?,
            ["seed", seed] => level.options.seed = number(seed)?,
            ["speed", speed] => level.options.set_level(number(speed)?)?,
            ["tip", idea] => level.tip = Some(one_of(TIPS, |tip| tip, idea)?),
            ["needs", idea] => level.needs = Some(one_of(TIPS, |tip| tip, idea)?),
            [row] if row.starts_with('|') => picture.push(row.trim_matches('|').to_string()),
            _ => return Err(format!("cannot read \"{line}\"")),
        }
    }
    match kind {
        LevelKind::Garden => build_walls(&mut level.options, &picture)?,
        _ => level.options.set_board(&picture)?,
    }
    let (goal, stars) = (goal.ok_or("it has no goal")?, Some(stars.ok_or("it has no stars")?));
    level.options.set_challenge(Challenge { goal, most_pieces, most_ticks, stars })?;
    level.options.check()?;
    Ok(level)
}

fn star_rule(unit: &str, two: u32, three: u32) -> Result<StarRule, String> {
    let units =
        [("pieces", Measure::Pieces, 1), ("seconds", Measure::Ticks, TICKS_PER_SECOND), ("hints", Measure::Hints, 1)];
    let (_, measure, scale) = one_of(units, |unit| unit.0, unit)?;
    if three >= two {
        return Err("three stars must allow less than two".into());
    }
    Ok(StarRule { measure, two: two.saturating_mul(scale), three: three.saturating_mul(scale) })
}

/// `#` is a wall. Anything else is lawn, so a picture may show where the snake starts.
fn build_walls(options: &mut Options, picture: &[String]) -> Result<(), String> {
    let [width, height] = options.mode.size();
    if picture.len() != height as usize || picture.iter().any(|row| row.len() != width as usize) {
        return Err(format!("a garden is {width} cells wide and {height} high"));
    }
    for (y, row) in picture.iter().rev().enumerate() {
        for (x, _) in row.match_indices('#') {
            options.add_wall([x as i8, y as i8])?;
        }
    }
    Ok(())
}

fn number(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| format!("\"{word}\" is not a whole number"))
}

fn one_of<T: Copy, const N: usize>(all: [T; N], name: fn(T) -> &'static str, word: &str) -> Result<T, String> {
    let found = all.into_iter().find(|&one| name(one) == word);
    found.ok_or_else(|| format!("\"{word}\" is not one of {}", all.map(name).join(", ")))
}
