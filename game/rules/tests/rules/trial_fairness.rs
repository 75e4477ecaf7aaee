//! Nothing in a trial grows with the clock, pays without end or hides its goals.

use crate::{trials::*, world::*};
use glam::Vec2;
use gv_rules::run::{Event, Outcome, Setup};

fn tutorial(seed: u64) -> Fixture {
    shipped().seed(seed).setup(Setup { trial: Some("first_steps".into()), ..Setup::default() })
}

#[test]
fn no_night_falls_in_a_long_trial() {
    let stage = stage("", &["goal.survive.seconds = 2100"]);
    let mut world = with_trial(shipped(), &format!("give = ['shark_shot']\n{stage}")).ordinary();
    assert_eq!((world.play(2_101 * 60).outcome(), world.hero().hp), (Outcome::Victory, 100.0));
}

#[test]
fn a_boss_in_a_trial_never_enrages_or_strengthens_the_others() {
    let waves = "waves = [{ monster = 'golem', count = 1, at = [60, 0] }, { monster = 'mortar', count = 1 }]";
    let fixture = lethal_dodge_trial(&format!("regeneration = 50\n{}", stage(waves, &[FOR_EVER])));
    let mut world =
        fixture.edit("rules", "leash = 25", "leash = 25\npatience = 5\nfury_damage = 9").ordinary();
    assert_eq!(world.wait(3_600).count(is!(BossEnrage)), 0);
    let is_plain =
        |event: &Event| matches!(event, Event::HeroHit { damage, .. } if *damage == 10.0);
    assert_eq!((world.count(is!(HeroHit { .. })), world.count(is_plain)), (30, 30));
}

#[test]
fn an_endless_wave_and_the_levels_that_it_brings_pay_no_score_or_gold() {
    let waves = "waves = [{ monster = 'slime', count = 0, group = 40, distance = 3, elite = 'swift', hp = 1, damage_factor = 0 }]";
    let fixture = extended()
        .without("artifacts")
        .probe("trigger.timer.period = 0.5\ndelivery.ring.radius = 9\npayload.damage = 99");
    let fixture = fixture.edit("heroes/ranger", "pickup_radius = 2", "pickup_radius = 20");
    let mut world =
        with_trial(fixture, &format!("give = ['probe:5']\n{}", stage(waves, &[FOR_EVER])))
            .ordinary()
            .played_by("novice");
    assert!(world.play(1_800).report().kills["slime"] > 500 && world.count(is!(Pick { .. })) > 20);
    assert_eq!((world.score().points(), world.hero().gold), (0, 0));
}

#[test]
fn waiting_in_the_tutorial_earns_nothing() {
    let mut world = tutorial(1).ordinary().played_by("expert");
    world.until(is!(StageBegin { stage: 1 }), 3_600);
    let mut world = world.played_by("idle");
    assert!(world.play(5 * 3_600).report().kills["slime"] > 20);
    // Its first three stages' objectives are worth 400, and standing still passes no more.
    assert!(world.score().points() <= 400, "{}", world.score().points());
}

#[test]
fn no_prop_stands_in_or_beside_a_ring_to_reach() {
    for seed in 0..25 {
        let world = tutorial(seed).ordinary();
        let gap = |prop: &gv_rules::layout::PlacedProp| {
            prop.position.distance(Vec2::new(8.0, -3.0)) - prop.radius
        };
        assert!(world.standing_props().all(|prop| gap(prop) >= 4.0), "seed {seed}");
    }
}

#[test]
fn the_scores_history_ends_at_the_final_score_and_a_boss_promises_what_it_pays() {
    let mut world = tutorial(1).ordinary().played_by("expert");
    let mut promised = 0.0;
    while !world.is_over() {
        promised = world.bosses().next().map_or(promised, |boss| world.reward_for(boss));
        world.play(1);
    }
    let history = world.score_history();
    assert_eq!(
        (world.outcome(), history.last()),
        (Outcome::Victory, Some(&world.score().points()))
    );
    assert!(
        promised > 0.0
            && world
                .count(|it| matches!(it, Event::BossDefeat { reward, .. } if *reward == promised))
                == 1
    );
}
