//! Version 1's tables, as storage and backups hold them, and the facts that they amount to.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use super::columns::{flag, game_id, game_key, number, stamp, stamp_of_revision, text};
use super::roster::Roster;
use super::tallies::DuelNotes;
use super::{link, saves};
use crate::duel::STRONGEST;
use crate::family::{
    Beaten, Device, Ended, Event, Facts, GameId, GameResult, Gift, Latest, Ledger, Look, Move, News, OpenedGift,
    Player, SavedGame, Settings, Solved, Spelling, Stamp, Stars, Strike, Tries,
};
use crate::formats::bounds;
use crate::formats::link::stars;
use crate::ordered::{Map, Set};
use crate::sim::named;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// This phone's own.
    Storage,
    Backup,
}

/// Rows that merge as version 1 joined them go straight into `facts`. The others wait here until all have been joined.
pub struct Tables {
    source: Source,
    facts: Facts,
    roster: Roster,
    duels: DuelNotes,
    results: Map<GameId, GameResult>,
    /// By the note's key. A note without a game says that there is none.
    save_notes: Map<String, (Stamp, Option<SavedGame>)>,
    /// Those whose progress is not known until they are replayed.
    unmeasured: Vec<SavedGame>,
    device: Option<DeviceNote>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DeviceNote {
    stamp: Stamp,
    profile: Option<u32>,
    language: Option<String>,
    theme: Option<String>,
    reminded_at: Stamp,
}

impl Tables {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            facts: Facts::default(),
            roster: Roster::default(),
            duels: DuelNotes::default(),
            results: Map::new(),
            save_notes: Map::new(),
            unmeasured: Vec::new(),
            device: None,
        }
    }

    /// False if a row had to be left out.
    pub fn take(&mut self, table: &str, rows: &[Value]) -> bool {
        self.roster.has_players_page |= table == "players";
        let mut is_whole = true;
        for row in rows {
            is_whole &= self.take_row(table, row).is_some();
        }
        is_whole
    }

    /// `ledger` is what has been migrated, or chosen, before.
    pub fn into_facts(self, ledger: Option<&Ledger>, spelling: &dyn Spelling) -> Facts {
        let mut facts = self.facts;
        facts.results = self.results.into_values().collect();
        facts.tallies = self.duels.tallies();
        let noted = self.save_notes.into_values().filter_map(|(_, saved)| saved);
        for saved in noted.chain(self.unmeasured).filter(|saved| !facts.ended.contains(&saved.game)) {
            facts.games.add(saves::measured(saved));
        }
        let played = facts.results.iter().map(|result| result.game).chain(facts.games.iter().map(|saved| saved.game));
        let played: Set<u32> = played.map(|game| game.profile).collect();
        facts.merge(self.roster.into_facts(&played, ledger, spelling));
        if let Some(note) = self.device {
            facts.merge(note.into_facts());
        }
        facts
    }

    fn take_row(&mut self, table: &str, row: &Value) -> Option<()> {
        let is_own = self.source == Source::Storage;
        let facts = &mut self.facts;
        match table {
            "players" => self.roster.take_player(row)?,
            "members" => self.roster.take_member(row)?,
            "duels" => self.duels.take(row)?,
            "results" => self.take_result(row)?,
            "saves" => self.take_save_note(row)?,
            "sections" => self.take_section(row)?,
            "device" if is_own => self.device = Some(device_note(row)?).max(self.device.take()),
            "games" if is_own => _ = facts.games.add(saves::of_row(row)?),
            "news" if is_own => _ = facts.news.add(news(row)?),
            "settings" => _ = facts.settings.add(settings(row)?),
            "gifts" => _ = facts.gifts.add(gift(row)?),
            "moves" => {
                let stamp = stamp_of_revision(number(&row[2])?);
                facts.moves.add(Move { game: game_id(&row[0], &row[1])?, stamp, owner: number(&row[3])?, par: None });
            }
            "ended" => {
                // How far it had got was not stored, and another device's copy may have gone further.
                let progress = if is_own { Ended::UNKNOWN_PROGRESS } else { 0 };
                facts.ended.add(Ended { game: game_id(&row[0], &row[1])?, progress });
            }
            "tries" => {
                facts.tries.add(Tries {
                    profile: number(&row[0])?,
                    contest: number(&row[1])?,
                    count: number(&row[2])?,
                });
            }
            "stars" => {
                let count = number(&row[2]).filter(|&count| count <= 3)?;
                facts.stars.add(Stars { profile: number(&row[0])?, level: number(&row[1])?, count });
            }
            "solved" => _ = facts.solved.add(Solved { profile: number(&row[0])?, day: number(&row[1])? }),
            // Nothing is offered any more, so nothing is turned down.
            "declined" => {}
            _ => return None,
        }
        Some(())
    }

    fn take_result(&mut self, row: &Value) -> Option<()> {
        let game = game_id(&row[0], &row[1])?;
        let result = Some(GameResult {
            game,
            mode: named(row[2].as_str()?)?,
            score: number(&row[3])?,
            lines: number(&row[4])?,
            ticks: number(&row[5])?,
            day: number(&row[6])?,
            is_proven: flag(&row[7]),
            par: None,
        })
        .filter(bounds::is_result)?;
        // A bare claim never displaced a proven result.
        let order = |one: &GameResult| (one.is_proven, one.merit(), one.score, one.lines, one.ticks, one.mode, one.day);
        let joined = self.results.get_or_insert(game, result);
        *joined = std::cmp::max_by_key(*joined, result, order);
        if flag(&row[8]) {
            self.facts.strikes.add(Strike { game, stamp: 1, is_struck: true });
        }
        Some(())
    }

    fn take_save_note(&mut self, row: &Value) -> Option<()> {
        let (key, stamp) = (text(&row[0])?, stamp(&row[1])?);
        let has_game = row[2].as_object()?.contains_key("replay");
        let saved = if has_game { Some(saves::of_note(&key, &row[2])?) } else { None };
        if self.source == Source::Backup {
            // It lists several games of one player under one key.
            self.unmeasured.extend(saved);
            return Some(());
        }
        let latest = self.save_notes.get_or_default(key);
        *latest = std::mem::take(latest).max((stamp, saved));
        Some(())
    }

    fn take_section(&mut self, row: &Value) -> Option<()> {
        let profile = number(&row[0])?;
        match number(&row[2])? {
            link::BEATEN => {
                let strength = number::<u64>(&row[3])?.min(STRONGEST.into()) as u8;
                self.facts.beaten.add(Beaten { profile, strength });
            }
            link::STARS => {
                let body = BASE64_STANDARD.decode(row[4].as_str()?).ok()?;
                for stars in stars::unpack(profile, &body) {
                    self.facts.stars.add(stars);
                }
            }
            _ => return None,
        }
        Some(())
    }
}

