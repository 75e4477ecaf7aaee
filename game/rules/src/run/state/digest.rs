//! The checksum that a replay holds at each checkpoint.

use crate::{
    checksum::Checksum,
    run::{Run, player::Player},
};

impl Run {
    /// A hash of positions, HP, the score and the random generators' states. Runs that have parted
    /// differ in these within moments.
    ///
    /// Stored replays hold it, so it must stay the same for the same run. New state needs no place
    /// here.
    pub fn digest(&self) -> u32 {
        let (state, hero, mut sum) = (&self.state, self.hero(), Checksum::default());
        let Player { experience, score, offers, .. } = &state.player;
        sum.narrow(state.now).point(hero.position).real(hero.hp).real(hero.shield).real(hero.mana);
        sum.narrow(hero.gold).narrow(hero.focus.stacks);
        sum.narrow(experience.level).wide(experience.xp);
        sum.wide(score.points()).real(score.bounty);
        for rng in [&state.rng, &state.spawning.rng, &offers.rng, &state.world.loot.rng] {
            sum.wide(rng.position());
        }
        sum.list(self.artifacts(), |sum, it| {
            sum.text(self.content.artifacts.name(it.artifact)).narrow(it.level)
        })
        .list(self.monsters(), |sum, it| sum.narrow(it.serial).point(it.position).real(it.hp))
        .list(self.shots(), |sum, it| sum.point(it.position))
        .list(self.missiles(), |sum, it| sum.point(it.position))
        .list(self.orbs(), |sum, it| sum.point(it.position).wide(it.xp))
        .finish()
    }
}
