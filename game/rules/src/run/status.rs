//! The effects that last on a hero or a monster.

use super::{Moment, retune::Remap};
use crate::{
    content::{
        Artifact, Colour, Content, Effect, Id, Modifier, Stacking, Stat, Tags,
        load::number::LARGEST, modified,
    },
    time::{Tick, ticks},
};
use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Status {
    active: ThinVec<Active>,
}

/// An effect on its way to a bearer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Affliction {
    pub(super) effect: Id<Effect>,
    pub(super) level: u32,
    /// Who is credited with its damage.
    pub(super) artifact: Option<Id<Artifact>>,
}

/// How firmly an affliction takes hold.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    /// The share of its duration that control lasts.
    pub(super) hold: f32,
    /// A factor on its damage.
    pub(super) potency: f32,
}

impl Grip {
    pub(super) const PLAIN: Self = Self { hold: 1.0, potency: 1.0 };
}

/// What one effect does to its bearer's HP in this tick.
pub(super) struct Dose {
    pub(super) effect: Id<Effect>,
    pub(super) damage: f32,
    pub(super) heal: f32,
    pub(super) artifact: Option<Id<Artifact>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Active {
    affliction: Affliction,
    potency: f32,
    began: Tick,
    ends: Tick,
}

impl Status {
    #[inline]
    pub(super) fn is_clear(&self) -> bool {
        self.active.is_empty()
    }

    /// Takes an effect on, if the bearer's own tags and those of its other effects allow it.
    pub(super) fn add(&mut self, new: Affliction, own: Tags, grip: Grip, moment: &Moment) {
        let effect = &moment.content.effects[new.effect];
        let tags = own | self.tags(moment.content);
        if !tags.has_all(effect.requires.set) || tags.has_any(effect.unless.set) {
            return;
        }
        self.active.retain(|old| {
            !moment.content.effects[old.affliction.effect].tags.set.has_any(effect.removes.set)
        });
        let Grip { hold, potency } = grip;
        let kept = if effect.control { hold } else { 1.0 };
        let ends = moment.now + ticks(effect.duration.at(new.level) * kept);
        if ends == moment.now {
            return;
        }
        let is_same = |active: &Active| active.affliction.effect == new.effect;
        let held = self.active.iter().filter(|active| is_same(active)).count();
        let most = if let Stacking::Stack { most } = effect.stacking { most as usize } else { 1 };
        if held < most {
            self.active.push(Active { affliction: new, potency, began: moment.now, ends });
        } else if effect.stacking != Stacking::Ignore
            && let Some(oldest) =
                self.active.iter_mut().filter(|it| is_same(it)).min_by_key(|it| it.ends)
        {
            oldest.ends = oldest.ends.max(ends);
            let strength = |level, potency| (effect.damage.at(level) * potency, level);
            if strength(new.level, potency) >= strength(oldest.affliction.level, oldest.potency) {
                (oldest.affliction, oldest.potency) = (new, potency);
            }
        }
    }

    /// Ends what has run out, and returns the doses that are due. A boss gives its maximum HP,
    /// which caps their damage.
    pub(super) fn advance(&mut self, boss_hp: Option<f32>, moment: &Moment) -> Vec<Dose> {
        let dose = |&Active { affliction, potency, began, .. }: &Active| {
            let (effect, age) = (&moment.content.effects[affliction.effect], moment.now - began);
            if age == 0 || !moment.content.rules.period(effect.period).is_due(age) {
                return None;
            }
            let cap = boss_hp.map_or(LARGEST, |hp| {
                let stacks =
                    self.active.iter().filter(|it| it.affliction.effect == affliction.effect);
                hp * effect.boss_cap * effect.period / stacks.count() as f32
            });
            let Affliction { level, artifact, .. } = affliction;
            let damage = (effect.damage.at(level) * potency).min(cap);
            Some(Dose { effect: affliction.effect, damage, heal: effect.heal.at(level), artifact })
        };
        let doses = self.active.iter().filter_map(dose).collect();
        self.active.retain(|active| moment.now < active.ends);
        doses
    }

    pub(super) fn retune(&mut self, map: &Remap) {
        let cards = &map.new.rules.cards;
        self.active.retain_mut(|Active { affliction, .. }| {
            affliction.level = affliction.level.min(cards.levels.max(cards.combo_levels));
            affliction.artifact = affliction.artifact.and_then(|it| map.id(it));
            map.carry(&mut affliction.effect)
        });
    }

    fn effects<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a Effect, u32)> {
        self.active.iter().map(|it| (&content.effects[it.affliction.effect], it.affliction.level))
    }

    pub(super) fn tags(&self, content: &Content) -> Tags {
        self.effects(content).fold(Tags::default(), |tags, (effect, _)| tags | effect.tags.set)
    }

    pub(super) fn stuns(&self, content: &Content) -> bool {
        self.effects(content).any(|(effect, _)| effect.stuns)
    }

    /// What it bears, each with its potency.
    pub(super) fn afflictions(&self) -> impl Iterator<Item = (Affliction, f32)> {
        self.active.iter().map(|it| (it.affliction, it.potency))
    }

    /// Each stack's effect, and the tick at which it ends.
    pub(super) fn expiries(&self) -> impl Iterator<Item = (Id<Effect>, Tick)> {
        self.active.iter().map(|it| (it.affliction.effect, it.ends))
    }

    pub(super) fn colour(&self, content: &Content) -> Option<Colour> {
        self.effects(content).find_map(|(effect, _)| effect.colour)
    }

    pub(super) fn modifiers<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = (&'a Modifier, u32)> {
        self.effects(content).flat_map(|(it, level)| it.modifiers.iter().map(move |it| (it, level)))
    }

    pub(super) fn modified(&self, stat: Stat, base: f32, content: &Content) -> f32 {
        if self.is_clear() { base } else { modified(stat, base, self.modifiers(content)) }
    }
}
