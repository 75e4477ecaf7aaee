//! Moves everything out of obstacles that have changed, through the tide or through new content.

use super::{
    AttackPhase,
    tick::Simulation,
    world::{World, obstacles::Body},
};

impl Simulation<'_> {
    pub(super) fn move_out_of_obstacles(&mut self) {
        let (hero, World { orbs, loot, .. }) = (&mut self.player.hero, &mut *self.world);
        let pickups = (orbs.all.iter_mut().map(|orb| &mut orb.position))
            .chain(loot.drops.iter_mut().map(|drop| &mut drop.position))
            .chain(&mut loot.pots);
        pickups.for_each(|place| self.obstacles.depenetrate(place, Body::walker(0.0)));
        let body = hero.body();
        self.obstacles.depenetrate(&mut hero.position, body);
        for monster in &mut self.horde.monsters {
            let (body, before) = (monster.body(), monster.position);
            self.obstacles.depenetrate(&mut monster.position, body);
            monster.steering.invalidate_clearance();
            // Its telegraph would no longer start where it stands.
            let has_moved = monster.position != before;
            monster.attack.take_if(|attack| has_moved && attack.phase != AttackPhase::Recover);
            if body.passes_small {
                self.obstacles.smash_small_props(monster.position, monster.radius, &mut self.ctx);
            }
        }
    }
}
