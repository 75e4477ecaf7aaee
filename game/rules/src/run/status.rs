//! The effects that last on a hero or a monster.

use super::Moment;
use crate::{
    content::{Artifact, Colour, Content, Effect, Id, Modifier, Stacking, Stat, Tags, modified},
    time::{Tick, at_least_one_tick, ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Status {
    active: Vec<Active>,
}

/// An effect on its way to a bearer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Affliction {
    pub(super) effect: Id<Effect>,
    pub(super) level: u32,
    /// Who is credited with its damage.
    pub(super) artifact: Option<Id<Artifact>>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Active {
    affliction: Affliction,
    began: Tick,
    ends: Tick,
}

impl Status {
    pub(super) fn is_clear(&self) -> bool {
        self.active.is_empty()
    }

    /// Takes an effect on, if the bearer's own tags and those of its other effects allow it.
    /// Control lasts only the share `hold` of its duration.
    pub(super) fn add(&mut self, new: Affliction, own: Tags, hold: f32, moment: &Moment) {
        let effect = &moment.content.effects[new.effect];
        let tags = own | self.tags(moment.content);
        if !tags.has_all(effect.requires.set) || tags.has_any(effect.unless.set) {
            return;
        }
        let kept = if effect.control { hold } else { 1.0 };
        let ends = moment.now + ticks(effect.duration.at(new.level) * kept);
        if ends == moment.now {
            return;
        }
        let is_same = |active: &Active| active.affliction.effect == new.effect;
        let held = self.active.iter().filter(|active| is_same(active)).count();
        let most = if let Stacking::Stack { most } = effect.stacking { most as usize } else { 1 };
        if held < most {
            self.active.push(Active { affliction: new, began: moment.now, ends });
        } else if effect.stacking != Stacking::Ignore
            && let Some(oldest) =
                self.active.iter_mut().filter(|it| is_same(it)).min_by_key(|it| it.ends)
        {
            oldest.ends = oldest.ends.max(ends);
            if new.level >= oldest.affliction.level {
                oldest.affliction = new;
            }
        }
    }

    /// Ends what has run out, and returns the doses of damage that are due, with their credit.
    pub(super) fn advance(&mut self, moment: &Moment) -> Vec<(f32, Option<Id<Artifact>>)> {
        let mut doses = Vec::new();
        self.active.retain(|&Active { affliction, began, ends }| {
            let effect = &moment.content.effects[affliction.effect];
            let age = moment.now - began;
            if age > 0 && age.is_multiple_of(at_least_one_tick(effect.period)) {
                let damage = effect.damage.at(affliction.level);
                doses.extend((damage > 0.0).then_some((damage, affliction.artifact)));
            }
            moment.now < ends
        });
        doses
    }

    fn effects<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a Effect, u32)> {
        self.active.iter().map(|it| (&content.effects[it.affliction.effect], it.affliction.level))
    }

    pub(super) fn tags(&self, content: &Content) -> Tags {
        self.effects(content).fold(Tags::default(), |tags, (effect, _)| tags | effect.tags.set)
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
