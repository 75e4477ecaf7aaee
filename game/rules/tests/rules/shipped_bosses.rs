//! The real bosses' patterns are all used, and all fair.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Action, Content, Monster},
    geometry::Shape,
    run::{AttackPhase, Event, Input, Setup},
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
fn each_arena_has_five_bosses_three_minutes_apart_and_a_finale_of_three_phases() {
    let content = shipped().content();
    let of_arena = |arena: &str| {
        let own = bosses(&content).filter(|(_, it)| it.spawn.arenas.allows(arena));
        let mut found = Vec::from_iter(own.map(|(id, it)| (it.boss.as_ref().unwrap(), id)));
        found.sort_by_key(|(boss, _)| boss.appears as u32);
        for (nth, (boss, id)) in found.iter().enumerate() {
            assert_eq!((boss.appears, boss.is_final), (180.0 * (nth + 1) as f32, nth == 4), "{id}");
            assert!(boss.returns > 0.0, "{id} is missing from endless play");
            assert!(
                !boss.is_final || boss.phases.len() == 2 && boss.phases[1].pairs.is_some(),
                "{id}"
            );
        }
        Vec::from_iter(found.into_iter().map(|(_, id)| id))
    };
    let forest = ["golem", "elder_treant", "beholder_queen", "obsidian_golem", "mountain_golem"];
    assert_eq!([of_arena("forest"), of_arena("a-mod's-arena")], [forest; 2]);
    assert_eq!(
        of_arena("swamp"),
        ["mire_golem", "toad_king", "rotten_treant", "venom_queen", "hydra"]
    );
    assert_eq!(
        of_arena("citadel"),
        ["frost_golem", "frost_queen", "warden", "rime_treant", "dragon"]
    );
}

#[test]
fn in_each_phase_a_boss_has_several_patterns_and_one_that_gets_over_walls_and_water() {
    for (id, monster) in bosses(&shipped().content()) {
        for phase in 1..=monster.boss.as_ref().unwrap().phases.len() as u32 + 1 {
            let mut patterns = monster.attacks.iter().filter(|it| it.is_in_phase(phase));
            assert!(patterns.clone().count() >= 3, "{id} in phase {phase}");
            assert!(
                patterns.any(|it| it.crosses_walls() && it.range >= 18.0),
                "{id} in phase {phase}"
            );
        }
    }
}

#[test]
fn the_mountain_golem_has_the_golems_six_patterns_and_the_obsidian_golem_none_of_them() {
    let content = shipped().content();
    let patterns = |id| &content.monsters[content.monsters.find(id).unwrap()].attacks;
    let six = ["swipe", "ground_slam", "rock_throw", "charge", "fire_pillars", "destruction_beam"];
    assert_eq!(Vec::from_iter(patterns("golem").iter().map(|it| &it.id)), six);
    for (own, first) in patterns("mountain_golem").iter().zip(patterns("golem")) {
        assert_eq!(own.id, first.id);
        assert_near(own.damage, f64::from(first.damage) * 1.5, 0.5);
    }
    assert!(patterns("obsidian_golem").iter().all(|it| !six.contains(&it.id.as_str())));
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
        // One hit leaves the boss in each of its phases in turn, and a third of its HP last.
        let phases = boss.boss.as_ref().unwrap().phases.iter().map(|it| it.hp_below - 0.01);
        let mut landed = BTreeSet::new();
        for left in [0.99].into_iter().chain(phases).chain([0.33]) {
            let fixture = duelling().probe(&format!(
                "trigger.timer.period = 9999\nreach = 30\ndelivery.ring.radius = 30\npayload.damage = {}",
                boss.hp * (1.0 - left)
            ));
            let scenario =
                format!("invulnerable = true\ngive = ['probe']\n{}", place(&[(id, 10.0, 0.0)]));
            let content = fixture.content();
            for seed in 0..4 {
                landed.extend(wander(
                    fixture.clone().seed(seed).world_of(content.clone(), &scenario),
                    id,
                    boss,
                ));
            }
        }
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
fn every_pattern_hits_a_hero_who_stands_and_can_be_escaped_on_foot_or_by_one_dodge_of_each_hero() {
    let duelling = duelling();
    for (id, boss) in bosses(&duelling.content()) {
        let (name, text) = (format!("bosses/{id}"), duelling.text(&format!("bosses/{id}")));
        let tables = Vec::from_iter(text.split("[[attacks]]"));
        for (pattern, table) in boss.attacks.iter().zip(&tables[1..]) {
            let table = table.replace("hp_below", "#").replace("cooldown", "cooldown = 999 #");
            let table = table.replace("from_phase", "#").replace("until_phase", "#");
            // The pattern comes in the closest pairs that any of its phases has.
            let phases = (2..).zip(&boss.boss.as_ref().unwrap().phases);
            let pairs =
                phases.filter_map(|(number, it)| it.pairs.filter(|_| pattern.is_in_phase(number)));
            let head = tables[0].replacen(
                "[boss]",
                &format!("[boss]\npairs = {}", pairs.reduce(f32::min).unwrap_or(0.0)),
                1,
            );
            let fixture = duelling.clone().with(&name, format!("{head}[[attacks]]{table}"));
            let (content, nearest) = (fixture.content(), pattern.min_range.max(2.1) + 0.1);
            let mut hits = 0;
            for share in [0.0, 0.15, 0.4, 0.7, 0.99] {
                let x = nearest + (pattern.range - nearest) * share;
                let scenario = format!("invulnerable = true\n{}", place(&[(id, x, 0.0)]));
                let world = |hero: &str| {
                    let setup = Setup { hero: Some(hero.into()), ..Setup::default() };
                    fixture.clone().setup(setup).world_of(content.clone(), &scenario)
                };
                hits += u32::from(is_hit(world("ranger"), Vec2::ZERO, None));
                let escapes = |hero, dodges_at| {
                    let mut ways =
                        (0..8).map(|nth| Vec2::from_angle(nth as f32 * 45_f32.to_radians()));
                    ways.any(|way| !is_hit(world(hero), way, dodges_at))
                };
                for hero in content.heroes.names() {
                    // A parry goes nowhere, so it has to be timed to the strike.
                    let mut moments = (30..130).step_by(10).map(Some);
                    let is_fair = escapes(hero, None) || moments.any(|it| escapes(hero, it));
                    assert!(is_fair, "{hero} can't escape {id}'s {} from {x} m", pattern.id);
                }
            }
            // A circle around the boss may exist only for its aftermath, and so be used from far
            // away.
            let least = if table.contains("brood") { 1 } else { 5 };
            assert!(hits >= least, "{id}'s {} misses a hero who stands", pattern.id);
        }
    }
}
