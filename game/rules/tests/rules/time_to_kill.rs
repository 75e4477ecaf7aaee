//! The fight that `dps` times, against dummies that can die.

use crate::{reactions::shaman, world::*};
use gv_rules::{
    dps::{Targets, TimeToKill, time_to_kill},
    run::PickOrder,
};

/// The time that the artifact `probe` takes.
fn timed(fixture: &Fixture, targets: &str) -> TimeToKill {
    let content = fixture.content();
    let build = PickOrder::starting_with(&["probe".parse().unwrap()], &content).unwrap();
    time_to_kill(&content, &build, Targets::parse(targets, &content).unwrap()).unwrap()
}

/// A pulse hits as each second begins, so a fight of so many hits ends a tick into its last second.
fn hits(count: u32) -> TimeToKill {
    TimeToKill::Measured(f64::from((count - 1) * 100 + 2) / 100.0)
}

#[test]
fn it_is_the_time_of_the_last_hit_and_a_boss_gives_no_levels_or_cards_on_the_way() {
    let fixture = small().probe(PULSE);
    assert_eq!(["slime", "slime:9"].map(|it| timed(&fixture, it)), [hits(1); 2]);
    assert_eq!(["boss", "golem:2"].map(|it| timed(&fixture, it)), [hits(100); 2]);
}

#[test]
fn shields_healing_and_executions_count() {
    let with = |reaction| timed(&shaman(small(), &[reaction]).probe(PULSE), "shaman");
    assert_eq!(with("trigger = 'start'\npayload.shield = 15"), hits(12));
    assert_eq!(with("trigger.timer.period = 1\npayload.heal = 5"), hits(19));
    assert_eq!(with("trigger.timer.period = 1\npayload.heal = 10"), TimeToKill::Never);
    let execution = format!("{PULSE}\npayload.execute = 0.5");
    assert_eq!(timed(&shaman(small(), &[]).probe(&execution), "shaman"), hits(5));
}

#[test]
fn a_boss_takes_no_damage_while_it_changes_phase() {
    let phase = "[[boss.phases]]\nhp_below = 0.5\n\
        entrance = { clip = 'roar', duration = 2.5, banner = 'Two' }\n[[attacks]]";
    let fixture = small().edit("bosses/golem", "[[attacks]]", phase).probe(PULSE);
    assert_eq!(timed(&fixture, "golem"), hits(102));
}

#[test]
fn a_target_is_not_pushed_out_of_range_and_does_not_walk_into_it() {
    let slime = || small().edit("monsters/slime", "hp = 10", "hp = 100");
    let pushing = format!("{}\npayload.push = 5", PULSE.replace("radius = 9", "radius = 2"));
    assert_eq!(timed(&slime().probe(&pushing), "slime"), hits(10));
    let short = PULSE.replace("radius = 9", "radius = 1.2");
    assert_eq!(timed(&slime().probe(&short), "slime"), TimeToKill::Never);
}

#[test]
fn a_fight_of_more_than_an_hour_is_estimated_from_that_hour() {
    let fixture = small().edit("monsters/dummy", "10000", "90000").probe(PULSE);
    assert_eq!(timed(&fixture, "dummy"), TimeToKill::Estimated(9_000.0));
}
