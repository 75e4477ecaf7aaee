//! What every shipped arena promises a player who is among thousands of monsters.

use crate::{
    files::GameFiles,
    level::{Level, arena_ids},
};
use glam::Vec2;
use gv_rules::{
    arena::Arena,
    bot::Bot,
    content::{Content, Locomotion, Monster, Scenario},
    layout::Layout,
    run::{Cheat, DamageCause, Event, Input, Run, Setup},
    terrain::CLEARANCE,
    time::ticks,
};
use std::sync::Arc;

fn shipped_arenas() -> (Arc<Content>, Vec<Arena>) {
    let files = GameFiles::shipped();
    let (content, engine) = (Content::load(&files).unwrap(), crate::testing::engine(&files));
    let load = |id| {
        let Level { arena, warnings, .. } = Level::load(id, &engine, &files, &content).unwrap();
        assert_eq!(warnings, [], "{id}");
        arena
    };
    let arenas = arena_ids(&files).into_iter().map(load).collect();
    (Arc::new(content), arenas)
}

fn grid(arena: &Arena, step: usize) -> impl Iterator<Item = Vec2> {
    let reach = arena.radius as i32;
    let metres = move || (-reach..reach).step_by(step).map(|it| it as f32);
    metres().flat_map(move |z| metres().map(move |x| Vec2::new(x, z)))
}

/// Starts a run with the arena's own spawners, props and sites, and a hero who can't be hurt.
fn invulnerable_run(content: &Arc<Content>, arena: Arena, setup: Setup) -> Run {
    let scenario =
        Scenario { spawners: true, props: true, invulnerable: true, ..Scenario::default() };
    Run::new(content.clone(), arena, &Setup { scenario: Some(scenario), ..setup }).unwrap()
}

fn assert_nothing_is_in_a_wall(run: &Run) {
    let walkers = run.monsters().iter().filter(|it| it.locomotion != Locomotion::Fly);
    let places = (walkers.map(|it| it.position))
        .chain(run.orbs().iter().filter(|orb| orb.speed == 0.0).map(|orb| orb.position))
        .chain(run.drops().iter().map(|drop| drop.position))
        .chain(run.pots().iter().copied())
        .chain([run.hero().position]);
    for place in places {
        let room = run.terrain_map().unwrap().room(place);
        assert!(room + 0.01 >= CLEARANCE, "{}: {place} on tick {}", run.arena().id, run.now());
    }
}

#[test]
fn each_arena_is_mostly_open_with_room_at_its_altars_and_for_all_its_sites() {
    let (content, arenas) = shipped_arenas();
    for arena in arenas {
        let (id, map) = (&arena.id, arena.maps(&content).unwrap().high_tide);
        let open = grid(&arena, 1).filter(|&place| map.room(place) > 0.0).count() as f32;
        let share = open / (std::f32::consts::PI * arena.radius.powi(2));
        assert!(share >= 0.55, "{id}: {share}");
        for &altar in &arena.altars {
            assert!(map.room(altar) >= 10.0, "{id}: {} m at {altar}", map.room(altar));
        }
        let scattered = content.sites.iter().filter(|(_, site)| site.arenas.allows(id));
        let wanted =
            scattered.map(|(_, site)| site.count as usize).sum::<usize>() + arena.sites.len();
        for seed in 0..5 {
            assert_eq!(
                Layout::scatter(&content, &arena, seed).sites.len(),
                wanted,
                "{id}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_hero_who_stands_still_anywhere_is_reached_and_hit() {
    let (content, arenas) = shipped_arenas();
    let is_hit = |it: &Event| matches!(it, Event::HeroHit { cause: DamageCause::Monster(_), .. });
    for arena in arenas {
        let map = arena.maps(&content).unwrap().high_tide;
        // A place inside an obstacle moves to its edge, so nooks and shores are tried too.
        let inside = grid(&arena, 16).filter(|place| place.length() < arena.radius);
        for (seed, start) in (0..).zip(inside.map(|place| map.nearest_open(place))) {
            let setup = Setup { seed, ..Setup::default() };
            let mut run = invulnerable_run(&content, Arena { start, ..arena.clone() }, setup);

            let was_hit = (0..ticks(45.0)).any(|_| run.step(Input::default()).iter().any(is_hit));
            assert!(was_hit, "{}: at {start} with seed {seed}", arena.id);
            assert_nothing_is_in_a_wall(&run);
        }
    }
}

#[test]
fn nothing_ends_up_in_a_wall_in_a_fight_with_each_hero_and_each_boss() {
    let (content, arenas) = shipped_arenas();
    for arena in arenas {
        let is_here = |it: &Monster| it.boss.is_some() && it.spawn.arenas.allows(&arena.id);
        let bosses = Vec::from_iter(content.monsters.iter().filter(|it| is_here(it.1)));
        let pairs = content.heroes.iter().zip(bosses.iter().cycle());
        for (seed, ((hero, _), &(boss, _))) in (0..).zip(pairs) {
            let hero = Some(content.heroes.name(hero).into());
            let setup = Setup { seed, hero, ..Setup::default() };
            let mut run = invulnerable_run(&content, arena.clone(), setup);
            let mut bot = Bot::named("expert", seed).unwrap();
            run.cheat(Cheat::Skip(ticks(400.0))).unwrap();
            run.cheat(Cheat::Spawn { monster: boss, count: 1, dummy: false }).unwrap();
            let mut has_met_boss = false;
            for _ in 0..ticks(60.0) {
                bot.play(&mut run);
                has_met_boss |= run.bosses().any(|boss| boss.attack.is_some());
                assert_nothing_is_in_a_wall(&run);
            }
            assert!(has_met_boss, "{} with seed {seed}", arena.id);
        }
    }
}
