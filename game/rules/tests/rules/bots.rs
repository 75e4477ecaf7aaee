//! How each bot plays.

use crate::world::*;
use glam::Vec2;
use gv_rules::bot::Bot;

#[test]
fn every_listed_bot_exists_and_no_other() {
    assert!(Bot::NAMES.iter().all(|name| Bot::named(name, 0).is_some()));
    assert!(Bot::named("nobody", 0).is_none());
}

#[test]
fn idle_takes_the_first_card_and_stands_still() {
    let mut world = small().ordinary();
    let first = world.cards().remove(0);
    world.play(600);
    assert!(world.report().artifacts.contains_key(&first));
    assert_eq!((world.hero().position, world.tally().dodges), (Vec2::ZERO, 0));
}

#[test]
fn most_of_the_experts_dodges_are_perfect() {
    let (mut dodges, mut perfect) = (0, 0);
    for seed in 0..5 {
        let world = small().seed(seed).world("invulnerable = true\nprops = true\ncrowd = 30");
        let report = world.played_by("expert").play(7_200).report();
        (dodges, perfect) = (dodges + report.dodges, perfect + report.perfect_dodges);
    }
    assert!(dodges >= 20 && perfect * 10 > dodges * 6, "{perfect} of {dodges}");
}

#[test]
fn the_expert_hunts_down_a_boss_that_is_out_of_sight() {
    let boss = place(&[("golem", 35.0, 0.0)]);
    let world = small().world(&format!("props = true\ngive = ['bolt:5', 'slash']\n{boss}"));
    world.played_by("expert").until(is!(BossDefeat { .. }), 90 * 60);
}

#[test]
fn the_expert_follows_a_recipe_to_its_combo() {
    let world = small().world("xp = 2000\ngive = ['bolt']");
    assert_eq!(world.played_by("expert").play(2).count(is!(Combo { .. })), 1);
}

#[test]
fn under_two_fifths_of_the_mashers_dodges_are_perfect() {
    let (mut dodges, mut perfect) = (0, 0);
    for seed in 0..5 {
        let world = small().seed(seed).world("invulnerable = true\nprops = true\ncrowd = 30");
        let report = world.played_by("masher").play(7_200).report();
        (dodges, perfect) = (dodges + report.dodges, perfect + report.perfect_dodges);
    }
    assert!(dodges >= 20 && perfect * 10 < dodges * 4, "{perfect} of {dodges}");
}

#[test]
fn the_coward_leaves_a_boss_alone() {
    let boss = place(&[("golem", 45.0, 0.0)]);
    let world = small().world(&format!("give = ['bolt:5', 'slash']\n{boss}"));
    assert_eq!(world.played_by("coward").play(90 * 60).count(is!(BossDefeat { .. })), 0);
}

#[test]
fn the_novice_picks_at_random_and_outlives_idle() {
    let life = |bot, seed| small().seed(seed).ordinary().played_by(bot).play(180 * 60).now();
    let lives = |bot| (0..5).map(|seed| life(bot, seed)).sum::<u32>();
    assert!(lives("novice") > lives("idle"));
    let takes_the_first = |seed| {
        let mut world = small().seed(seed).ordinary().played_by("novice");
        let first = world.cards().remove(0);
        world.play(1).report().artifacts.contains_key(&first)
    };
    assert!((1..20).contains(&(0..20).filter(|&seed| takes_the_first(seed)).count()));
}

#[test]
fn every_bot_gets_through_chests_blessings_shops_and_the_ending() {
    let fixture = (extended().edit("bosses/golem", "hp = 1000", "hp = 1"))
        .edit("bosses/golem", "duration = 2.5", "duration = 0")
        .copy("bosses/golem", "bosses/last", "appears = 180", "final = true\nappears = 30")
        .probe("trigger.timer.period = 1\ntarget = 'self'\ndelivery.ring.radius = 99\npayload.damage = 9")
        .edit("rules", "duel_distance = 30", "duel_distance = 200");
    for name in Bot::NAMES {
        let mut world = fixture.world(&format!(
            "spawners = true\ninvulnerable = true\ngold = 500\ngive = ['probe']\n{}",
            place(&[("golem", 3.0, 0.0)])
        ));
        let mut bot = Bot::named(name, 0).unwrap();
        // Moves are counted instead of ticks, so that a bot stuck in a menu fails and doesn't hang.
        (0..3_000).for_each(|_| _ = bot.play(&mut world.run));
        assert!(world.score().at_victory.is_some() && !world.blessings().is_empty(), "{name}");
        assert!(world.is_over() || world.now() > 2_500, "{name} is stuck");
    }
}
