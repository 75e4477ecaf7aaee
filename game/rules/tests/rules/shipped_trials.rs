//! The trials in `data/`.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::Goal,
    run::{Choice, ObjectiveStatus, Outcome, Setup},
};

fn start(id: &str, seed: u64) -> World {
    let mut fixture =
        shipped().seed(seed).setup(Setup { trial: Some(id.into()), ..Setup::default() });
    let content = fixture.content();
    fixture.arena.id = content.trials[content.trials.find(id).unwrap()].arena.clone();
    fixture.ordinary()
}

#[test]
fn the_expert_finishes_each_trial_and_standing_still_finishes_none() {
    let content = shipped().content();
    assert_eq!(Vec::from_iter(content.trials.names()), ["first_steps", "totem_watch", "wild_hunt"]);
    for id in content.trials.names() {
        let outcome = |bot, seed| {
            let mut world = start(id, seed).played_by(bot);
            (0..60).for_each(|_| world.play(600).assert_invariants());
            world.outcome()
        };
        let wins = (0..5).filter(|&seed| outcome("expert", seed) == Outcome::Victory).count();
        assert!(wins >= 4, "{id} was won {wins} times in 5");
        assert_ne!(outcome("idle", 0), Outcome::Victory, "{id}");
    }
}

/// Does just what the screen says, and reacts to a cue after 0.4 real seconds.
fn follow_hints(world: &mut World, cued_for: &mut f32) {
    if world.offer().is_some() {
        world.choose(Choice::Pick(0));
        return;
    }
    let (trial, hero) = (world.trial().unwrap(), world.hero().position);
    *cued_for = if trial.is_cueing { *cued_for + 1.0 / 60.0 / trial.stage.cue_speed } else { 0.0 };
    let task = trial.objectives.iter().find(|it| it.status == ObjectiveStatus::Open).unwrap();
    let way = task.place.map_or(Vec2::ZERO, |place| place - hero);
    let is_asked =
        matches!(task.objective.goal, Goal::Dodge { .. }) && world.now().is_multiple_of(120);
    world.hold(if is_asked || *cued_for > 0.4 { dodge(way) } else { walk(way) }, 1);
}

#[test]
fn a_slow_beginner_who_follows_the_tutorials_hints_wins_it_in_about_two_minutes() {
    for seed in 0..10 {
        let (mut world, mut cued_for) = (start("first_steps", seed), 0.0);
        assert!(world.trial().unwrap().trial.tutorial);
        while !world.is_over() && world.now() < 150 * 60 {
            follow_hints(&mut world, &mut cued_for);
        }
        assert_eq!(
            world.outcome(),
            Outcome::Victory,
            "seed {seed}, stage {}",
            world.trial().unwrap().index
        );
        assert!(world.tally().perfect_dodges >= 4);
    }
}

#[test]
fn a_trial_that_is_suspended_again_and_again_ends_as_an_unbroken_one() {
    let fixture = shipped();
    let [mut unbroken, mut broken] = [0, 1].map(|_| start("totem_watch", 1).played_by("expert"));
    while !broken.is_over() {
        broken.suspend_and_resume(&fixture).play(1_111);
    }
    assert_eq!(broken.report(), unbroken.play(36_000).report());
}
