//! What a measurement does to a run that no player or scenario can.

use crate::{
    content::Locomotion,
    run::{PickOrder, Run},
    time::Tick,
};
use glam::Vec2;

impl Run {
    /// Replaces the build before the first tick. No list of grants can describe a combo whose
    /// ingredients were beyond its recipe.
    pub(crate) fn equip(&mut self, order: &PickOrder) {
        let mut simulation = self.simulation();
        simulation.player.build = order.build.clone();
        simulation.player.update_stats(&mut simulation.ctx);
        let hero = &mut simulation.player.hero;
        hero.mana = hero.stats.max_mana;
    }

    /// Makes every monster a dummy that can die: it loses HP, reacts and changes phase, but stays
    /// where it is, never attacks and gives no XP or cards. It must be called before each tick.
    pub(crate) fn restrain_monsters(&mut self) {
        let (player, horde) = (&mut self.state.player, &mut self.state.horde);
        player.offers.owed.clear();
        player.offers.offer = None;
        for monster in &mut horde.monsters {
            (monster.is_dummy, monster.has_xp, monster.speed) = (false, false, 0.0);
            (monster.position, monster.knockback) = (monster.previous, Vec2::ZERO);
            monster.facing = (player.hero.position - monster.position).normalize_or(Vec2::Y);
            if monster.locomotion == Locomotion::Burrow {
                monster.locomotion = Locomotion::Walk;
            }
            monster.ready.clear();
            monster.ready.resize(self.content.monsters[monster.kind].attacks.len(), Tick::MAX);
        }
    }
}