impl DeviceNote {
    fn into_facts(self) -> Facts {
        let Self { stamp, profile, language, theme, reminded_at } = self;
        let has_look = language.is_some() || theme.is_some();
        let [language, theme] = [language, theme].map(|choice| choice.unwrap_or_else(|| "system".into()));
        let device = Device {
            // A stamp of 0 marks a stand-in, whom nobody chose.
            player: profile.filter(|_| stamp > 0).map(|value| Latest { stamp, value }),
            look: has_look.then_some(Latest { stamp, value: Look { language, theme } }),
            reminded_at,
            ..Device::default()
        };
        let players = profile.map(|profile| Player { profile, since: 0, is_adopted: false }).into_iter().collect();
        Facts { players, ..device.into() }
    }
}

fn device_note(row: &Value) -> Option<DeviceNote> {
    let value = Some(&row[2]).filter(|value| value.is_object())?;
    Some(DeviceNote {
        stamp: stamp(&row[1])?,
        profile: number(&value["profile"]),
        language: text(&value["language"]),
        theme: text(&value["theme"]),
        reminded_at: stamp(&value["remindedAt"]).unwrap_or(0),
    })
}

fn settings(row: &Value) -> Option<Settings> {
    let mut values = serde_json::Map::new();
    for (name, value) in row[2].as_object()?.iter().filter(|(_, value)| bounds::is_setting(value)) {
        values.insert(name.clone(), value.clone());
    }
    Some(Settings { profile: row[0].as_str()?.parse().ok()?, stamp: stamp(&row[1])?, values })
}

fn gift(row: &Value) -> Option<OpenedGift> {
    let value = &row[2];
    let gift = Gift {
        id: row[0].as_str()?.parse().ok()?,
        giver: number(&value["giver"])?,
        wrapping: number(&value["wrapping"])?,
        name: text(&value["name"])?,
        from: text(&value["from"])?,
        note: text(&value["note"])?,
        recipient: Some(number(&value["profile"])?),
    };
    Some(OpenedGift { stamp: stamp(&row[1])?, gift, game: game_key(&value["game"]), invitation: None })
}

fn news(row: &Value) -> Option<News> {
    let best = |item: &Value| Some(Event::Best { game: game_key(&item[0])?, passed: game_key(&item[1]) });
    let events = row[2]["items"].as_array()?.iter().filter_map(best).collect();
    Some(News { stamp: stamp(&row[1])?, events, game: game_key(&row[2]["game"]) })
}
