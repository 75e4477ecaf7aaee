//! An artifact's live numbers, for cards and descriptions, so that tuning never makes them lie.

use super::{Artifact, Content, Growth, Modifier, Operation, Stat, Trigger};

#[derive(Clone, Copy, Debug, PartialEq)]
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

impl Artifact {
    /// The same keys in the same order at every level.
    pub fn figures(&self, level: u32, content: &Content) -> Vec<Figure> {
        let grown = |(key, growth, unit): (&'static str, &Growth, Unit)| {
            let value =
                if unit == Unit::Count { growth.count(level) as f32 } else { growth.at(level) };
            Figure { key, value, unit }
        };
        let mut figures = Vec::new();
        for attack in &self.attacks {
            let top = content.rules.cards.top_level(self);
            let is_used = |growth: &Growth| (1..=top).any(|level| growth.at(level) != 0.0);
            let amounts = attack.payload.amounts().into_iter().chain(attack.delivery.amounts());
            figures.extend(amounts.filter(|(_, growth, _)| is_used(growth)).map(grown));
            if let Trigger::Timer { period } = &attack.trigger {
                figures.push(grown(("period", period, Unit::Seconds)));
            }
            for effect in attack.payload.effects.iter().map(|link| &content.effects[link.id]) {
                figures.extend(effect.modifiers.iter().map(|modifier| modifier.figure(level)));
                figures.push(grown(("effect_duration", &effect.duration, Unit::Seconds)));
            }
        }
        figures.extend(self.modifiers.iter().map(|modifier| modifier.figure(level)));
        figures
    }
}

impl Modifier {
    fn figure(&self, level: u32) -> Figure {
        let amount = self.value.at(level);
        let is_chance = matches!(self.stat, Stat::CriticalChance | Stat::Evasion | Stat::Power);
        let (scale, unit) =
            if is_chance { (100.0, Unit::PercentBonus) } else { (1.0, Unit::Bonus) };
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
