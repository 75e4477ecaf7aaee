//! A trial's monsters. They are as strong as their files say, whatever the hour.

use super::{Horde, Monster, surges::Birth};
use crate::{
    content::{self, Id, Wave},
    geometry::sunflower,
    run::{Moment, obstacles::Obstacles},
    time::ticks,
};
use glam::Vec2;

impl Monster {
    /// About to rise. It has no place yet.
    fn plain(kind: Id<content::Monster>, moment: &Moment) -> Self {
        let mut monster = Self::new(kind, Vec2::ZERO, moment);
        if monster.lair.is_none() {
            monster.risen = moment.now + ticks(moment.content.rules.horde.rise);
        }
        monster
    }

    pub(in crate::run) fn of_wave(wave: &Wave, moment: &Moment) -> Self {
        let mut monster = Self::plain(wave.monster.id(), moment);
        let mut affixes = moment.content.rules.elites.iter().flat_map(|elites| &elites.affixes);
        let affix = (wave.elite.as_ref())
            .and_then(|wanted| affixes.position(|affix| affix.effect.id() == wanted.id()));
        if let Some(affix) = affix {
            monster.ennoble(affix, moment);
        }
        monster.max_hp = wave.hp.unwrap_or(monster.max_hp);
        monster.speed *= wave.speed_factor;
        monster.is_unpaid =
            wave.is_endless() && !moment.content.rules.compatibility.trials_can_be_farmed;
        monster.grown(1.0, wave.damage_factor)
    }
}

impl Horde {
    /// Raises this tick's broods, up to `most` monsters in all.
    pub(in crate::run) fn hatch_plain(
        &mut self,
        most: usize,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        let room = most.saturating_sub(self.monsters.len());
        for Birth { kind, around, nth } in self.take_births(room, moment) {
            self.hatch(Monster::plain(kind, moment), around, nth, obstacles, moment);
        }
    }

    /// Admits the `nth` of a brood beside a place.
    pub(super) fn hatch(
        &mut self,
        mut monster: Monster,
        around: Vec2,
        nth: u32,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        if monster.lair.is_none() || self.has_room_for_boss(moment) {
            let place = around + sunflower(nth + 1, 2.0 * monster.radius);
            (monster.worth, monster.is_unpaid) = (0, true);
            monster.put_at(obstacles.nearest_free(place, monster.body()));
            self.admit(monster, moment);
        }
    }
}
