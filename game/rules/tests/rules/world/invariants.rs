//! The invariants of every run, whatever its content.

use super::World;
use gv_rules::{
    content::{Collision, Locomotion},
    layout::PlacedProp,
    run::Monster,
    terrain::CLEARANCE,
};

impl World {
    /// Asserts that every number is finite, and that nothing stands in a prop, in a wall or
    /// beyond the edge.
    #[track_caller]
    pub(crate) fn assert_invariants(&self) {
        const MARGIN: f32 = 0.01;
        let (hero, score, now) = (self.hero(), self.score(), self.now());
        assert!((0.0..=hero.stats.max_hp).contains(&hero.hp) && hero.hp.is_finite());
        assert!((0.0..=hero.stats.max_mana).contains(&hero.mana) && hero.shield.is_finite());
        assert!((score.bounty + score.lost + score.from_focus).is_finite());
        assert!(score.points() < u64::MAX && hero.facing.is_normalized());
        assert!(self.shots().iter().all(|it| it.position.is_finite() && it.heading.is_finite()));
        assert!(self.missiles().iter().all(|missile| missile.position.is_finite()));
        for monster in self.monsters() {
            assert!(monster.hp > 0.0 && monster.hp.is_finite() && monster.facing.is_finite());
        }
        // A body wider than the gaps between props squeezes through them.
        let gaps = &self.content().rules.scatter;
        let squeezed = |monster: &Monster| {
            monster
                .radius
                .min(0.48 * monster.boss_state.as_ref().map_or(gaps.gap, |_| gaps.large_gap))
        };
        let resting = self.orbs().iter().filter(|orb| orb.speed == 0.0);
        let walkers = self.monsters().iter().filter(|it| it.locomotion != Locomotion::Fly);
        let bodies = (walkers.map(|it| ("a monster", it.position, squeezed(it))))
            .chain(resting.map(|orb| ("an orb", orb.position, 0.0)))
            .chain(self.pots().iter().map(|&pot| ("a pot", pot, 0.0)))
            .chain(self.drops().iter().map(|drop| ("a drop", drop.position, 0.0)))
            .chain([("the hero", hero.position, hero.radius)]);
        let solid: Vec<_> = self
            .standing_props()
            .filter(|prop| prop.collision != Collision::None && !prop.is_authored)
            .collect();
        for (what, position, radius) in bodies.clone() {
            let room = self.terrain_map().map_or(CLEARANCE, |map| map.room(position));
            assert!(room + MARGIN >= CLEARANCE, "{what} is in a wall, at {position} on tick {now}");
            let margin = if self.terrain_map().is_some() { 0.0 } else { radius };
            assert!(
                position.length() + margin <= self.arena().radius + MARGIN,
                "{what} is outside, at {position} on tick {now}"
            );
        }
        // The tide may cover a puddle, so those are held only to the edge and the props.
        let patches = self.patches().iter().map(|patch| ("a patch", patch.centre, 0.0));
        for (what, position, radius) in bodies.chain(patches) {
            let is_inside = position.length() <= self.arena().radius + MARGIN;
            assert!(is_inside, "{what} is outside, at {position} on tick {now}");
            let is_in =
                |it: &&&PlacedProp| it.position.distance(position) + MARGIN < it.radius + radius;
            assert_eq!(solid.iter().find(is_in), None, "{what} is at {position} on tick {now}");
        }
    }
}
