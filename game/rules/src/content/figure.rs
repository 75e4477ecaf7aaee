//! The numbers shown on an artifact's card and in its description. They are computed from its
//! definition, so that they stay correct when it is tuned.

use super::{
    Artifact, Attack, Content, Delivery, Growth, Modifier, Operation, Slot, Stat, Trigger,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Plain,
    Count,
    Metres,
    Seconds,
    Degrees,
    /// An amount that is added to a stat.
    Bonus,
    /// A percentage that is added to a stat.
    PercentBonus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The key in the file, which a description quotes as `{key}`.
    pub key: &'static str,
    pub value: f32,
    pub unit: Unit,
}

impl Figure {
    /// Whether a higher value is the better one for the player.
    fn is_higher_better(self) -> bool {
        !(self.key.ends_with("period")
            || self.key.starts_with("monster_")
            || self.key == "dodge_cost")
    }

    /// Whether this figure is worse for the player than `before`, or is a new penalty to a stat.
    pub fn is_loss(self, before: Option<Self>) -> bool {
        let is_change = matches!(self.unit, Unit::Bonus | Unit::PercentBonus);
        let was = before.map(|it| it.value).or(is_change.then_some(0.0));
        was.is_some_and(|was| self.value != was && (self.value > was) != self.is_higher_better())
    }
}

/// How a hero's stats and a combo's surplus levels scale an artifact's base numbers.
#[derive(Clone, Copy)]
pub(crate) struct Scaling {
    pub(crate) damage: f32,
    pub(crate) area: f32,
    pub(crate) fire_rate: f32,
    pub(crate) extra_shots: u32,
}

/// A card has room for few figures, so these come first, in this order.
const FIRST_KEYS: [&str; 14] = [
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
/// These figures come last.
const LAST_KEYS: [&str; 3] = ["range", "push", "pull"];

impl Artifact {
    /// Returns the artifact's base numbers, without any hero's stats.
    pub fn figures(&self, level: u32, content: &Content) -> Vec<Figure> {
        self.scaled_figures(
            level,
            Scaling { damage: 1.0, area: 1.0, fire_rate: 1.0, extra_shots: 0 },
            content,
        )
    }

    /// Whether a change to the stat affects this artifact.
    pub(crate) fn is_affected_by(&self, stat: Stat, level: u32, content: &Content) -> bool {
        let has_timer = |attack: &Attack| matches!(attack.trigger, Trigger::Timer { .. });
        let any = |holds: &dyn Fn(&Attack) -> bool| self.attacks.iter().any(holds);
        let hits = |attack: &Attack| attack.has_victims() && attack.payload.damage.at(level) > 0.0;
        let poisons = |attack: &Attack| {
            attack.has_victims()
                && (attack.payload.effects.iter())
                    .any(|it| content.effects[it.id].damage.at(level) > 0.0)
        };
        match stat {
            Stat::Power => any(&hits) || any(&poisons),
            Stat::CriticalChance => any(&hits),
            Stat::ExtraShots => any(&Attack::takes_extra_shots),
            Stat::Area => any(&|attack| attack.delivery.radius().is_some()),
            Stat::FireRate => any(&has_timer),
            Stat::Ripostes => self.slot == Slot::Attack && any(&has_timer),
            _ => false,
        }
    }

    /// Returns the figures, the most important first. Every level has the same keys in the same
    /// order, and no key is repeated.
    pub(crate) fn scaled_figures(
        &self,
        level: u32,
        scaling: Scaling,
        content: &Content,
    ) -> Vec<Figure> {
        let top = content.rules.cards.top_level(self);
        let all =
            (self.attacks.iter().flat_map(|attack| attack.figures(level, top, scaling, content)))
                .chain(self.modifiers.iter().map(|modifier| modifier.figure(level)));
        let mut figures: Vec<Figure> = Vec::new();
        for figure in all {
            let is_free = |key: &&str| figures.iter().all(|other| other.key != *key);
            let key = std::iter::once(figure.key).chain(second(figure.key)).find(is_free);
            figures.extend(key.map(|key| Figure { key, ..figure }));
        }
        figures.sort_by_key(|figure| {
            let place = |keys: &[&str]| keys.iter().position(|key| *key == figure.key);
            (place(&LAST_KEYS), place(&FIRST_KEYS).unwrap_or(FIRST_KEYS.len()))
        });
        figures
    }
}

/// Returns the key to use for a figure when an earlier attack has taken its usual key.
fn second(key: &str) -> Option<&'static str> {
    match key {
        "damage" => Some("second_damage"),
        "count" => Some("second_count"),
        "radius" => Some("second_radius"),
        "period" => Some("second_period"),
        _ => None,
    }
}

