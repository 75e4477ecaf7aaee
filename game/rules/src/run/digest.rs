//! The checksum that a replay holds at each checkpoint.

use super::Run;
use crate::checksum::Checksum;

impl Run {
    /// A hash of positions, HP, the score and the random generators' states. Runs that have parted
    /// differ in these within moments.
    ///
    /// Stored replays hold it, so it must stay the same for the same run. New state needs no place
    /// here.
    pub fn digest(&self) -> u32 {
        let (state, hero, mut sum) = (&self.state, self.hero(), Checksum::default());
        sum.narrow(state.now).point(hero.position).real(hero.hp).real(hero.shield).real(hero.mana);
        sum.narrow(hero.gold).narrow(hero.focus.stacks);
        sum.narrow(state.experience.level).wide(state.experience.xp);
        sum.wide(state.score.points()).real(state.score.bounty);
        for dice in [&state.dice, &state.spawning.dice, &state.dealer.dice, &state.loot.dice] {
            sum.wide(dice.position());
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
