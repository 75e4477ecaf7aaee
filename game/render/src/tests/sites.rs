//! What sites and traps show.

use super::{stage::*, *};
use gv_rules::{
    arena::Fixture,
    run::{Choice, Event},
};

#[test]
fn a_site_shines_until_it_is_used_and_then_has_its_other_model() {
    let mut stage = Stage::new("ranger", "sites = [{ id = 'spring', at = [2, 0] }]");
    let shown = |stage: &mut Stage| ["spring", "spring_used"].map(|it| stage.drawn(it).len());
    let lights = stage.wait(200).point_lights.len();
    assert_eq!(shown(&mut stage), [1, 0]);
    stage.run.choose(Choice::Interact);
    assert_eq!(stage.wait(200).point_lights.len(), lights - 1);
    assert_eq!(shown(&mut stage), [0, 1]);
}

#[test]
fn each_guard_of_a_site_is_marked() {
    let mut stage = Stage::new(
        "ranger",
        "invulnerable = true\nsites = [{ id = 'guarded_chest', at = [2, 0] }]",
    );
    stage.wait(1);
    stage.run.choose(Choice::Interact);
    let decals = stage.wait(1).decals.clone();
    assert!(!stage.run.monsters().is_empty());
    for guard in stage.run.monsters() {
        assert!(decals.iter().any(|it| it.shape().origin().distance(guard.position) < 0.01));
    }
}

#[test]
fn a_trap_has_a_telegraph_before_it_strikes_and_spikes_after() {
    let mut stage = Stage::new("ranger", "");
    let traps = vec![Fixture::new("spike_trap", Vec2::X * 5.0)];
    stage.restart_in(Arena { traps, ..open_arena() }, "ranger", "props = true");
    assert!(stage.wait(1).telegraphs.is_empty() && stage.drawn("iron_spikes").is_empty());
    stage.wait_for(|event| matches!(event, Event::TrapWindUp { .. }));
    let hit = stage.run.traps().next().unwrap().shape;
    assert_eq!(Vec::from_iter(stage.draw(&[]).telegraphs.iter().map(|it| it.shape())), [hit]);
    stage.wait_for(|event| matches!(event, Event::TrapStrike { .. }));
    assert!(stage.wait(5).telegraphs.is_empty());
    assert_eq!(["spike_plate", "iron_spikes"].map(|it| stage.drawn(it).len()), [1, 1]);
}
