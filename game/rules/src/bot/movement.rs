//! Where a bot walks. It scores sampled directions: toward bosses and orbs, and away from dense
//! crowds and from attacks that it can't dodge.

use super::{
    Behaviour,
    cards::is_worth_a_visit,
    dodging::{Dodging, Threat},
    objectives::objective_position,
    sites::{Errand, errand},
};
use crate::{content::DodgeStyle, geometry::on_screen, run::Run, time::Tick};
use glam::Vec2;
use std::f32::consts::TAU;

/// The ticks between movement decisions.
const DECISION_TICKS: Tick = 6;
const DIRECTIONS: u32 = 16;
/// How far ahead a direction is scored, in metres, for a walk.
const WALK_LOOKAHEAD: f32 = 1.6;
/// The distance within which a bot lunges for a monster, in metres.
const GRAB_DISTANCE: f32 = 3.5;
/// The distance from which the bot fights a boss, in metres.
const DUEL_DISTANCE: f32 = 3.6;
/// Monsters within this many metres count toward a direction's cost.
const AWARENESS_RADIUS: f32 = 9.0;
/// The bot prefers to keep this many metres from a wall.
const CRAMPED: f32 = 2.5;
/// It fetches nothing that is more than this many metres of walking away.
const MAX_FETCH: f32 = 24.0;
/// On its way to a site, it still picks up the orbs within this many metres.
const WAYSIDE: f32 = 5.0;

#[derive(Clone, Default)]
pub(crate) struct Movement {
    pub(super) movement: Vec2,
}

impl Movement {
    pub(super) fn movement(
        &mut self,
        behaviour: &Behaviour,
        threats: &[Threat],
        is_dodging: bool,
        run: &Run,
    ) -> Vec2 {
        let style = run.hero().dodge_profile(run.content()).style;
        if is_dodging
            && style == DodgeStyle::Grab
            && let Some(direction) = grab_direction(threats, run)
        {
            return direction;
        }
        // A parry goes nowhere, so the bot keeps to the way that it was walking.
        let is_dodging = is_dodging && style != DodgeStyle::Parry;
        if is_dodging || run.now().is_multiple_of(DECISION_TICKS) {
            self.movement = self.decide(behaviour, threats, is_dodging, run);
        }
        self.movement
    }