/// Returns the key for a stat that an attack changes on its victims, if monsters have that stat.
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
    pub(super) fn has_victims(&self) -> bool {
        !matches!(self.delivery, Delivery::Hero | Delivery::Tower { .. })
    }

    /// Whether the delivery uses the amount with this key. The loader warns about the others.
    fn uses(&self, key: &str) -> bool {
        use Delivery::*;
        match key {
            "victims"
                if matches!(
                    self.delivery,
                    Projectile { .. } | Chain { .. } | Charge { .. } | Orbit { .. }
                ) =>
            {
                false
            }
            "damage" | "push" | "pull" | "victims" | "execute" => self.has_victims(),
            "heal" | "shield" | "effects" => !matches!(self.delivery, Tower { .. }),
            _ => true,
        }
    }

    /// Whether the extra shots stat applies. It doesn't to an attack that follows a hit or a kill,
    /// since the leader's extra shots have multiplied that already.
    pub(crate) fn takes_extra_shots(&self) -> bool {
        self.delivery.count().is_some()
            && !matches!(self.trigger, Trigger::Hit { .. } | Trigger::Kill { .. })
    }

    fn figures(&self, level: u32, top: u32, scaling: Scaling, content: &Content) -> Vec<Figure> {
        let figure = |key, value, unit| Figure { key, value, unit };
        let grown = |(key, growth, unit): (&'static str, &Growth, Unit)| {
            let value =
                if unit == Unit::Count { growth.count(level) as f32 } else { growth.at(level) };
            let scaled = match key {
                "damage" => value * scaling.damage,
                "radius" => value * scaling.area,
                "count" if self.takes_extra_shots() => value + scaling.extra_shots as f32,
                _ => value,
            };
            figure(key, scaled, unit)
        };
        let ever_differs =
            |growth: &Growth, usual| (1..=top).any(|level| growth.at(level) != usual);
        // A count that is always one is not worth showing.
        let is_shown = |&(key, growth, _): &(&str, &Growth, Unit)| {
            self.uses(key) && ever_differs(growth, if key == "count" { 1.0 } else { 0.0 })
        };
        let payload = &self.payload;
        let amounts = (payload.amounts().into_iter().chain(self.delivery.amounts()))
            .chain(self.victims.iter().map(|victims| ("victims", victims, Unit::Count)));
        let mut figures: Vec<_> = amounts.filter(is_shown).map(grown).collect();
        let period = match &self.trigger {
            Trigger::Timer { period } => Some(period.at(level) / scaling.fire_rate),
            Trigger::During { period, .. } => Some(period.at(level)),
            _ => None,
        };
        let played = |seconds| content.rules.period(seconds).seconds();
        figures.extend(period.map(|it| figure("period", played(it), Unit::Seconds)));
        if self.uses("execute") && ever_differs(&payload.execute, 0.0) {
            figures.push(figure("execute", payload.execute.at(level) * 100.0, Unit::Plain));
        }
        let most_expensive = self.spends.iter().max_by_key(|spend| spend.charges);
        figures
            .extend(most_expensive.map(|it| figure("bonus", it.bonus * 100.0, Unit::PercentBonus)));
        let effects = payload.effects.iter().filter(|_| self.uses("effects"));
        for effect in effects.map(|link| &content.effects[link.id]) {
            if ever_differs(&effect.damage, 0.0) {
                let potency =
                    if self.has_victims() { payload.potency(level) * scaling.damage } else { 1.0 };
                let dose = effect.damage.at(level) * potency / played(effect.period);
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

/// Replaces each `{key}` in a description. A key for which `value` gives `None` stays as written.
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
