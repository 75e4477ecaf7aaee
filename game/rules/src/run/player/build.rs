//! The artifacts that the hero owns.

use crate::{
    content::{Artifact, Content, Effect, Grade, Grant, Growth, Id, Modifier, Slot, Trigger},
    run::{editing::hot_reload::Remap, tick::TickContext},
    time::{Period, Tick},
};

#[derive(Clone, Debug)]
pub struct OwnedArtifact {
    pub artifact: Id<Artifact>,
    pub level: u32,
    /// A factor on the artifact's damage, from ingredient levels beyond a combo's recipe.
    pub(crate) boost: f32,
    /// The charges in the artifact's gauge.
    pub charges: u32,
    /// The hero's fire rate when one of the artifact's timers last started.
    pub(crate) fire_rate: f32,
    /// For each attack, the tick from which its timer is ready.
    pub(crate) ready: Vec<Tick>,
    /// For each attack, the fraction of a tick by which its timer lags its [`Period`].
    pub(crate) late: Vec<u32>,
}

impl OwnedArtifact {
    fn new(artifact: Id<Artifact>, level: u32, content: &Content) -> Self {
        Self {
            artifact,
            level,
            boost: 1.0,
            charges: 0,
            fire_rate: 1.0,
            ready: vec![0; content.artifacts[artifact].attacks.len()],
            late: Vec::new(),
        }
    }

    fn hot_reload(&mut self, content: &Content, now: Tick) {
        let artifact = &content.artifacts[self.artifact];
        self.level = self.level.min(content.rules.cards.top_level(artifact));
        self.charges = self.charges.min(artifact.gauge);
        self.ready.resize(artifact.attacks.len(), 0);
        for (index, attack) in artifact.attacks.iter().enumerate() {
            if let Trigger::Timer { period } = &attack.trigger {
                self.ready[index] =
                    self.ready[index].min(now + self.period(period, content).ticks());
            }
        }
    }

    fn period(&self, seconds: &Growth, content: &Content) -> Period {
        content.rules.period(seconds.at(self.level) / self.fire_rate)
    }

    pub(crate) fn restart_timer(
        &mut self,
        attack: usize,
        seconds: &Growth,
        fire_rate: f32,
        ctx: &TickContext,
    ) {
        self.fire_rate = fire_rate;
        self.late.resize(self.ready.len(), 0);
        self.ready[attack] =
            ctx.now + self.period(seconds, ctx.content).wait(&mut self.late[attack]);
    }

    /// Returns the ticks until the artifact next fires and its period, or `None` if it has no
    /// timer.
    pub fn timer(&self, now: Tick, content: &Content) -> Option<(Tick, Tick)> {
        let attacks = content.artifacts[self.artifact].attacks.iter();
        attacks.zip(&self.ready).find_map(|(attack, ready)| match &attack.trigger {
            Trigger::Timer { period } => {
                Some((ready.saturating_sub(now), self.period(period, content).ticks()))
            }
            _ => None,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Build {
    pub(crate) owned: Vec<OwnedArtifact>,
    /// The artifacts that were banished, or spent on a combo.
    pub(crate) retired: Vec<Id<Artifact>>,
    pub(crate) blessings: Vec<Id<Effect>>,
}

impl Build {
    pub(crate) fn granted(lists: &[&[Grant]], content: &Content) -> Result<Self, String> {
        let grants = Grant::resolve_all(&Grant::merged(lists), content)?.into_iter();
        let owned =
            grants.map(|(artifact, level)| OwnedArtifact::new(artifact, level, content)).collect();
        Ok(Self { owned, retired: Vec::new(), blessings: Vec::new() })
    }

    /// Returns the artifact's level, or 0 if it isn't owned.
    pub(crate) fn level(&self, artifact: Id<Artifact>) -> u32 {
        self.owned.iter().find(|owned| owned.artifact == artifact).map_or(0, |owned| owned.level)
    }

    pub(crate) fn has_room(&self, slot: Slot, content: &Content) -> bool {
        let taken =
            self.owned.iter().filter(|owned| content.artifacts[owned.artifact].slot == slot);
        taken.count() < content.rules.cards.slots(slot)
    }

    /// Whether the artifact is owned already, or has no unmet recipe.
    pub(crate) fn can_take(&self, artifact: Id<Artifact>, content: &Content) -> bool {
        let recipe = &content.artifacts[artifact].recipe;
        self.level(artifact) > 0 || recipe.iter().all(|it| self.level(it.artifact.id()) >= it.level)
    }

    /// Returns the combos whose recipes are met.
    pub(crate) fn ready_combos(&self, content: &Content) -> Vec<Id<Artifact>> {
        (content.artifacts.iter())
            .filter(|&(id, it)| {
                it.grade == Grade::Combo && self.level(id) == 0 && self.can_take(id, content)
            })
            .map(|(id, _)| id)
            .collect()
    }

    /// Whether the artifact shares a recipe with one that is owned.
    pub(crate) fn has_partner_of(&self, artifact: Id<Artifact>, content: &Content) -> bool {
        content.artifacts.iter().any(|(_, combo)| {
            let parts = || combo.recipe.iter().map(|ingredient| ingredient.artifact.id());
            parts().any(|part| part == artifact)
                && parts().any(|part| self.level(part) > 0)
                && parts().all(|part| self.level(part) > 0 || !self.retired.contains(&part))
        })
    }

    /// Gains the artifact, or its next level.
    pub(crate) fn advance(&mut self, artifact: Id<Artifact>, content: &Content) {
        if let Some(owned) = self.owned.iter_mut().find(|owned| owned.artifact == artifact) {
            owned.level += 1;
            return;
        }
        let mut gained = OwnedArtifact::new(artifact, 1, content);
        for ingredient in &content.artifacts[artifact].recipe {
            let part = ingredient.artifact.id();
            if content.artifacts[part].slot == Slot::Attack {
                let surplus = self.level(part) - ingredient.level;
                gained.boost += content.rules.cards.surplus_bonus * surplus as f32;
                self.owned.retain(|owned| owned.artifact != part);
                self.retired.push(part);
            }
        }

        self.owned.push(gained);
    }

    /// Like [`advance`](Self::advance), but needs no recipe and consumes no ingredients.
    pub(crate) fn grant(&mut self, artifact: Id<Artifact>, content: &Content) {
        self.retired.retain(|&other| other != artifact);
        match self.owned.iter_mut().find(|owned| owned.artifact == artifact) {
            Some(owned) => owned.level += 1,
            None => self.owned.push(OwnedArtifact::new(artifact, 1, content)),
        }
    }

    /// Remaps the build. Artifacts that no longer have a slot are dropped, the newest first.
    pub(crate) fn hot_reload(&mut self, map: &Remap, now: Tick) {
        for mut owned in std::mem::take(&mut self.owned) {
            if map.update(&mut owned.artifact)
                && self.has_room(map.new.artifacts[owned.artifact].slot, map.new)
            {
                owned.hot_reload(map.new, now);
                self.owned.push(owned);
            }
        }
        self.retired.retain_mut(|artifact| map.update(artifact));
        self.blessings.retain_mut(|effect| map.update(effect) && map.new.effects[*effect].blessing);
    }

    pub(crate) fn modifiers<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = (&'a Modifier, u32)> {
        let owned =
            self.owned.iter().map(|it| (&content.artifacts[it.artifact].modifiers, it.level));
        let blessed = self.blessings.iter().map(|&it| (&content.effects[it].modifiers, 1));
        owned
            .chain(blessed)
            .flat_map(|(modifiers, level)| modifiers.iter().map(move |it| (it, level)))
    }
}
