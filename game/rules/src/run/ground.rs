//! Tagged ground: the arena's own pools and springs, and the puddles that attacks leave.

use super::{Hero, Moment, horde::Horde, retune::Remap, status::Affliction};
use crate::{arena::Arena, content::Content, geometry::Shape, time::Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Ticks between the times at which ground acts.
const PULSE: Tick = 15;
const MOST_PATCHES: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Patch {
    /// An index into the rules' `ground`.
    pub rule: usize,
    pub centre: Vec2,
    pub radius: f32,
    pub ends: Option<Tick>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ground {
    pub(super) patches: Vec<Patch>,
}

impl Ground {
    pub(super) fn new(arena: &Arena, content: &Content) -> Self {
        let patches = arena.ground.iter().filter_map(|it| {
            Some(Patch {
                rule: content.rules.ground_rule(&it.tag).ok()?,
                centre: it.position,
                radius: it.radius,
                ends: None,
            })
        });
        Self { patches: patches.collect() }
    }

    pub(super) fn retune(&mut self, arena: &Arena, map: &Remap) {
        let mut puddles = std::mem::replace(self, Self::new(arena, map.new)).patches;
        puddles.retain_mut(|patch| patch.ends.is_some() && map.carry_ground(&mut patch.rule));
        self.patches.append(&mut puddles);
    }

    pub(super) fn advance(&mut self, hero: &mut Hero, horde: &mut Horde, moment: &Moment) {
        self.patches.retain(|patch| patch.ends.is_none_or(|ends| moment.now < ends));
        let room = MOST_PATCHES.saturating_sub(self.patches.len());
        self.patches.extend(horde.spills.drain(..).take(room));
        for &Patch { rule, centre, radius, .. } in
            self.patches.iter().filter(|_| moment.now.is_multiple_of(PULSE))
        {
            let circle = Shape::Circle { centre, radius };
            let waders: Vec<_> = horde.touching(circle).collect();
            for effect in &moment.content.rules.ground[rule].effects {
                let affliction = Affliction { effect: effect.id(), level: 1, artifact: None };
                if circle.contains(hero.position) && !hero.is_untouchable(moment) {
                    hero.afflict(affliction, moment);
                }
                for &index in &waders {
                    horde.monsters[index].catch(affliction, 1.0, moment);
                }
            }
        }
    }
}
