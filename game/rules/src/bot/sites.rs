//! Which site or character a bot goes to. It knows only those that are on the minimap.

use super::{Behaviour, talk::new_topic};
use crate::{
    content::{SiteOutcome, Usage},
    run::{Milestone, Run, SiteAction, SiteState, SiteStatus},
    time::{Tick, ticks},
};
use glam::Vec2;

/// The bot leaves the start alone for this many seconds, to gain its first levels.
const FIRST_VISIT: f32 = 45.0;
/// It walks no more than this many metres for a site.
const MAX_WALK: f32 = 70.0;
/// It calls a boss that is due within this many seconds anyway, if the last one fell as quickly.
const EARLY_CALL: f32 = 45.0;
/// It goes to be healed below this share of its HP, and seeks trouble only above it.
const HURT: f32 = 0.6;

fn was_last_boss_easy(run: &Run) -> bool {
    let last = |is_wanted: fn(&Milestone) -> bool| {
        Some(run.tally().milestones.iter().rfind(|it| is_wanted(&it.1))?.0)
    };
    let fight = last(|it| matches!(it, Milestone::BossSpawn(_)))
        .zip(last(|it| matches!(it, Milestone::BossDefeat(_))));
    fight.is_some_and(|(rose, fell)| (rose..rose + ticks(EARLY_CALL)).contains(&fell))
}

fn is_wanted(state: &SiteState, run: &Run) -> bool {
    let (site, hero) = (&run.content().sites[state.kind], run.hero());
    let is_hurt = hero.hp < HURT * hero.stats.max_hp;
    let heals = matches!(site.outcomes.first(), Some(SiteOutcome::Heal { .. }));
    let is_soon = |due: Tick| due <= run.now() + ticks(EARLY_CALL);
    let is_timely = !site.calls_boss()
        || (run.next_boss().is_some_and(is_soon) && !is_hurt && was_last_boss_easy(run));
    match (state.status, run.site_action(state)) {
        (SiteStatus::Spent { .. }, _) => false,
        (SiteStatus::Guarded, _) => true,
        (_, Some(SiteAction::WakeGuards)) => !is_hurt && run.bosses().next().is_none(),
        (_, Some(action)) => action.is_possible() && is_timely && (is_hurt || !heals),
        (_, None) => state.progress > 0.0 || !is_hurt,
    }
}

pub(super) fn wants_site_in_reach(run: &Run) -> bool {
    run.site_in_reach().is_some_and(|(index, _)| is_wanted(&run.sites()[index], run))
}

/// Where a bot goes for a site.
pub(super) enum Errand {
    Walk(Vec2),
    /// It fights and collects as usual, but only within a circle.
    Stay {
        centre: Vec2,
        radius: f32,
    },
}

pub(super) fn errand(behaviour: &Behaviour, run: &Run) -> Option<Errand> {
    let hero = run.hero().position;
    let walk = |place: Vec2| {
        run.terrain_map().map_or(place.distance(hero), |map| map.walking_distance(place, hero))
    };
    let known = run
        .sites()
        .iter()
        .filter(|it| it.is_seen && run.now() >= ticks(FIRST_VISIT) && is_wanted(it, run));
    let nearest = known.map(|it| (it, walk(it.position))).min_by(|a, b| a.1.total_cmp(&b.1));
    let limit = nearest.map_or(MAX_WALK, |it| it.1.min(MAX_WALK));
    let mut near = run
        .characters()
        .filter(|it| it.position.distance(hero) < limit && walk(it.position) < limit);
    if let Some(character) = near.find(|it| new_topic(it.kind, behaviour, run).is_some()) {
        return Some(Errand::Walk(character.position));
    }
    let (state, metres) = nearest?;
    let site = &run.content().sites[state.kind];
    let radius = match (state.status, &site.usage) {
        (SiteStatus::Guarded, _) => 12.0,
        (SiteStatus::Open, Usage::Stand { ring, .. } | Usage::PerfectDodges { ring, .. }) => {
            ring - 1.0
        }
        _ => 0.0,
    };
    let centre = state.position;
    (metres <= MAX_WALK).then(|| {
        if centre.distance(hero) > radius {
            Errand::Walk(centre)
        } else {
            Errand::Stay { centre, radius }
        }
    })
}
