//! Status effects on the hero or a monster: stacking, expiry and damage over time.

use crate::{
    content::{Colour, Content, Effect, Id, Owner, Stacking, Stat, Tags, load::number, modified},
    run::{editing::hot_reload::Remap, tick::TickContext},
    time::{Tick, ticks},
};
use thin_vec::ThinVec;

#[derive(Clone, Debug, Default)]
pub(crate) struct StatusEffects {
    pub(crate) active: ThinVec<ActiveEffect>,
}

/// An effect as it is applied: its definition, its level and its source.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AppliedEffect {
    pub(crate) effect: Id<Effect>,
    pub(crate) level: u32,
    /// The definition that is credited with the effect's damage.
    pub(crate) owner: Option<Owner>,
}

/// The factors that scale an effect when it is applied.
#[derive(Clone, Copy)]
pub(crate) struct EffectStrength {
    /// The share of its duration that a crowd control effect lasts.
    pub(crate) control_share: f32,
    /// A factor on the effect's damage.
    pub(crate) potency: f32,
    /// A factor on the effect's duration.
    pub(crate) duration: f32,
    /// Added to the stacks of an effect that deals damage.
    pub(crate) extra_stacks: u32,
}

impl EffectStrength {
    pub(crate) const FULL: Self =
        Self { control_share: 1.0, potency: 1.0, duration: 1.0, extra_stacks: 0 };
}

/// One tick of damage or healing over time from one effect.
pub(crate) struct Dose {
    pub(crate) effect: Id<Effect>,
    pub(crate) damage: f32,
    pub(crate) heal: f32,
    pub(crate) owner: Option<Owner>,
}

#[derive(Clone, Debug)]
pub(crate) struct ActiveEffect {
    pub(crate) applied: AppliedEffect,
    pub(crate) potency: f32,
    pub(crate) began: Tick,
    pub(crate) ends: Tick,
}

impl StatusEffects {
    #[inline]
    pub(crate) fn is_clear(&self) -> bool {
        self.active.is_empty()
    }

    /// Adds an effect, if the target's own tags and those of its other effects allow it.
    pub(crate) fn add(
        &mut self,
        new: AppliedEffect,
        own: Tags,
        effect_strength: EffectStrength,
        ctx: &TickContext,
    ) {
        let effect = &ctx.content.effects[new.effect];
        let tags = own | self.tags(ctx.content);
        if !tags.has_all(effect.requires.set) || tags.has_any(effect.unless.set) {
            return;
        }
        self.active.retain(|old| {
            !ctx.content.effects[old.applied.effect].tags.set.has_any(effect.removes.set)
        });
        let EffectStrength { control_share, potency, duration, extra_stacks } = effect_strength;
        let kept = if effect.control { control_share } else { 1.0 };
        let ends = ctx.now + ticks(effect.duration.at(new.level) * kept * duration);
        if ends == ctx.now {
            return;
        }
        let is_same = |active: &ActiveEffect| active.applied.effect == new.effect;
        let held = self.active.iter().filter(|active| is_same(active)).count();
        let most = if let Stacking::Stack { most } = effect.stacking { most as usize } else { 1 };
        let extra = if effect.damage.at(new.level) > 0.0 { extra_stacks as usize } else { 0 };
        if held < most + extra {
            self.active.push(ActiveEffect { applied: new, potency, began: ctx.now, ends });
        } else if effect.stacking != Stacking::Ignore
            && let Some(oldest) =
                self.active.iter_mut().filter(|it| is_same(it)).min_by_key(|it| it.ends)
        {
            oldest.ends = oldest.ends.max(ends);
            let strength = |level, potency| (effect.damage.at(level) * potency, level);
            if strength(new.level, potency) >= strength(oldest.applied.level, oldest.potency) {
                (oldest.applied, oldest.potency) = (new, potency);
            }
        }
    }

    /// Removes expired effects, and returns the doses that are due. For a boss, `boss_hp` is its
    /// maximum HP, which caps their damage.
    pub(crate) fn advance(&mut self, boss_hp: Option<f32>, ctx: &TickContext) -> Vec<Dose> {
        let dose = |&ActiveEffect { applied, potency, began, .. }: &ActiveEffect| {
            let (effect, age) = (&ctx.content.effects[applied.effect], ctx.now - began);
            if age == 0 || !ctx.content.rules.period(effect.period).is_due(age) {
                return None;
            }
            let cap = boss_hp.map_or(number::MAX, |hp| {
                let stacks = self.active.iter().filter(|it| it.applied.effect == applied.effect);
                hp * effect.boss_cap * effect.period / stacks.count() as f32
            });
            let AppliedEffect { level, owner, .. } = applied;
            let damage = (effect.damage.at(level) * potency).min(cap);
            Some(Dose { effect: applied.effect, damage, heal: effect.heal.at(level), owner })
        };
        let doses = self.active.iter().filter_map(dose).collect();
        self.active.retain(|active| ctx.now < active.ends);
        doses
    }

    pub(crate) fn hot_reload(&mut self, map: &Remap) {
        let cards = &map.new.rules.cards;
        self.active.retain_mut(|ActiveEffect { applied, .. }| {
            applied.level = applied.level.min(cards.levels.max(cards.combo_levels));
            applied.owner = applied.owner.and_then(|it| map.owner(it));
            map.update(&mut applied.effect)
        });
    }

    fn effects<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a Effect, u32)> {
        self.active.iter().map(|it| (&content.effects[it.applied.effect], it.applied.level))
    }

    pub(crate) fn tags(&self, content: &Content) -> Tags {
        self.effects(content).fold(Tags::default(), |tags, (effect, _)| tags | effect.tags.set)
    }

    pub(crate) fn stuns(&self, content: &Content) -> bool {
        self.effects(content).any(|(effect, _)| effect.stuns)
    }

    /// Returns each active effect with its potency.
    pub(crate) fn applied_effects(&self) -> impl Iterator<Item = (AppliedEffect, f32)> {
        self.active.iter().map(|it| (it.applied, it.potency))
    }

    /// Like [`applied_effects`](Self::applied_effects), for those that the hero's attacks applied.
    pub(crate) fn ailments(&self) -> impl Iterator<Item = (AppliedEffect, f32)> {
        self.applied_effects().filter(|(applied, _)| applied.owner.is_some())
    }

    /// Returns each stack's effect, and the tick at which it ends.
    pub(crate) fn expiries(&self) -> impl Iterator<Item = (Id<Effect>, Tick)> {
        self.active.iter().map(|it| (it.applied.effect, it.ends))
    }

    pub(crate) fn colour(&self, content: &Content) -> Option<Colour> {
        self.effects(content).find_map(|(effect, _)| effect.colour)
    }

    /// Returns a monster's stat. Only the hero heeds conditions and scalings.
    pub(crate) fn modified(&self, stat: Stat, base: f32, content: &Content) -> f32 {
        if self.is_clear() {
            return base;
        }
        let changes = self.effects(content).flat_map(|(effect, level)| {
            let own = effect.modifiers.iter().filter(|it| it.stat == stat && it.is_plain());
            own.map(move |modifier| modifier.change(level))
        });
        modified(stat, base, changes)
    }
}
