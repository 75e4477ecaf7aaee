//! The artifacts, blessings and mutations that the hero holds.

use crate::{
    content::{
        Artifact, Change, Content, Effect, Grade, Grant, Granted, Growth, Id, Mastery, Modifier,
        Mutation, Owner, Slot, Tags, Trigger,
    },
    run::{editing::hot_reload::Remap, tick::TickContext},
    time::{Period, Tick},
};

#[derive(Clone, Debug)]
pub struct OwnedArtifact {
    pub artifact: Id<Artifact>,
    pub level: u32,
    pub mastery: Option<Id<Mastery>>,
    /// How often each of the rules' gains has been taken. It may be shorter than their list.
    pub(crate) gains: Vec<u32>,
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
            mastery: None,
            gains: Vec::new(),
            boost: 1.0,
            charges: 0,
            fire_rate: 1.0,
            ready: vec![0; content.artifacts[artifact].attacks.len()],
            late: Vec::new(),
        }
    }

    /// The definition whose attacks it fires.
    pub fn owner(&self) -> Owner {
        self.mastery.map_or(Owner::Artifact(self.artifact), Owner::Mastery)
    }

    /// How often one of the rules' gains has been taken.
    pub fn gain(&self, index: usize) -> u32 {
        self.gains.get(index).copied().unwrap_or(0)
    }

    pub(crate) fn gain_changes(&self, content: &Content) -> impl Iterator<Item = Change> {
        let taken =
            content.rules.cards.gains.iter().zip(&self.gains).filter(|(_, times)| **times > 0);
        taken.map(|(gain, &times)| gain.repeated(1, times as f32))
    }

    fn hot_reload(&mut self, map: &Remap, now: Tick) {
        let (content, old_gains) = (map.new, &map.old.rules.cards.gains);
        let artifact = &content.artifacts[self.artifact];
        let still_fits =
            |mastery: &Id<Mastery>| content.masteries_of(self.artifact).any(|it| it == *mastery);
        self.mastery = self.mastery.and_then(|it| map.id(it)).filter(still_fits);
        let mut taken: Vec<_> = old_gains.iter().zip(&self.gains).collect();
        let times = |gain: &Modifier| {
            let same = taken.iter().position(|(old, _)| old.stat == gain.stat);
            same.map_or(0, |index| *taken.remove(index).1)
        };
        self.gains = content.rules.cards.gains.iter().map(times).collect();
        let attacks = self.owner().attacks(content);
        self.level = self.level.min(content.rules.cards.top_level(artifact));
        self.charges = self.charges.min(artifact.gauge);
        self.ready.resize(attacks.len(), 0);
        for (index, attack) in attacks.iter().enumerate() {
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
        let attacks = self.owner().attacks(content).iter();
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
    pub(crate) mutations: Vec<Id<Mutation>>,
    /// The mutations that the player has yet to open, which are never offered.
    pub(crate) locked: Vec<Id<Mutation>>,
}

impl Build {
    pub(crate) fn granted(lists: &[&[Grant]], content: &Content) -> Result<Self, String> {
        let Granted { artifacts, masteries, mutations } =
            Grant::resolve_all(&Grant::merged(lists), content)?;
        let owned = artifacts
            .into_iter()
            .map(|(artifact, level)| OwnedArtifact::new(artifact, level, content));
        let mut build = Self { owned: owned.collect(), mutations, ..Self::default() };
        masteries.into_iter().for_each(|mastery| build.master(mastery, content));
        Ok(build)
    }

    pub(crate) fn find(&self, artifact: Id<Artifact>) -> Option<&OwnedArtifact> {
        self.owned.iter().find(|owned| owned.artifact == artifact)
    }

    /// Returns the artifact's level, or 0 if it isn't owned.
    pub(crate) fn level(&self, artifact: Id<Artifact>) -> u32 {
        self.find(artifact).map_or(0, |owned| owned.level)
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
                // A mastery is lost with its artifact, and so counts as one more level.
                let is_mastered = self.find(part).is_some_and(|owned| owned.mastery.is_some());
                let surplus = self.level(part) - ingredient.level + u32::from(is_mastered);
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
                owned.hot_reload(map, now);
                self.owned.push(owned);
            }
        }
        self.retired.retain_mut(|artifact| map.update(artifact));
        self.mutations.retain_mut(|mutation| map.update(mutation));
        self.locked.retain_mut(|mutation| map.update(mutation));
        self.blessings.retain_mut(|effect| map.update(effect) && map.new.effects[*effect].blessing);
    }

    /// Whether the mastery's artifact is held at its top level, and has taken none.
    pub(crate) fn can_master(&self, mastery: Id<Mastery>, content: &Content) -> bool {
        let (definition, top) =
            (&content.masteries[mastery], Owner::Mastery(mastery).top_level(content));
        let is_ready = |owned: &OwnedArtifact| owned.level >= top && owned.mastery.is_none();
        definition.fits() && self.find(definition.artifact.id()).is_some_and(is_ready)
    }

    /// Gives a held artifact its mastery. All its timers are then ready.
    pub(crate) fn master(&mut self, mastery: Id<Mastery>, content: &Content) {
        let definition = &content.masteries[mastery];
        for owned in self.owned.iter_mut().filter(|it| it.artifact == definition.artifact.id()) {
            owned.mastery = Some(mastery);
            (owned.ready, owned.late) = (vec![0; definition.all_attacks.len()], Vec::new());
        }
    }

    pub(crate) fn add_gain(&mut self, artifact: Id<Artifact>, gain: usize) {
        for OwnedArtifact { gains, .. } in
            self.owned.iter_mut().filter(|it| it.artifact == artifact)
        {
            gains.resize(gains.len().max(gain + 1), 0);
            gains[gain] = gains[gain].saturating_add(1);
        }
    }

    /// All that is held, each with its level: the artifacts, and then the [`perks`](Self::perks).
    pub(crate) fn owners(&self) -> impl Iterator<Item = (Owner, u32)> {
        let artifacts = self.owned.iter().map(|owned| (owned.owner(), owned.level));
        artifacts.chain(self.perks().map(|perk| (perk, 1)))
    }

    /// The blessings and the mutations.
    pub(crate) fn perks(&self) -> impl Iterator<Item = Owner> {
        let blessings = self.blessings.iter().map(|&it| Owner::Effect(it));
        blessings.chain(self.mutations.iter().map(|&it| Owner::Mutation(it)))
    }

    pub(crate) fn tags(&self, content: &Content) -> Tags {
        self.owners().fold(Tags::default(), |tags, (owner, _)| tags | owner.tags(content))
    }
}
