//! Using a site: what the interact control does there.

use super::{Event, Run, SiteState, SiteStatus, tick::Simulation};
use crate::{
    arena::Draw,
    content::{Id, Monster, Role, Usage},
    geometry::turned,
    time::{seconds, ticks},
};
use glam::Vec2;
use std::f32::consts::TAU;

/// The metres from a site at which its guards rise.
const GUARD_DISTANCE: f32 = 7.0;

/// What the interact control would do at a site.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteAction {
    Use,
    Pay {
        gold: u32,
    },
    WakeGuards,
    /// These two do nothing, and say why.
    TooPoor {
        gold: u32,
    },
    NoBossToCall,
}

impl SiteAction {
    pub fn is_possible(self) -> bool {
        !matches!(self, Self::TooPoor { .. } | Self::NoBossToCall)
    }
}

impl Run {
    pub fn sites(&self) -> &[SiteState] {
        &self.state.world.sites
    }

    /// Returns what the interact control would do beside a site, or `None` if it isn't used that way
    /// now.
    pub fn site_action(&self, state: &SiteState) -> Option<SiteAction> {
        let site = &self.content.sites[state.kind];
        let action = match (state.status, &site.usage) {
            (SiteStatus::Ready, _) | (SiteStatus::Open, Usage::Interact) => SiteAction::Use,
            (SiteStatus::Open, &Usage::Pay { gold }) if gold > self.hero().gold => {
                SiteAction::TooPoor { gold }
            }
            (SiteStatus::Open, &Usage::Pay { gold }) => SiteAction::Pay { gold },
            (SiteStatus::Open, Usage::Guards { .. }) => return Some(SiteAction::WakeGuards),
            _ => return None,
        };
        let callable =
            || self.state.director.boss_schedule()?.callable(&self.state.horde, &self.content);
        Some(if site.calls_boss() && callable().is_none() {
            SiteAction::NoBossToCall
        } else {
            action
        })
    }

    /// Returns the index of the nearest site in the hero's reach that has an action, and that action.
    pub fn site_in_reach(&self) -> Option<(usize, SiteAction)> {
        let distance = |state: &SiteState| state.position.distance(self.hero().position);
        let is_in_reach = |state: &SiteState| {
            let (site, hero) = (&self.content.sites[state.kind], self.hero().position);
            distance(state) <= site.reach()
                && self.terrain_map().is_none_or(|map| map.faces(hero, state.position, site.radius))
        };
        let near = self.sites().iter().enumerate().filter(|(_, it)| is_in_reach(it));
        let usable =
            near.filter_map(|(index, it)| Some((index, self.site_action(it)?, distance(it))));
        usable.min_by(|a, b| a.2.total_cmp(&b.2)).map(|(index, action, _)| (index, action))
    }

    /// Whether a site that is charged by standing has enough monsters around it.
    pub fn has_crowd_for(&self, state: &SiteState) -> bool {
        state.has_crowd(&self.content.sites[state.kind], &self.state.horde)
    }
}

impl Simulation<'_> {
    /// Advances each site, and uses those that are done and don't wait for the player.
    pub(super) fn advance_sites(&mut self) {
        for index in 0..self.world.sites.len() {
            let state = &mut self.world.sites[index];
            if !state.advance(&self.player.hero, self.horde, &mut self.ctx) {
                continue;
            }
            let site = &self.ctx.content.sites[state.kind];
            if site.waits_for_player(self.ctx.content) {
                state.status = SiteStatus::Ready;
                self.ctx
                    .events
                    .push(Event::SiteReady { site: state.kind, position: state.position });
            } else {
                self.use_site(index);
            }
        }
    }

    pub(super) fn act_at_site(&mut self, index: usize, action: SiteAction) {
        match action {
            SiteAction::Use => self.use_site(index),
            SiteAction::Pay { gold } => {
                self.player.hero.spend_gold(gold);
                self.use_site(index);
            }
            SiteAction::WakeGuards => self.wake_guards(index),
            SiteAction::TooPoor { .. } | SiteAction::NoBossToCall => {}
        }
    }

    fn guard_kind(&mut self) -> Option<Id<Monster>> {
        let of_wave = self.ctx.content.wave_at(&self.arena.id, seconds(self.ctx.now));
        of_wave
            .map(|(kind, _)| kind)
            .or_else(|| self.spawning.draw(&Draw::Role(Role::Melee), self.arena, &self.ctx))
    }

    fn wake_guards(&mut self, index: usize) {
        let SiteState { kind: site, position, .. } = self.world.sites[index];
        let Usage::Guards { ref monster, count, elites } = self.ctx.content.sites[site].usage
        else {
            return;
        };
        let kind = monster.as_ref().map(|it| it.id()).or_else(|| self.guard_kind());
        let mut guards = Vec::new();
        for (nth, kind) in (0..count).zip(kind.into_iter().cycle()) {
            let mut guard = self.spawning.difficulty.monster(kind, &self.ctx);
            if nth < elites {
                self.spawning.make_elite(&mut guard, &self.ctx);
            }
            // Guards can be woken again and again, so only the site pays.
            (guard.is_unpaid, guard.has_xp) = (true, false);
            let outward = turned(Vec2::X, TAU * nth as f32 / count as f32);
            let clear = self
                .obstacles
                .nearest_free(position + outward * GUARD_DISTANCE, self.player.hero.body());
            guard.put_at(self.obstacles.nearest_free(clear, guard.body()));
            guard.facing = -outward;
            guards.push(self.horde.next_serial);
            self.horde.spawn(guard, &mut self.ctx);
        }
        let state = &mut self.world.sites[index];
        (state.status, state.guards) = (SiteStatus::Guarded, guards);
        self.ctx.events.push(Event::SiteGuards { site, position });
    }

    fn use_site(&mut self, index: usize) {
        let (state, ctx) = (&mut self.world.sites[index], &mut self.ctx);
        let site = &ctx.content.sites[state.kind];
        let until = (site.recharge > 0.0).then(|| ctx.now + ticks(site.recharge));
        (state.status, state.progress) = (SiteStatus::Spent { until }, 0.0);
        ctx.events.push(Event::SiteUse { site: state.kind, position: state.position });
        self.apply_outcomes(&site.outcomes);
    }
}
