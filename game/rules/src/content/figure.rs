//! An artifact's live numbers, for cards and descriptions, so that tuning never makes them lie.

use super::{Artifact, Attack, Content, Delivery, Growth, Modifier, Operation, Stat, Trigger};

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unit {
    Plain,
    Count,
    Metres,
    Seconds,
    Degrees,
    /// Added to a stat.
    Bonus,
    /// Percent added to a stat.
    PercentBonus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The key in the file, which a description quotes as `{key}`.
    pub key: &'static str,
    pub value: f32,
    pub unit: Unit,
}

/// A card has room for few figures, so these come first, in this order.
const FOREMOST: [&str; 14] = [
    "damage",
    "dose",
    "second_damage",
    "shield",
    "heal",
    "count",
    "second_count",
    "jumps",
    "victims",
    "hits",
    "execute",
    "bonus",
    "radius",
    "period",
];
/// And these last.
const HINDMOST: [&str; 3] = ["range", "push", "pull"];

impl Artifact {
    /// The same keys in the same order at every level: each once, the most telling first.
    pub fn figures(&self, level: u32, content: &Content) -> Vec<Figure> {
        let top = content.rules.cards.top_level(self);
        let all = (self.attacks.iter().flat_map(|attack| attack.figures(level, top, content)))
            .chain(self.modifiers.iter().map(|modifier| modifier.figure(level)));
        let mut figures: Vec<Figure> = Vec::new();
        for figure in all {
            let is_free = |key: &&str| figures.iter().all(|other| other.key != *key);
            let key = std::iter::once(figure.key).chain(second(figure.key)).find(is_free);
            figures.extend(key.map(|key| Figure { key, ..figure }));
        }
        figures.sort_by_key(|figure| {
            let place = |keys: &[&str]| keys.iter().position(|key| *key == figure.key);
            (place(&HINDMOST), place(&FOREMOST).unwrap_or(FOREMOST.len()))
        });
        figures
    }
}

/// The key of a figure that an earlier attack has too.
fn second(key: &str) -> Option<&'static str> {
    match key {
        "damage" => Some("second_damage"),
        "count" => Some("second_count"),
        "radius" => Some("second_radius"),
        "period" => Some("second_period"),
        _ => None,
    }
}

/// The key of a stat that is changed on an attack's victims, if monsters have it.
fn of_monsters(stat: Stat) -> Option<&'static str> {
    match stat {
        Stat::Speed => Some("monster_speed"),
        Stat::Evasion => Some("monster_evasion"),
        Stat::Defence => Some("monster_defence"),
        Stat::Power => Some("monster_power"),
        _ => None,
    }
}

impl Attack {
    fn figures(&self, level: u32, top: u32, content: &Content) -> Vec<Figure> {
        let figure = |key, value, unit| Figure { key, value, unit };
        let grown = |(key, growth, unit): (&'static str, &Growth, Unit)| {
            let is_whole = unit == Unit::Count;
            figure(key, if is_whole { growth.count(level) as f32 } else { growth.at(level) }, unit)
        };
        let leaves = |growth: &Growth, usual| (1..=top).any(|level| growth.at(level) != usual);
        // A count that is always one says nothing.
        let is_telling = |&(key, growth, _): &(&str, &Growth, Unit)| {
            leaves(growth, if key == "count" { 1.0 } else { 0.0 })
        };
        let payload = &self.payload;
        let amounts = (payload.amounts().into_iter().chain(self.delivery.amounts()))
            .chain(self.victims.iter().map(|victims| ("victims", victims, Unit::Count)));
        let mut figures: Vec<_> = amounts.filter(is_telling).map(grown).collect();
        if let Trigger::Timer { period } | Trigger::During { period, .. } = &self.trigger {
            figures.push(grown(("period", period, Unit::Seconds)));
        }
        if leaves(&payload.execute, 0.0) {
            figures.push(figure("execute", payload.execute.at(level) * 100.0, Unit::Plain));
        }
        let dearest = self.spends.iter().max_by_key(|spend| spend.charges);
        figures.extend(dearest.map(|it| figure("bonus", it.bonus * 100.0, Unit::PercentBonus)));
        for effect in payload.effects.iter().map(|link| &content.effects[link.id]) {
            if leaves(&effect.damage, 0.0) {
                let dose = effect.damage.at(level) * payload.potency(level) / effect.period;
                figures.push(figure("dose", dose, Unit::Plain));
            }
            figures.extend(effect.modifiers.iter().filter_map(|modifier| match self.delivery {
                Delivery::Hero => Some(modifier.figure(level)),
                _ => Some(Figure { key: of_monsters(modifier.stat)?, ..modifier.figure(level) }),
            }));
            figures.push(grown(("effect_duration", &effect.duration, Unit::Seconds)));
        }
        figures
    }
}

impl Modifier {
    pub fn figure(&self, level: u32) -> Figure {
        let amount = self.value.at(level);
        let is_share = matches!(
            self.stat,
            Stat::CriticalChance | Stat::Evasion | Stat::Power | Stat::Area | Stat::FireRate
        );
        let (scale, unit) = if is_share { (100.0, Unit::PercentBonus) } else { (1.0, Unit::Bonus) };
        let (value, unit) = match self.op {
            Operation::Add => (amount * scale, unit),
            Operation::Subtract => (-amount * scale, unit),
            Operation::Multiply => ((amount - 1.0) * 100.0, Unit::PercentBonus),
            Operation::Divide => ((1.0 / amount - 1.0) * 100.0, Unit::PercentBonus),
        };
        Figure { key: self.stat.key(), value, unit }
    }
}

/// Replaces each `{key}` in a description. What `value` doesn't know stays as it is written.
pub fn quote_figures(text: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = text.split('{');
    let mut quoted = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once('}')
            .and_then(|(key, rest)| Some((value(&key.trim().to_lowercase())?, rest)))
        {
            Some((value, rest)) => quoted.extend([&value, rest]),
            None => quoted.extend(["{", piece]),
        }
    }
    quoted
}
