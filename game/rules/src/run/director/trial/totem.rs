//! The totem: a solid structure that takes hits, can be destroyed and may be replaced.

use super::TrialState;
use crate::{
    content::{self, Content},
    run::{
        Event, Hero,
        combat::hits::Hit,
        monsters::Horde,
        tick::TickContext,
        world::obstacles::{Body, Obstacles},
    },
    time::{Tick, ticks},
};
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Totem {
    pub position: Vec2,
    pub radius: f32,
    pub hp: f32,
    pub max_hp: f32,
    /// The tick of the latest hit. For a destroyed totem, that is when it fell.
    pub last_hit: Option<Tick>,
    /// The stage that placed the totem.
    pub(crate) stage: usize,
    pub(crate) is_replacement: bool,
}

impl Totem {
    pub fn is_standing(&self) -> bool {
        self.hp > 0.0
    }

    pub(super) fn is_kept(&self, above: f32) -> bool {
        !self.is_replacement && self.hp > self.max_hp * above
    }

    /// Returns how far the totem keeps the hero from a position, in metres.
    pub(super) fn clearance(&self, place: Vec2, hero: &Hero) -> f32 {
        (self.radius + hero.radius - self.position.distance(place)).max(0.0)
    }

    pub(super) fn repair(&mut self, share: f32) {
        if self.is_standing() {
            self.hp = (self.hp + self.max_hp * share).min(self.max_hp);
        }
    }

    pub(crate) fn take_hit(&mut self, hit: &Hit, ctx: &mut TickContext) {
        if !self.is_standing() {
            return;
        }
        let (position, damage) = (self.position, hit.damage.min(self.hp));
        (self.hp, self.last_hit) = (self.hp - damage, Some(ctx.now));
        ctx.events.push(Event::TotemHit { position, damage });
        ctx.events.extend((!self.is_standing()).then_some(Event::TotemFall { position }));
    }

    /// Pushes an overlapping body out of the totem.
    fn exclude(&self, position: &mut Vec2, body: Body, obstacles: &Obstacles) {
        let (offset, touching) = (*position - self.position, self.radius + body.radius);
        if offset.length_squared() < touching * touching {
            let beside = self.position + offset.normalize_or(Vec2::Y) * touching;
            *position = obstacles.nearest_free(beside, body);
        }
    }
}

impl TrialState {
    pub(super) fn totem_definition<'a>(&self, content: &'a Content) -> Option<&'a content::Totem> {
        content.trials[self.trial].totem_at(self.stage).map(|(_, totem)| totem)
    }

    /// Makes the totem match the trial's definition. An existing totem keeps its share of HP.
    pub(super) fn place_totem(&mut self, hero: &Hero, obstacles: &Obstacles, content: &Content) {
        let old = self.totem.take();
        let Some((stage, wanted)) = content.trials[self.trial].totem_at(self.stage) else { return };
        let (position, radius, max_hp) =
            (self.place(wanted.at, hero, obstacles), wanted.radius, wanted.hp);
        let (hp, last_hit, is_replacement) = match old.filter(|old| old.stage == stage) {
            Some(old) => (old.hp * (max_hp / old.max_hp), old.last_hit, old.is_replacement),
            None => (max_hp, None, false),
        };
        self.totem = Some(Totem { position, radius, hp, max_hp, last_hit, stage, is_replacement });
    }

    pub(super) fn update_totem(
        &mut self,
        hero: &mut Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) {
        let returns = self.totem_definition(ctx.content).map_or(0.0, |it| it.returns);
        let Some(totem) = &mut self.totem else { return };
        if totem.is_standing() {
            // A dodge passes through the totem, as it does through monsters.
            if hero.dodge.is_none() {
                let body = hero.body();
                totem.exclude(&mut hero.position, body, obstacles);
            }
            for monster in &mut horde.monsters {
                let body = monster.body();
                totem.exclude(&mut monster.position, body, obstacles);
            }
        } else if returns > 0.0 && totem.last_hit.is_some_and(|it| ctx.now >= it + ticks(returns)) {
            (totem.hp, totem.last_hit, totem.is_replacement) = (totem.max_hp, None, true);
        }
    }
}
