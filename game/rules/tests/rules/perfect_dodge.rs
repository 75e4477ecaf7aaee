//! The perfect dodge, Focus and the riposte.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::Event;

fn under_fire(fixture: Fixture, scenario: &str) -> World {
    fixture.world(&format!("{scenario}\n{}", place(&[("mortar", 0.0, -9.0)])))
}

/// Dodges the next strikes perfectly, in alternating directions.
fn dodge_perfectly(world: &mut World, dodges: usize) {
    for direction in [Vec2::X, Vec2::NEG_X].into_iter().cycle().take(dodges) {
        world.dodge_before_strike(5, direction);
    }
}

#[test]
fn a_dodge_six_ticks_before_the_lunge_is_perfect_and_one_eighteen_before_is_not() {
    let perfect = |lead| {
        let mut world = small().world(&place(&[("slime", 2.0, 0.0)]));
        world.dodge_before_strike(lead, Vec2::Y).tally().perfect_dodges
    };
    assert_eq!([perfect(6), perfect(18)], [1, 0]);
}

#[test]
fn the_window_is_ten_ticks_long() {
    let perfect =
        |lead| under_fire(small(), "").dodge_before_strike(lead, Vec2::X).tally().perfect_dodges;
    assert_eq!([perfect(0), perfect(10), perfect(11)], [1, 1, 0]);
}

#[test]
fn dodging_into_an_attack_is_perfect_and_dodging_beside_it_is_not() {
    let perfect = |direction| {
        let mut world = under_fire(small(), "");
        world.play(1).hold(walk(Vec2::X), 24).dodge_before_strike(6, direction);
        world.tally().perfect_dodges
    };
    assert_eq!([perfect(Vec2::NEG_X), perfect(Vec2::Y)], [1, 0]);
}

#[test]
fn a_projectile_lands_when_it_reaches_the_place_that_was_dodged_from() {
    let scenario = place(&[("cactus", 7.0, 0.0)]);
    let lands = small().world(&scenario).until(is!(HeroHit { .. }), 200);
    let perfect = |lead: u32| {
        let mut world = small().world(&scenario);
        world.play(lands - lead).hold(dodge(Vec2::Y), 1).play(40);
        assert_eq!(world.hero().hp, 100.0);
        world.tally().perfect_dodges
    };
    assert_eq!([perfect(8), perfect(16)], [1, 0]);
}

#[test]
fn one_dodge_of_two_attacks_earns_one_award_and_half_its_mana() {
    let mut world = small().world(&place(&[("mortar", 0.0, -9.0), ("mortar", 0.0, 9.0)]));
    world.dodge_before_strike(0, Vec2::X);
    assert_eq!((world.count(is!(Strike { .. })), world.count(is!(PerfectDodge { .. }))), (2, 1));
    assert_eq!((world.hero().mana, world.hero().focus.stacks), (85.0, 1));
}

#[test]
fn an_attack_during_grace_gives_no_perfect_dodge() {
    let fixture = small().copy("monsters/mortar", "monsters/late", "windup = 1", "windup = 1.2");
    let mut world = fixture.world(&place(&[("mortar", 0.0, -9.0), ("late", 0.0, 9.0)]));
    world.play(68).hold(dodge(Vec2::X), 1).play(20);
    assert_eq!(world.ticks_of(is!(Strike { .. })), [60, 72]);
    assert_eq!(world.tally().perfect_dodges, 0);
}

#[test]
fn focus_stacks_to_five_and_each_adds_half_to_the_multiplier() {
    let mut world = under_fire(small(), "");
    for expected in [1.5, 2.0, 2.5, 3.0, 3.5, 3.5] {
        dodge_perfectly(&mut world, 1);
        assert_eq!(world.hero().focus.multiplier(world.content()), expected);
    }
}

#[test]
fn focus_multiplies_the_score_of_a_kill() {
    let fixture = small().probe(
        "trigger = 'perfect_dodge'\ndelivery.ring = { radius = 9 }\npayload = { damage = 10 }",
    );
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("slime", 2.0, 0.0)])));
    assert_eq!(world.dodge_before_strike(5, Vec2::Y).score().points(), 15);
}

#[test]
fn a_perfect_dodge_heals_only_while_focus_is_full() {
    let fixture = small().edit("rules", "focus_bonus", "full_focus_heal = 0.03\nfocus_bonus");
    let mut world = under_fire(fixture, "");
    assert_eq!(world.play(200).hero().hp, 80.0);
    dodge_perfectly(&mut world, 5);
    assert_eq!((world.hero().focus.stacks, world.hero().hp), (5, 80.0));
    dodge_perfectly(&mut world, 2);
    assert_near(world.hero().hp, 86.0, 0.01);
}

#[test]
fn slimes_give_only_the_first_three_stacks() {
    let mut world = small().world(&place(&[("slime", 2.0, 0.0)]));
    dodge_perfectly(&mut world, 5);
    assert_eq!((world.tally().perfect_dodges, world.hero().focus.stacks), (5, 3));
}

#[test]
fn one_stack_fades_after_each_five_seconds_without_a_perfect_dodge() {
    let mut world = under_fire(small().edit("monsters/mortar", "range = 100", "range = 12"), "");
    dodge_perfectly(&mut world, 2);
    assert_eq!(world.hold(walk(Vec2::Y), 120).play(179).hero().focus.stacks, 2);
    assert_eq!(world.play(1).hero().focus.stacks, 1);
    assert_eq!(world.play(299).hero().focus.stacks, 1);
    assert_eq!(world.play(1).hero().focus.stacks, 0);
}

#[test]
fn any_hit_removes_two_stacks_even_on_a_shield() {
    let mut world = under_fire(small(), "give = ['shell']");
    dodge_perfectly(&mut world, 3);
    world.until(is!(HeroHit { shielded: true, .. }), 200);
    assert_eq!(world.hero().focus.stacks, 1);
}

#[test]
fn a_riposte_is_charged_every_five_seconds_and_slows_time_for_longer() {
    let mut world = under_fire(small(), "");
    dodge_perfectly(&mut world, 4);
    let slowed = world.log.iter().filter_map(|(tick, event)| match event {
        Event::SlowMotion { speed, seconds } => Some((*tick, *speed, *seconds)),
        _ => None,
    });
    assert_eq!(
        slowed.collect::<Vec<_>>(),
        [(60, 0.3, 0.6), (180, 0.3, 0.2), (300, 0.3, 0.2), (420, 0.3, 0.6)]
    );
    assert_eq!(world.ticks_of(is!(PerfectDodge { riposte: true })), [60, 420]);
}

#[test]
fn a_riposte_fires_every_attack_artifact_and_keeps_their_timers() {
    let mut world = under_fire(small(), "give = ['quake', 'blades', 'shell']");
    dodge_perfectly(&mut world, 2);
    world.play(121);
    let fired = |id| {
        let id = world.content().artifacts.find(id).unwrap();
        world.ticks_of(
            is!(Fire { source, .. } if source.owner.artifact(world.content()) == Some(id)),
        )
    };
    assert_eq!(fired("quake"), [0, 60, 120, 240]);
    assert_eq!(fired("blades"), [0, 60, 300]);
    assert_eq!(fired("shell"), [0]);
}
