//! The checksum that a replay holds at each checkpoint.

use crate::{
    checksum::Checksum,
    run::{Run, player::Player},
};

impl Run {
    /// Returns a hash of positions, HP, the score and the random generators' states. Runs that have
    /// diverged soon differ in these.
    ///
    /// Stored replays hold it, so it must stay the same for the same run. New state need not be
    /// added.
    pub fn digest(&self) -> u32 {
        let (state, hero, mut sum) = (&self.state, self.hero(), Checksum::default());
        let Player { experience, score, offers, .. } = &state.player;
        sum.write_u32(state.now)
            .write_vec2(hero.position)
            .write_f64(hero.hp)
            .write_f64(hero.shield)
            .write_f64(hero.mana);
        sum.write_u32(hero.gold).write_u32(hero.focus.stacks);
        sum.write_u32(experience.level).write_u128(experience.xp);
        sum.write_u128(score.points()).write_f64(score.bounty);
        for rng in [&state.rng, &state.spawning.rng, &offers.rng, &state.world.loot.rng] {
            sum.write_u128(rng.position());
        }
        sum.write_list(self.artifacts(), |sum, it| {
            sum.write_str(self.content.artifacts.name(it.artifact)).write_u32(it.level)
        })
        .write_list(self.monsters(), |sum, it| {
            sum.write_u32(it.serial).write_vec2(it.position).write_f64(it.hp)
        })
        .write_list(self.shots(), |sum, it| sum.write_vec2(it.position))
        .write_list(self.missiles(), |sum, it| sum.write_vec2(it.position))
        .write_list(self.orbs(), |sum, it| sum.write_vec2(it.position).write_u128(it.xp))
        .finish()
    }
}
