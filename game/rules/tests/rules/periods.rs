//! Periods that are no whole number of ticks.

use crate::world::*;

fn firings(fixture: Fixture) -> f64 {
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("dummy", 2.0, 0.0)])));
    world.wait(3_600).count(is!(MonsterHit { .. })) as f64
}

#[test]
fn any_small_gain_in_fire_rate_is_a_gain_of_that_size() {
    let fixture =
        small().probe("trigger.timer.period = 0.1\ndelivery.ring.radius = 5\npayload.damage = 1");
    for rate in [1.0, 1.01, 1.05, 1.3, 4.7] {
        let quick = fixture.clone().edit(
            "heroes/ranger",
            "[stats]",
            &format!("[stats]\nfire_rate = {rate}"),
        );
        assert_near(firings(quick), 600.0 * rate, 1.0);
    }
}

#[test]
fn areas_beams_followers_and_effects_keep_their_exact_rates_too() {
    let once = "id = 'once'\ntrigger.timer.period = 1000";
    let attacks = [
        "payload.damage = 1\ndelivery.area = { radius = 5, duration = 600, interval = 0.11 }",
        "payload.damage = 1\ndelivery.beam = { radius = 1, range = 5, duration = 600, interval = 0.11 }",
        "payload.effects = ['itch']\ndelivery.ring.radius = 5",
        "delivery.tower.duration = 600\n[[attacks]]\ntrigger.during = { by = 'once', period = 0.11 }\n\
         delivery.ring.radius = 9\npayload.damage = 1",
    ];
    let fixture =
        small().with("effects/itch", "name = 'Itch'\nduration = 600\nperiod = 0.11\ndamage = 1");
    for attack in attacks {
        assert_near(firings(fixture.clone().probe(&format!("{once}\n{attack}"))), 60.0 / 0.11, 1.0);
    }
}
