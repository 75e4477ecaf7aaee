//! The hero's stats that change every attack.

use crate::world::*;
use glam::Vec2;

fn with_stat(stat: &str, value: f32, give: &str, monsters: &[(&str, f32, f32)]) -> World {
    let modifier = format!("{{ stat = '{stat}', op = 'add', value = {value} }}");
    small()
        .with(
            "artifacts/charm",
            format!("name = 'Charm'\nslot = 'passive'\nmodifiers = [{modifier}]"),
        )
        .world(&format!("give = ['{give}', 'charm']\n{}", place(monsters)))
}

#[test]
fn extra_shots_are_added_to_a_count_up_to_a_limit() {
    let blades = |extra| with_stat("extra_shots", extra, "blades", &[]).play(1).shots().len();
    assert_eq!([blades(0.0), blades(1.0), blades(1e9)], [2, 3, 18]);
}

#[test]
fn area_widens_a_radius() {
    let hp_lost = |more| with_stat("area", more, "quake", &[("dummy", 6.0, 0.0)]).play(1).hp_lost();
    assert_eq!([hp_lost(0.0), hp_lost(0.5)], [[0.0], [10.0]]);
}

#[test]
fn fire_rate_divides_a_period_and_the_timer_that_is_shown() {
    let mut world = with_stat("fire_rate", 1.0, "quake", &[]);
    assert_eq!(world.play(130).ticks_of(is!(Fire { .. })), [0, 60, 120]);
    assert_eq!(world.artifacts()[0].timer(world.now(), world.content()), Some((50, 60)));
}

#[test]
fn a_riposte_fires_as_many_volleys_as_the_stat_says() {
    let fired = |more| {
        let mut world = with_stat("ripostes", more, "quake", &[("mortar", 0.0, 9.0)]);
        world.dodge_before_strike(5, Vec2::X).play(65).ticks_of(is!(Fire { .. }))
    };
    assert_eq!(fired(0.0), [0, 60, 120]);
    assert_eq!(fired(1.0), [0, 60, 70, 120]);
}