    fn decide(
        &self,
        behaviour: &Behaviour,
        threats: &[Threat],
        is_dodging: bool,
        run: &Run,
    ) -> Vec2 {
        let hero = run.hero();
        let near: Vec<Vec2> = (run.monsters().iter().map(|monster| monster.position))
            .filter(|position| {
                position.distance_squared(hero.position) < AWARENESS_RADIUS * AWARENESS_RADIUS
            })
            .collect();
        let wish = goal(behaviour, run).map_or(Vec2::ZERO, |goal| run.way_to(goal));
        let can_dodge = hero.can_dodge(run.now(), run.content())
            && !matches!(behaviour.dodging, Dodging::OnSight);
        // The bot takes more risk while it has health and the mana to dodge.
        let caution = behaviour.caution.max(if can_dodge { 0.0 } else { 1.2 })
            * (2.0 - hero.hp / hero.stats.max_hp);
        let reach =
            if is_dodging { hero.dodge_profile(run.content()).distance } else { WALK_LOOKAHEAD };
        let cost = |direction: Vec2| {
            let (map, step) = (run.terrain_map(), direction * reach);
            let place = map.map_or(hero.position + step, |map| map.slide(hero.position, step));
            let covered = if map.is_some() && reach > 0.0 {
                (place - hero.position) / reach
            } else {
                direction
            };
            // With a wall at its back, the bot is easily surrounded.
            let cramped = map.map_or(0.0, |map| (CRAMPED - map.room(place)).max(0.0));
            let crowding: f32 =
                near.iter().map(|it| 1.0 / (1.0 + it.distance_squared(place))).sum();
            let danger: f32 = (threats.iter())
                .filter(|threat| !(can_dodge && threat.allows_perfect_dodge) || is_dodging)
                .map(|threat| (0.7 - threat.shape.distance(place)).clamp(0.0, 6.0))
                .sum();
            let hazard: f32 =
                (run.patches().iter().filter(|it| run.content().rules.ground[it.rule].harmful))
                    .map(|it| (it.radius + 0.5 - it.centre.distance(place)).max(0.0))
                    .sum();
            let beyond_edge = (place.length() + 6.0 - run.arena().radius).max(0.0);
            crowding * caution + danger * 3.0 + hazard + beyond_edge * 0.5 + cramped * 0.12
                - covered.dot(wish)
                - 0.15 * direction.dot(self.movement)
        };
        (0..DIRECTIONS)
            .map(|nth| {
                run.way_among_props(
                    hero.position + Vec2::from_angle(TAU * nth as f32 / DIRECTIONS as f32) * reach,
                )
            })
            .chain((!is_dodging).then_some(Vec2::ZERO))
            .map(|direction| (direction, cost(direction)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Vec2::ZERO, |(direction, _)| direction)
    }
}

/// Returns the way to the toughest monster within a lunge, unless the bot has to get clear of
/// something that lingers.
fn grab_direction(threats: &[Threat], run: &Run) -> Option<Vec2> {
    let hero = run.hero().position;
    if threats.iter().any(|it| !it.allows_perfect_dodge && it.shape.contains(hero)) {
        return None;
    }
    let near =
        run.monsters().iter().filter(|it| it.position.distance(hero) - it.radius < GRAB_DISTANCE);
    (near.max_by(|a, b| a.hp.total_cmp(&b.hp))?.position - hero).try_normalize()
}

/// Returns where the bot wants to go. In order of priority, that is a trial's objective or a boss
/// (an arrow points to those from anywhere), an item, a merchant, a site or a character, the best orb, or a monster to fight.
fn goal(behaviour: &Behaviour, run: &Run) -> Option<Vec2> {
    if let Some(objective_position) = objective_position(run).filter(|_| behaviour.hunts_bosses) {
        return Some(objective_position);
    }
    let hero = run.hero().position;
    let nearest =
        |a: &Vec2, b: &Vec2| a.distance_squared(hero).total_cmp(&b.distance_squared(hero));
    let is_straight =
        |place: Vec2| run.terrain_map().is_none_or(|map| map.is_straight(hero, place));
    let is_near = |place: Vec2| {
        on_screen(hero, place)
            && run.terrain_map().is_none_or(|map| map.walking_distance(place, hero) <= MAX_FETCH)
    };
    if let Some(boss) = run.bosses().map(|boss| boss.position).min_by(nearest) {
        if behaviour.hunts_bosses {
            // It stops a little beyond the standoff, instead of pressing against it.
            let near = DUEL_DISTANCE + run.content().rules.bosses.standoff / 3.0;
            return (boss.distance(hero) > near || !is_straight(boss)).then_some(boss);
        } else if on_screen(hero, boss) {
            return Some(hero + (hero - boss));
        }
    }
    let drops = run.drops().iter().map(|drop| drop.position).filter(|&it| is_near(it));
    if let Some(drop) = drops.min_by(nearest) {
        return Some(drop);
    }
    let merchants = run.merchants().iter().filter(|it| is_worth_a_visit(it, run));
    if let Some(merchant) = merchants.map(|it| it.position).find(|&it| is_near(it)) {
        return Some(merchant);
    }
    let errand = behaviour.visits_sites.then(|| errand(behaviour, run)).flatten();
    let is_allowed = |place: Vec2| match errand {
        None => on_screen(hero, place),
        Some(Errand::Walk(_)) => place.distance(hero) <= WAYSIDE,
        Some(Errand::Stay { centre, radius }) => place.distance(centre) <= radius,
    };
    let orb = (run.orbs().iter())
        .filter(|orb| orb.speed == 0.0 && is_allowed(orb.position) && is_straight(orb.position))
        .map(|orb| (orb.position, (orb.xp as f32).sqrt() / (1.0 + orb.position.distance(hero))))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some(Errand::Walk(site)) = errand {
        // An orb behind the bot would keep it from ever arriving.
        let ahead = orb.filter(|(it, _)| (*it - hero).dot(run.way_to(site)) > 0.0);
        return Some(ahead.map_or(site, |(position, _)| position));
    }
    let monsters = run.monsters().iter().map(|it| it.position).filter(|&it| is_allowed(it));
    let target = monsters.min_by(nearest).filter(|target| {
        behaviour.hunts_bosses && target.distance(hero) > DUEL_DISTANCE && is_straight(*target)
    });
    orb.map(|(position, _)| position).or(target)
}
