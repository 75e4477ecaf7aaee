//! The state of each site, and the hero's progress toward what it asks.

use crate::{
    content::{Id, Site, Usage},
    geometry::{Shape, on_screen},
    layout::Layout,
    run::{
        Event, Hero,
        editing::hot_reload::Remap,
        monsters::{Horde, monster::Removal},
        tick::TickContext,
    },
    time::{TICK, Tick},
};
use glam::Vec2;

/// The metres from which a site is seen, and a secret one.
const SIGHT: f32 = 26.0;
const SECRET_SIGHT: f32 = 7.0;
/// The metres round a site in which monsters count for its charge.
const CROWD_RADIUS: f32 = 12.0;
/// How fast a charge drains while the hero is away, against how fast it fills.
const DRAIN: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct SiteState {
    pub kind: Id<Site>,
    pub position: Vec2,
    pub status: SiteStatus,
    /// How much of what it asks is done, from 0 to 1.
    pub progress: f32,
    /// Whether it is on the minimap.
    pub is_seen: bool,
    /// The serials of its living guards.
    pub guards: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiteStatus {
    Open,
    Guarded,
    /// What it asks is done, and it waits for the interact control.
    Ready,
    /// It has been used, and opens again at this tick, if ever.
    Spent {
        until: Option<Tick>,
    },
}

impl SiteState {
    pub(crate) fn all_of(layout: &Layout) -> Vec<Self> {
        let states = layout.sites.iter().map(|it| Self {
            kind: it.kind,
            position: it.position,
            status: SiteStatus::Open,
            progress: 0.0,
            is_seen: false,
            guards: Vec::new(),
        });
        states.collect()
    }

    /// Returns the sites of a new layout. Each that stands where it stood keeps its state.
    pub(crate) fn hot_reload(old: &[Self], layout: &Layout, map: &Remap) -> Vec<Self> {
        let kept = |new: Self| {
            let same = old
                .iter()
                .find(|it| it.position == new.position && map.id(it.kind) == Some(new.kind));
            same.map_or(new.clone(), |old| Self { kind: new.kind, ..old.clone() })
        };
        Self::all_of(layout).into_iter().map(kept).collect()
    }

    /// Whether the site has the crowd that it needs to charge.
    pub(crate) fn has_crowd(&self, site: &Site, horde: &Horde) -> bool {
        let Usage::Stand { monsters, .. } = site.usage else { return true };
        let is_near = |position: Vec2| {
            Shape::Circle { centre: self.position, radius: CROWD_RADIUS }.contains(position)
        };
        let near = horde.monsters.iter().filter(|it| is_near(it.position));
        near.take(monsters as usize).count() == monsters as usize
    }

    /// Advances by one tick, while its dead are still in the horde. Returns whether all that the site
    /// asks has just been done.
    pub(crate) fn advance(&mut self, hero: &Hero, horde: &Horde, ctx: &mut TickContext) -> bool {
        let (site, distance) =
            (&ctx.content.sites[self.kind], self.position.distance(hero.position));
        if !self.is_seen && distance <= if site.secret { SECRET_SIGHT } else { SIGHT } {
            self.is_seen = true;
            ctx.events.push(Event::SiteFound { site: self.kind, position: self.position });
        }
        match (self.status, &site.usage) {
            (SiteStatus::Spent { until }, _) if until.is_some_and(|until| ctx.now >= until) => {
                self.reset()
            }
            (SiteStatus::Open, &Usage::Stand { ring, seconds, .. }) => {
                let rate = match distance <= ring {
                    true => f32::from(self.has_crowd(site, horde)),
                    false => -DRAIN,
                };
                self.progress = (self.progress + rate * TICK / seconds).clamp(0.0, 1.0);
            }
            (SiteStatus::Open, &Usage::PerfectDodges { ring, count }) => {
                let is_inside =
                    hero.dodge.as_ref().is_some_and(|it| it.origin.distance(self.position) <= ring);
                if is_inside && ctx.events.iter().any(|it| matches!(it, Event::PerfectDodge { .. }))
                {
                    self.progress = ((self.progress * count as f32).round() + 1.0)
                        .min(count as f32)
                        / count as f32;
                }
            }
            (SiteStatus::Guarded, &Usage::Guards { count, .. }) => {
                self.count_guards(count, hero, horde)
            }
            (SiteStatus::Guarded, _) => self.reset(),
            _ => {}
        }
        self.progress >= 1.0 && matches!(self.status, SiteStatus::Open | SiteStatus::Guarded)
    }

    fn count_guards(&mut self, count: u32, hero: &Hero, horde: &Horde) {
        // A guard that explodes on screen counts as killed. One that despawns off screen was fled from.
        let was_left = |serial: &u32| {
            horde.find(*serial).is_none_or(|it| {
                matches!(it.removal, Some(Removal::Despawned))
                    && !on_screen(hero.position, it.position)
            })
        };
        if self.guards.iter().any(was_left) {
            return self.reset();
        }
        self.guards.retain(|&serial| horde.living(serial).is_some());
        self.progress = (1.0 - self.guards.len() as f32 / count as f32).max(0.0);
    }

    fn reset(&mut self) {
        (self.status, self.progress) = (SiteStatus::Open, 0.0);
        self.guards.clear();
    }
}
