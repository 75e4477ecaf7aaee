//! The numbers shown on a card and in its description. They are computed from its
//! definition, so that they stay correct when it is tuned.

use super::{
    Attack, Content, Delivery, Growth, Modifier, Operation, Owner, Quantity, Slot, Stat, Term,
    Trigger,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Plain,
    Count,
    Metres,
    Seconds,
    Degrees,
    Percent,
    /// An amount that is added to a stat.
    Bonus,
    /// A percentage that is added to a stat.
    PercentBonus,
    /// An amount that is so large that it takes all there is.
    All,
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
            || ["dodge_cost", "damage_taken", "focus_loss", "gold_lost", "cooldown"]
                .contains(&self.key))
    }

    /// Whether it is added to a stat, and is not a quantity by itself.
    pub fn is_bonus(self) -> bool {
        matches!(self.unit, Unit::Bonus | Unit::PercentBonus | Unit::All)
    }

    /// Whether this figure is worse for the player than `before`, or is a new penalty.
    pub fn is_loss(self, before: Option<Self>) -> bool {
        let is_change = self.is_bonus() || self.key == "gold_lost";
        let was = before.map(|it| it.value).or(is_change.then_some(0.0));
        was.is_some_and(|was| self.value != was && (self.value > was) != self.is_higher_better())
    }
}

/// How a hero and a build scale an owner's base numbers.
#[derive(Clone, Copy)]
pub(crate) struct FigureScale {
    pub(crate) damage: f32,
    pub(crate) area: f32,
    pub(crate) fire_rate: f32,
    pub(crate) duration: f32,
    pub(crate) luck: f32,
    pub(crate) extra_shots: u32,
    /// The hero's level, for damage that scales with it.
    pub(crate) hero_level: u32,
}

impl FigureScale {
    pub(super) const NONE: Self = Self {
        damage: 1.0,
        area: 1.0,
        fire_rate: 1.0,
        duration: 1.0,
        luck: 1.0,
        extra_shots: 0,
        hero_level: 1,
    };
}

/// A card has room for few figures, so these come first, in this order.
const FIRST_KEYS: &[&str] = &[
    "revive",
    "uses",
    "chance",
    "max_hp_damage",
    "boss_cap",
    "trigger_damage",
    "damage",
    "scaling",
    "gold_lost",
    "dose",
    "second_damage",
    "shield_gain",
    "shield",
    "heal",
    "heal_share",
    "count",
    "second_count",
    "jumps",
    "bounces",
    "victims",
    "hits",
    "execute",
    "bonus",
    "stock",
    "cooldown",
    "radius",
    "period",
];
/// These figures come last.
const LAST_KEYS: &[&str] = &["level_scaling", "range", "push", "pull"];

/// Returns a key by which figures sort with the most important first.
pub(super) fn importance(figure: Figure) -> impl Ord {
    let place = |keys: &[&str]| keys.iter().position(|key| *key == figure.key);
    (place(LAST_KEYS), place(FIRST_KEYS).unwrap_or(FIRST_KEYS.len()))
}

impl Owner {
    /// The level at which it is first held. A mastery comes at its artifact's top level.
    pub fn usual_level(self, content: &Content) -> u32 {
        if matches!(self, Self::Mastery(_)) { self.top_level(content) } else { 1 }
    }

    /// Returns the base numbers, without any hero's stats.
    pub fn figures(self, level: u32, content: &Content) -> Vec<Figure> {
        self.scaled_figures(level, FigureScale::NONE, content)
    }

