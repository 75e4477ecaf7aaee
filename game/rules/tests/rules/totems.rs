//! Totems and towers, and the monsters that go for them.

use crate::{trials::*, world::*};
use glam::Vec2;
use gv_rules::run::{ObjectiveStatus, Outcome, TrialLoss};

const TOTEM: &str = "totem = { at = [20, 0], hp = 24, returns = 2 }\n";

fn siege(wave: &str, goals: &[&str]) -> Fixture {
    lethal_dodge_trial(&stage(
        &format!("{TOTEM}waves = [{{ count = 1, at = [8, 0], {wave} }}]"),
        goals,
    ))
}

#[test]
fn every_role_walks_past_the_hero_to_the_totem_whose_fall_loses_the_trial() {
    for (monster, hits) in [("slime", 3), ("cactus", 2), ("beholder", 2), ("golem", 2)] {
        let mut world = siege(&format!("monster = '{monster}'"), &[FOR_EVER, "goal.protect = {}"])
            .edit("trials/test", "hp = 24", if monster == "golem" { "hp = 30" } else { "hp = 24" })
            .world("");
        assert_eq!(
            ending(world.wait(1_200)),
            (Outcome::Dead, Some(TrialLoss::TotemFell)),
            "{monster}"
        );
        let counts = [world.count(is!(TotemHit { .. })), world.count(is!(TotemFall { .. }))];
        assert_eq!((counts, world.hero().hp), ([hits, 1], 100.0), "{monster}");
    }
}

#[test]
fn a_monsters_file_orders_its_targets_and_a_wave_overrules_it() {
    let hits = |file: &str, wave: &str| {
        let fixture = siege(&format!("monster = 'slime'{wave}"), &[FOR_EVER]);
        let mut world = fixture
            .edit("monsters/slime", "xp = 1", &format!("xp = 1\ntargets = {file}"))
            .world("");
        world.wait(330);
        (world.count(is!(TotemHit { .. })) > 0, world.count(is!(HeroHit { .. })) > 0)
    };
    assert_eq!(hits("['hero', 'totem']", ""), (false, true));
    assert_eq!(hits("['tower', 'totem', 'hero']", ""), (true, false));
    assert_eq!(hits("['tower']", ""), (false, true));
    assert_eq!(hits("['hero']", ", targets = ['totem']"), (true, false));
}

#[test]
fn a_protected_totem_is_done_when_its_stage_ends_and_keeps_its_hp() {
    let goals = [
        "goal.survive.seconds = 5.5",
        "goal.protect.above = 0.5",
        "goal.protect.above = 0.7, optional = true",
    ];
    let mut fixture = siege("monster = 'slime'", &goals);
    fixture = fixture
        .clone()
        .with("trials/test", fixture.text("trials/test") + &stage("sweeps = true", &[FOR_EVER]));
    let mut world = fixture.world("");
    world.wait(600);
    let ends = [
        is!(ObjectiveEnd { objective: 1, is_done: true, .. }),
        is!(ObjectiveEnd { objective: 2, is_done: false, .. }),
    ];
    assert_eq!(
        ends.map(|it| world.ticks_of(it)),
        [vec![329], world.ticks_of(is!(TotemHit { .. }))]
    );
    assert_eq!(world.trial().unwrap().totem.unwrap().0.hp, 16.0);
}

#[test]
fn a_replacement_is_not_the_protected_original() {
    let protect = "goal.protect = {}, optional = true";
    let fixture = siege("monster = 'slime', damage_factor = 3", &["goal.kill.count = 1", protect]);
    let later = stage("", &["goal.dodge.count = 1", protect]) + &stage(TOTEM, &[FOR_EVER, protect]);
    let mut world =
        fixture.clone().with("trials/test", fixture.text("trials/test") + &later).world("");
    world.until(is!(TotemFall { .. }), 600);
    assert_eq!(progress(world.wait(119))[1], (ObjectiveStatus::Failed, 0, 24));
    assert_eq!(progress(world.wait(1))[1], (ObjectiveStatus::Failed, 24, 24));
    assert_eq!(progress(world.damage_all().wait(60))[1], (ObjectiveStatus::Failed, 24, 24));
    assert_eq!(
        progress(world.damage_all().wait(60))[1],
        (ObjectiveStatus::Open, 24, 24),
        "a stage's own is new"
    );
}

#[test]
fn a_totem_blocks_a_walk_but_not_a_goal_on_its_place() {
    let goals = [FOR_EVER, "goal.reach = { at = [20, 0], radius = 0.5 }"];
    let mut world = lethal_dodge_trial(&stage(TOTEM, &goals)).world("");
    assert_near(world.hold(walk(Vec2::X), 400).hero().position.x, 18.55, 0.01);
    assert_eq!(progress(&world)[1].0, ObjectiveStatus::Done);
}

#[test]
fn in_any_run_one_that_goes_for_towers_fells_them_and_then_turns_on_the_hero() {
    let towering =
        small().probe("trigger.timer.period = 100\ntarget = 'self'\ndelivery.tower.duration = 60");
    for (targets, towers) in [("['tower', 'hero']", 0), ("['hero', 'tower']", 1)] {
        let fixture = towering.clone().edit(
            "monsters/slime",
            "xp = 1",
            &format!("xp = 1\ntargets = {targets}"),
        );
        let mut world =
            fixture.world(&format!("give = ['probe']\n{}", place(&[("slime", 0.0, -20.0)])));
        world.walk_to(Vec2::Y * 8.0).until(is!(HeroHit { .. }), 1_200);
        assert_eq!(world.shots().len(), towers);
    }
}
