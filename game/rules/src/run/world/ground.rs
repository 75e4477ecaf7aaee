//! Tagged ground: the arena's own pools and springs, and the puddles that attacks leave.

use crate::{
    arena::Arena,
    content::{Content, Locomotion},
    geometry::Shape,
    run::{
        Hero, combat::status::AppliedEffect, editing::hot_reload::Remap, monsters::Horde,
        tick::TickContext,
    },
    time::Tick,
};
use glam::Vec2;

/// The ticks between applications of the ground's effects.
const EFFECT_PERIOD: Tick = 15;
const MAX_PATCHES: usize = 256;

#[derive(Clone, Debug)]
pub struct Patch {
    /// An index into the rules' `ground`.
    pub rule: usize,
    pub centre: Vec2,
    pub radius: f32,
    pub ends: Option<Tick>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub(crate) patches: Vec<Patch>,
}

impl Ground {
    pub(crate) fn new(arena: &Arena, content: &Content) -> Self {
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

    pub(crate) fn hot_reload(&mut self, arena: &Arena, map: &Remap) {
        let mut puddles = std::mem::replace(self, Self::new(arena, map.new)).patches;
        puddles.retain_mut(|patch| patch.ends.is_some() && map.update_ground(&mut patch.rule));
        self.patches.append(&mut puddles);
    }

    /// Returns how slippery the ground is at a place, in seconds.
    pub(crate) fn slide_at(&self, place: Vec2, content: &Content) -> f32 {
        let under = self
            .patches
            .iter()
            .filter(|it| it.centre.distance_squared(place) <= it.radius * it.radius);
        under.map(|patch| content.rules.ground[patch.rule].slide).fold(0.0, f32::max)
    }

    pub(crate) fn advance(&mut self, hero: &mut Hero, horde: &mut Horde, ctx: &TickContext) {
        self.patches.retain(|patch| patch.ends.is_none_or(|ends| ctx.now < ends));
        let room = MAX_PATCHES.saturating_sub(self.patches.len());
        self.patches.extend(horde.new_puddles.drain(..).take(room));
        for &Patch { rule, centre, radius, .. } in
            self.patches.iter().filter(|_| ctx.now.is_multiple_of(EFFECT_PERIOD))
        {
            let circle = Shape::Circle { centre, radius };
            let is_grounded = |index: &usize| horde.monsters[*index].locomotion == Locomotion::Walk;
            let inside: Vec<_> = horde.touching(circle).filter(is_grounded).collect();
            for effect in &ctx.content.rules.ground[rule].effects {
                let applied = AppliedEffect { effect: effect.id(), level: 1, owner: None };
                if circle.contains(hero.position) && !hero.is_dodge_invulnerable(ctx) {
                    hero.apply_effect(applied, ctx);
                }
                for &index in &inside {
                    horde.monsters[index].apply_ambient_effect(applied, 1.0, ctx);
                }
            }
        }
    }
}
