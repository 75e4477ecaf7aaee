//! The real bosses' patterns are all used, and all fair.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Action, Content, Monster},
    geometry::Shape,
    run::{AttackPhase, Event, Input},
};
use std::collections::BTreeSet;

fn bosses(content: &Content) -> impl Iterator<Item = (&str, &Monster)> {
    let bosses = content.monsters.iter().filter(|(_, it)| it.is_boss());
    bosses.map(|(id, boss)| (content.monsters.name(id), boss))
}

/// Returns a fixture with no room for broods, so that every hit is the boss's own.
fn duelling() -> Fixture {
    (shipped().edit("modes/standard", "\nmost_alive = ", "\nmost_alive = 1 # "))
        .edit("rules", "\ncritical = ", "\ncritical = 1 # ")
        .edit("rules", "\nshed_xp = ", "\nshed_xp = 0 # ")
}

#[test]
fn five_bosses_come_three_minutes_apart_and_the_last_is_final_and_pairs_its_patterns() {
    let content = shipped().content();
    let mut found = Vec::from_iter(bosses(&content).map(|(id, monster)| {
        let boss = monster.boss.as_ref().unwrap();
        assert!(monster.attacks.len() >= if id.contains("golem") { 6 } else { 4 }, "{id}");
        assert!(boss.returns > 0.0, "{id} is missing from endless play");
        (boss.appears as u32 / 60, id, boss.is_final, boss.pairs)
    }));
    found.sort_by_key(|it| it.0);
    let expected = [
        (3, "golem", false, 0.0),
        (6, "elder_treant", false, 0.0),
        (9, "beholder_queen", false, 0.0),
        (12, "obsidian_golem", false, 0.0),
        (15, "mountain_golem", true, 1.25),
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_later_golems_have_all_six_patterns_from_the_start_and_hit_harder() {
    let content = shipped().content();
    let patterns = |id| &content.monsters[content.monsters.find(id).unwrap()].attacks;
    let six = ["swipe", "ground_slam", "rock_throw", "charge", "fire_pillars", "destruction_beam"];
    assert_eq!(Vec::from_iter(patterns("golem").iter().map(|it| &it.id)), six);
    for (id, factor) in [("obsidian_golem", 1.2), ("mountain_golem", 1.5)] {
        for (own, first) in patterns(id).iter().zip(patterns("golem")) {
            assert_eq!((&own.id, own.hp_below), (&first.id, 1.0));
            assert_near(own.damage, f64::from(first.damage) * factor, 0.5);
        }
    }
}

/// Walks, stands and turns near the altar, and returns the patterns that hit.
fn wander(mut world: World, id: &str, boss: &Monster) -> BTreeSet<usize> {
    let (mut landed, mut shown) = (BTreeSet::new(), Vec::<Shape>::new());
    let is_shot = |pattern: usize| matches!(boss.attacks[pattern].action, Action::Shot { .. });
    for tick in 0..7_200_u32 {
        let leg = tick / 100 + world.seed() as u32;
        let goal = Vec2::X * 10.0 + Vec2::from_angle(leg as f32 * 2.4) * 12.0;
        let way = (goal - world.hero().position).normalize() * (leg % 3) as f32 / 2.0;
        world.hold(walk(way), 1);
        let (hero, monster) = (world.hero().position, world.monster(0));
        for missile in world.missiles().iter().filter(|it| it.previous == monster.position) {
            let ahead = missile.previous + missile.velocity.normalize() * 2.5;
            assert!(shown.iter().any(|it| it.contains(ahead)), "{id} shot outside {shown:?}");
        }
        let shot = world.events().iter().find_map(|event| match *event {
            Event::Strike { pattern, .. } if is_shot(pattern) => Some(pattern),
            _ => None,
        });
        if world.events().iter().any(is!(HeroHit { .. })) {
            landed.insert(shot.unwrap_or_else(|| {
                let attack = monster.attack.as_ref().unwrap();
                let pattern = &boss.attacks[attack.pattern];
                let is_swept = matches!(pattern.action, Action::Beam { .. })
                    && attack.shapes().any(|it| it.contains(hero));
                let is_shown = shown.iter().any(|it| it.contains(hero));
                assert!(is_shown || is_swept, "{id}'s {} hit {hero} outside {shown:?}", pattern.id);
                attack.pattern
            }));
        }
        if let Some(attack) = monster.attack.as_ref().filter(|it| it.phase == AttackPhase::WindUp) {
            shown = attack.shapes().collect();
        }
    }
    landed
}

#[test]
fn every_pattern_of_every_boss_is_used_and_hits_only_inside_its_telegraph() {
    for (id, boss) in bosses(&shipped().content()) {
        // One hit leaves the boss a third of its HP, so that all its patterns are available.
        let fixture = duelling().probe(&format!(
            "trigger.timer.period = 9999\nreach = 30\ndelivery.ring.radius = 30\npayload.damage = {}",
            boss.hp * 0.67
        ));
        let scenario =
            format!("invulnerable = true\ngive = ['probe']\n{}", place(&[(id, 10.0, 0.0)]));
        let content = fixture.content();
        let duel = |seed| {
            wander(fixture.clone().seed(seed).world_of(content.clone(), &scenario), id, boss)
        };
        let landed = BTreeSet::from_iter((0..12).flat_map(duel));
        assert_eq!(landed.len(), boss.attacks.len(), "of {id}'s, only {landed:?} landed");
    }
}

/// Whether the boss's first pattern, or pair, hits a hero who reacts by going one way.
fn is_hit(mut world: World, direction: Vec2, dodges_at: Option<u32>) -> bool {
    const REACTION: u32 = 15;
    world.until(is!(WindUp { .. }), 600);
    world.wait(REACTION);
    let mut busy = REACTION;
    for tick in REACTION..900 {
        if world.monster(0).attack.is_some() || !world.missiles().is_empty() {
            busy = tick;
        } else if tick > busy + 3 {
            break;
        }
        world.hold(Input { movement: direction, aim: None, dodge: dodges_at == Some(tick) }, 1);
    }
    world.count(is!(HeroHit { .. })) > 0
}

#[test]
fn every_pattern_hits_a_hero_who_stands_and_can_be_escaped_on_foot_or_by_one_dodge() {
    let duelling = duelling();
    for (id, boss) in bosses(&duelling.content()) {
        let (name, text) = (format!("bosses/{id}"), duelling.text(&format!("bosses/{id}")));
        let tables = Vec::from_iter(text.split("[[attacks]]"));
        for (pattern, table) in boss.attacks.iter().zip(&tables[1..]) {
            let table = table.replace("hp_below", "#").replace("cooldown", "cooldown = 999 #");
            let fixture = duelling.clone().with(&name, format!("{}[[attacks]]{table}", tables[0]));
            let (content, nearest) = (fixture.content(), pattern.min_range.max(2.1) + 0.1);
            let mut hits = 0;
            for share in [0.0, 0.15, 0.4, 0.7, 0.99] {
                let x = nearest + (pattern.range - nearest) * share;
                let scenario = format!("invulnerable = true\n{}", place(&[(id, x, 0.0)]));
                let world = || fixture.world_of(content.clone(), &scenario);
                hits += u32::from(is_hit(world(), Vec2::ZERO, None));
                let escapes = |dodges_at| {
                    let mut ways =
                        (0..8).map(|nth| Vec2::from_angle(nth as f32 * 45_f32.to_radians()));
                    ways.any(|way| !is_hit(world(), way, dodges_at))
                };
                assert!(escapes(None) || escapes(Some(30)), "{id}'s {} from {x} m", pattern.id);
            }
            // A circle around the boss may exist only for its aftermath, and so be used from far
            // away.
            let least = if table.contains("brood") { 1 } else { 5 };
            assert!(hits >= least, "{id}'s {} misses a hero who stands", pattern.id);
        }
    }
}