    /// Whether a change to the stat affects this owner's attacks.
    pub(crate) fn is_affected_by(self, stat: Stat, level: u32, content: &Content) -> bool {
        let has_timer = |attack: &Attack| matches!(attack.trigger, Trigger::Timer { .. });
        let any = |holds: &dyn Fn(&Attack) -> bool| self.attacks(content).iter().any(holds);
        let hits = |attack: &Attack| attack.has_victims() && attack.payload.damage.at(level) > 0.0;
        let poisons = |attack: &Attack| {
            attack.has_victims()
                && (attack.payload.effects.iter())
                    .any(|it| content.effects[it.id].damage.at(level) > 0.0)
        };
        let lasts = |attack: &Attack| {
            attack.has_victims() && !attack.payload.effects.is_empty()
                || attack.delivery.amounts().iter().any(|(key, ..)| *key == "duration")
        };
        let slot = self.artifact(content).map(|id| content.artifacts[id].slot);
        match stat {
            Stat::Power => any(&hits) || any(&poisons),
            Stat::CriticalChance | Stat::CriticalDamage | Stat::Lifesteal => any(&hits),
            Stat::ExtraStacks => any(&poisons),
            Stat::ExtraShots => any(&Attack::takes_extra_shots),
            Stat::Area => any(&|attack| attack.delivery.radius().is_some()),
            Stat::Duration => any(&lasts),
            Stat::FireRate => slot.is_some() && any(&has_timer),
            Stat::Ripostes | Stat::RipostePower => slot == Some(Slot::Attack) && any(&has_timer),
            _ => false,
        }
    }

    /// Returns the figures of its own file, the most important first. Every level has the same keys
    /// in the same order, and no key is repeated.
    pub(crate) fn scaled_figures(
        self,
        level: u32,
        scaling: FigureScale,
        content: &Content,
    ) -> Vec<Figure> {
        self.figures_of_attacks(self.own_attacks(content), level, scaling, content)
    }

    /// Like [`scaled_figures`](Self::scaled_figures), with these attacks in place of its own.
    pub(crate) fn figures_of_attacks(
        self,
        attacks: &[Attack],
        level: u32,
        scaling: FigureScale,
        content: &Content,
    ) -> Vec<Figure> {
        let top = self.top_level(content);
        let all = (attacks.iter().flat_map(|attack| attack.terms(level, top, scaling, content)))
            .map(|term| term.figure)
            .chain(self.own_modifiers(content).iter().map(|modifier| modifier.figure(level)));
        let mut figures: Vec<Figure> = Vec::new();
        for figure in all {
            let is_free = |key: &&str| figures.iter().all(|other| other.key != *key);
            let key = std::iter::once(figure.key).chain(second(figure.key)).find(is_free);
            figures.extend(key.map(|key| Figure { key, ..figure }));
        }
        figures.sort_by_key(|figure| importance(*figure));
        figures
    }

    /// The modifiers that its own file holds. Those of a mastery belong to its artifact.
    pub(super) fn own_modifiers(self, content: &Content) -> &[Modifier] {
        if matches!(self, Self::Mastery(_)) { &[] } else { self.modifiers(content) }
    }
}

/// Returns the key to use for a figure when an earlier attack has taken its usual key.
fn second(key: &str) -> Option<&'static str> {
    match key {
        "damage" => Some("second_damage"),
        "count" => Some("second_count"),
        "radius" => Some("second_radius"),
        "period" => Some("second_period"),
        "power" => Some("second_power"),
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
        Stat::DamageTaken => Some("vulnerability"),
        _ => None,
    }
}

impl Attack {
    pub(super) fn has_victims(&self) -> bool {
        !matches!(self.delivery, Delivery::Hero | Delivery::Tower { .. } | Delivery::Decoy { .. })
    }

    /// Whether the delivery uses the amount with this key. The loader warns about the others.
    fn uses(&self, key: &str) -> bool {
        use Delivery::*;
        match key {
            "victims"
                if matches!(
                    self.delivery,
                    Projectile { .. }
                        | Chain { .. }
                        | Charge { .. }
                        | Orbit { .. }
                        | Boomerang { .. }
                        | Victim
                ) =>
            {
                false
            }
            "damage" | "push" | "pull" | "victims" | "execute" | "max_hp_damage"
            | "trigger_damage" => self.has_victims(),
            "heal" | "heal_share" | "shield" | "shield_gain" | "effects" => {
                !matches!(self.delivery, Tower { .. } | Decoy { .. })
            }
            _ => true,
        }
    }

    /// Whether the extra shots stat applies. It doesn't to an attack that follows a hit or a kill,
    /// since the leader's extra shots have multiplied that already.
    pub(crate) fn takes_extra_shots(&self) -> bool {
        self.delivery.count().is_some()
            && !matches!(self.trigger, Trigger::Hit { .. } | Trigger::Kill { .. })
            && !self.trigger.is_any_hit()
    }

