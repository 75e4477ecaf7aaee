//! How modifiers add up to the hero's stats, and to those of one attack against one victim.

use super::build::Build;
use crate::{
    content::{Artifact, Change, Content, Id, Modifier, Owner, Quantity, Stat, Stats, modified},
    run::{DamageCause, Event, Hero, situation::Situation, tick::TickContext},
};

/// A modifier that the hero has now.
#[derive(Clone, Copy)]
pub(crate) struct HeldModifier<'a> {
    pub(crate) owner: Owner,
    pub(crate) modifier: &'a Modifier,
    pub(crate) level: u32,
}

impl<'a> HeldModifier<'a> {
    pub(crate) fn all_of(
        owner: Owner,
        level: u32,
        content: &'a Content,
    ) -> impl Iterator<Item = Self> {
        owner.modifiers(content).iter().map(move |modifier| Self { owner, modifier, level })
    }

    /// Returns what it changes in this situation, if it counts at all.
    pub(crate) fn change(&self, situation: &Situation) -> Option<Change> {
        let Self { modifier, level, .. } = *self;
        if modifier.condition.as_ref().is_some_and(|it| !situation.meets(it)) {
            return None;
        }
        match modifier.per.as_ref().map(|per| situation.count(per)) {
            Some(count) => (count > 0.0).then(|| modifier.repeated(level, count)),
            None => Some(modifier.change(level)),
        }
    }

    fn scaling_stat(&self) -> Option<Stat> {
        if let Some(Quantity::Stat { of }) = self.modifier.per { Some(of) } else { None }
    }
}

impl Hero {
    /// Returns the hero's stats at a level, before any modifier.
    pub(crate) fn base_stats(&self, level: u32, content: &Content) -> Stats {
        let (mut base, gains) = (content.heroes[self.kind].stats, &content.rules.levels);
        base.max_hp += gains.max_hp * (level - 1) as f32;
        base.power *= 1.0 + gains.power * (level - 1) as f32;
        base
    }

    /// The modifiers that stay for the rest of the run: the build's and the hero's own.
    pub(crate) fn lasting_modifiers<'a>(
        &self,
        build: &'a Build,
        content: &'a Content,
    ) -> impl Iterator<Item = HeldModifier<'a>> + use<'a> {
        let owners = build.owners().chain([(Owner::Hero(self.kind), 1)]);
        owners.flat_map(|(owner, level)| HeldModifier::all_of(owner, level, content))
    }

    /// The lasting modifiers, and those of each stack of an effect.
    fn modifiers<'a>(
        &'a self,
        build: &'a Build,
        content: &'a Content,
    ) -> impl Iterator<Item = HeldModifier<'a>> {
        let effects = self.status.applied_effects().map(|(applied, _)| applied);
        let of_effects = effects
            .flat_map(|it| HeldModifier::all_of(Owner::Effect(it.effect), it.level, content));
        self.lasting_modifiers(build, content).chain(of_effects)
    }

    fn modified_stats(&self, base: &Stats, build: &Build, situation: &Situation) -> Stats {
        let general =
            || self.modifiers(build, situation.content).filter(|it| !it.modifier.is_limited());
        let unscaled = general().filter(|it| it.scaling_stat().is_none());
        let stats = base.changed(unscaled.filter_map(|it| it.change(situation)));
        if general().all(|it| it.scaling_stat().is_none()) {
            return stats;
        }
        // Scaling by a stat reads the first result, so that a stat which feeds itself stays bounded.
        base.changed(general().filter_map(|it| {
            let Some(stat) = it.scaling_stat() else { return it.change(situation) };
            let counts = it.modifier.condition.as_ref().is_none_or(|it| situation.meets(it));
            counts.then(|| it.modifier.repeated(it.level, stats.get(stat)))
        }))
    }

    /// Recomputes the stats. A permanent rise in maximum HP adds as many HP. A change from an
    /// effect or a condition scales HP with the maximum, so that HP are as before when it ends.
    pub(crate) fn update_stats(&mut self, build: &Build, level: u32, ctx: &mut TickContext) {
        let content = ctx.content;
        let base = self.base_stats(level, content);
        let stats =
            self.modified_stats(&base, build, &Situation::new(self, level, ctx.now, content));
        let plain = self.lasting_modifiers(build, content).filter(|it| it.modifier.is_plain());
        let lasting =
            modified(Stat::MaxHp, base.max_hp, plain.map(|it| it.modifier.change(it.level)))
                .max(1.0);
        let (hp, old_max, old_lasting) = (self.hp, self.stats.max_hp, self.lasting_max_hp);
        (self.stats, self.lasting_max_hp) = (stats, lasting);
        if content.rules.compatibility.max_hp_effects_heal {
            self.heal((stats.max_hp - old_max).max(0.0));
        } else if (old_max, old_lasting) != (stats.max_hp, lasting) && !self.is_dead() {
            let unscaled = hp * (old_lasting / old_max) + (lasting - old_lasting).max(0.0);
            self.hp = (unscaled * (stats.max_hp / lasting)).clamp(f32::MIN_POSITIVE, stats.max_hp);
        }
        if self.hp < hp {
            ctx.events.push(Event::HeroHurt { cause: DamageCause::MaxHp, damage: hp - self.hp });
        }
    }
}

/// What changes the stats of only some attacks: the modifiers that ask about a source or a victim,
/// and the artifacts' gains.
pub(crate) struct LimitedModifiers<'a> {
    modifiers: Vec<HeldModifier<'a>>,
    gains: Vec<(Id<Artifact>, Change)>,
}

impl<'a> LimitedModifiers<'a> {
    pub(crate) fn new(hero: &Hero, build: &Build, content: &'a Content) -> Self {
        let effects =
            hero.status.applied_effects().map(|(it, _)| (Owner::Effect(it.effect), it.level));
        let owners = build.owners().chain([(Owner::Hero(hero.kind), 1)]).chain(effects);
        let all = owners.flat_map(|(owner, level)| HeldModifier::all_of(owner, level, content));
        let gains = build
            .owned
            .iter()
            .flat_map(|it| it.gain_changes(content).map(|change| (it.artifact, change)));
        Self {
            modifiers: all.filter(|it| it.modifier.is_limited()).collect(),
            gains: gains.collect(),
        }
    }

    /// Leaves out what holds only at some moments, as a card does.
    pub(crate) fn constant(mut self) -> Self {
        self.modifiers.retain(|it| !it.modifier.varies());
        self
    }

    /// Returns the stats of the situation's source. `acted` gets the owner of each modifier that
    /// counted because of the victim.
    pub(crate) fn apply(
        &self,
        stats: &Stats,
        situation: &Situation,
        mut acted: impl FnMut(Owner),
    ) -> Stats {
        let artifact = situation.source.and_then(|it| it.artifact(situation.content));
        let gains =
            self.gains.iter().filter(|(of, _)| Some(*of) == artifact).map(|(_, change)| *change);
        let others = self.modifiers.iter().filter_map(|it| {
            let change = it.change(situation)?;
            if it.modifier.needs_victim() {
                acted(it.owner);
            }
            Some(change)
        });
        let mut changes = gains.chain(others).peekable();
        if changes.peek().is_none() { *stats } else { stats.changed(changes) }
    }
}
