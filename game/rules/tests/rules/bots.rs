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