    pub(super) fn terms<'a>(
        &'a self,
        level: u32,
        top: u32,
        scaling: FigureScale,
        content: &'a Content,
    ) -> Vec<Term<'a>> {
        // The hero's level never falls, so what it adds is shown as part of the damage.
        let (by_level, by_others): (Vec<_>, Vec<_>) =
            self.scaling.iter().partition(|it| matches!(it.per, Quantity::Level));
        let levels = (scaling.hero_level - 1) as f32;
        let damage = by_level.iter().fold(scaling.damage, |damage, it| damage * it.factor(levels));
        let scaling = FigureScale { damage, ..scaling };
        let figure = |key, value, unit| Figure { key, value, unit };
        let grown = |(key, growth, unit): (&'static str, &Growth, Unit)| {
            let value =
                if unit == Unit::Count { growth.count(level) as f32 } else { growth.at(level) };
            let scaled = match key {
                "damage" => value * scaling.damage,
                "radius" => value * scaling.area,
                "duration" => value * scaling.duration,
                "effect_duration" if self.has_victims() => value * scaling.duration,
                _ if unit == Unit::Percent => value * 100.0,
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
            .chain(self.victims.iter().map(|victims| ("victims", victims, Unit::Count)))
            .chain(payload.shield_gain.iter().map(|gain| ("shield_gain", gain, Unit::Plain)));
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
        if self.chance < 1.0 {
            figures.push(figure(
                "chance",
                (self.chance * scaling.luck).min(1.0) * 100.0,
                Unit::Percent,
            ));
        }
        if self.cooldown > 0.0 {
            figures.push(figure("cooldown", self.cooldown, Unit::Seconds));
        }
        if self.stock > 1 {
            figures.push(figure("stock", self.stock as f32, Unit::Count));
        }
        let most_expensive = self.spends.iter().max_by_key(|spend| spend.charges);
        figures
            .extend(most_expensive.map(|it| figure("bonus", it.bonus * 100.0, Unit::PercentBonus)));
        let mut terms: Vec<_> = figures.into_iter().map(Term::from).collect();
        terms.extend(by_others.iter().map(|it| Term {
            per: Some(&it.per),
            most: it.most,
            ..figure("scaling", it.bonus * 100.0, Unit::PercentBonus).into()
        }));
        for link in payload.effects.iter().filter(|_| self.uses("effects")) {
            let effect = &content.effects[link.id];
            let of_effect = |figure: Figure| Term { effect: Some(link.id), ..figure.into() };
            if ever_differs(&effect.damage, 0.0) {
                let potency =
                    if self.has_victims() { payload.potency(level) * scaling.damage } else { 1.0 };
                let dose = effect.damage.at(level) * potency / played(effect.period);
                terms.push(of_effect(figure("dose", dose, Unit::Plain)));
            }
            terms.extend(effect.modifiers.iter().filter_map(|modifier| match self.delivery {
                Delivery::Hero => Some(modifier.term(level, content)),
                _ => Some(
                    Figure { key: of_monsters(modifier.stat)?, ..modifier.figure(level) }.into(),
                ),
            }));
            terms.push(of_effect(grown(("effect_duration", &effect.duration, Unit::Seconds))));
        }
        for effect in payload.bearer_effects.iter().map(|link| &content.effects[link.id]) {
            terms.extend(effect.modifiers.iter().map(|modifier| modifier.term(level, content)));
        }
        terms
    }
}

impl Modifier {
    pub fn figure(&self, level: u32) -> Figure {
        self.figure_of(self.value.at(level))
    }

    /// The figure that it would have with this value.
    pub(crate) fn figure_of(&self, amount: f32) -> Figure {
        let is_share = matches!(
            self.stat,
            Stat::CriticalChance
                | Stat::Evasion
                | Stat::Power
                | Stat::Area
                | Stat::FireRate
                | Stat::RipostePower
                | Stat::RiposteRate
                | Stat::CriticalDamage
                | Stat::Duration
                | Stat::Lifesteal
                | Stat::DamageTaken
                | Stat::Healing
                | Stat::XpGain
                | Stat::GoldGain
                | Stat::ScoreGain
                | Stat::Luck
                | Stat::DodgeDistance
                | Stat::DodgeWindow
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
