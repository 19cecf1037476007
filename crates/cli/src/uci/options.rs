//! The options: what `uci` lists and `setoption` changes.

use std::ops::RangeInclusive;

use merels_engine::{Level, Strength};
use merels_rules::{Preset, Rules};

use super::command::{UciError, number};

/// More than any position has turns.
const MOST_LINES: u16 = 500;

type Field = fn(&mut Rules) -> &mut bool;

/// The name of each house rule's option, with its field.
const HOUSE_RULES: [(&str, Field); 5] = [
    ("Diagonals", |rules| &mut rules.diagonals),
    ("Flying", |rules| &mut rules.flying),
    ("MillsProtect", |rules| &mut rules.mills_protect),
    ("DoubleCapture", |rules| &mut rules.double_capture),
    ("RepetitionDraws", |rules| &mut rules.repetition_draws),
];

pub(super) struct Options {
    preset: Preset,
    draw_after: u16,
    /// In the order of [`HOUSE_RULES`]; `None` where the preset decides.
    house_rules: [Option<bool>; HOUSE_RULES.len()],
    pub(super) level: Level,
    limits_strength: bool,
    strength: Strength,
    pub(super) seed: u64,
    /// How many turns a search reports.
    pub(super) multi_pv: u16,
}

impl Options {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            preset: Preset::default(),
            draw_after: default_draw_after(),
            house_rules: Default::default(),
            level: Level::Master,
            limits_strength: false,
            strength: Strength::MIN,
            seed,
            multi_pv: 1,
        }
    }

    /// The preset with its house rules, in whatever order they were set.
    pub(super) fn rules(&self) -> Rules {
        let mut rules = self.preset.rules().with_draw_after(self.draw_after);
        for ((_, field), chosen) in HOUSE_RULES.iter().zip(self.house_rules) {
            let field = field(&mut rules);
            *field = chosen.unwrap_or(*field);
        }
        rules
    }

    /// The strength to play at in place of the level, if it is limited.
    pub(super) fn strength(&self) -> Option<Strength> {
        self.limits_strength.then_some(self.strength)
    }

    /// Carries out the words after `setoption`.
    pub(super) fn set(&mut self, words: &[&str]) -> Result<(), UciError> {
        let &["name", name, "value", value] = words else {
            return Err(UciError::Usage("setoption name NAME value VALUE"));
        };
        match name.to_ascii_lowercase().as_str() {
            "rules" => self.preset = value.parse()?,
            "level" => self.level = value.parse()?,
            "drawafter" => self.draw_after = number("DrawAfter", value)?,
            "seed" => self.seed = number("Seed", value)?,
            "uci_limitstrength" => {
                self.limits_strength = check("UCI_LimitStrength", value, "true or false")?
            }
            "uci_elo" => self.strength = Strength::clamped(spin("UCI_Elo", value, ratings())?),
            "multipv" => self.multi_pv = spin("MultiPV", value, 1..=MOST_LINES)?,
            _ => {
                let index = HOUSE_RULES.iter().position(|(it, _)| it.eq_ignore_ascii_case(name));
                let index = index.ok_or_else(|| UciError::UnknownOption(name.to_owned()))?;
                self.house_rules[index] = match value.to_ascii_lowercase().as_str() {
                    "preset" => None,
                    _ => Some(check(HOUSE_RULES[index].0, value, "true, false or preset")?),
                };
            }
        }
        Ok(())
    }
}

fn ratings() -> RangeInclusive<u16> {
    Strength::MIN.rating()..=Strength::MAX.rating()
}

fn default_draw_after() -> u16 {
    Rules::default().draw_after.map_or(0, Into::into)
}

fn spin(name: &'static str, text: &str, range: RangeInclusive<u16>) -> Result<u16, UciError> {
    let wanted = format!("a whole number from {} to {}", range.start(), range.end());
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| UciError::Value { name, wanted, text: text.to_owned() })
}

fn check(name: &'static str, text: &str, wanted: &str) -> Result<bool, UciError> {
    let refusal = |_| UciError::Value { name, wanted: wanted.to_owned(), text: text.to_owned() };
    text.to_ascii_lowercase().parse().map_err(refusal)
}

/// The `option` lines that answer `uci`.
pub(super) fn declarations() -> String {
    let lines: Vec<_> = all().iter().map(|option| format!("option name {option}")).collect();
    lines.join("\n")
}

pub(super) fn names() -> String {
    all().iter().filter_map(|option| option.split(' ').next()).collect::<Vec<_>>().join(", ")
}

/// Each option's name, then its type and values.
fn all() -> Vec<String> {
    let presets: Vec<&str> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    let levels: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
    let (weakest, strongest) = ratings().into_inner();
    let mut options = vec![
        format!("Rules type combo default standard var {}", presets.join(" var ")),
        format!("Level type combo default master var {}", levels.join(" var ")),
        format!("DrawAfter type spin default {} min 0 max {}", default_draw_after(), u16::MAX),
        "Seed type string default <empty>".to_owned(),
        "UCI_LimitStrength type check default false".to_owned(),
        format!("UCI_Elo type spin default {weakest} min {weakest} max {strongest}"),
        format!("MultiPV type spin default 1 min 1 max {MOST_LINES}"),
    ];
    // A check box would need one default, but each preset has its own.
    let house_rule =
        |(name, _)| format!("{name} type combo default preset var preset var true var false");
    options.extend(HOUSE_RULES.map(house_rule));
    options
}
