//! Chains, beams, towers and the other parts that build on the plain deliveries.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::Collision,
    geometry::Shape,
    run::{Event, Input},
};

const ONCE: &str = "trigger.timer.period = 99\npayload.damage = 10";

/// A probe that fires once for 10, with these further lines.
fn probing(lines: &str, monsters: &[(&str, f32, f32)]) -> World {
    small()
        .copy("monsters/dummy", "monsters/giant", "hp = 10000", "hp = 20000")
        .copy("monsters/dummy", "monsters/frail", "hp = 10000", "hp = 10")
        .probe(&format!("{ONCE}\n{lines}"))
        .world(&format!("give = ['probe']\n{}", place(monsters)))
}

fn dummies<const N: usize>(places: [(f32, f32); N]) -> [(&'static str, f32, f32); N] {
    places.map(|(x, z)| ("dummy", x, z))
}

#[test]
fn a_chain_jumps_to_the_nearest_fresh_monster_until_its_jumps_or_its_range_run_out() {
    let row = dummies([(3.0, 0.0), (5.0, 0.0), (7.0, 0.0), (9.0, 0.0), (14.0, 0.0)]);
    let chain =
        |jumps| probing(&format!("delivery.chain = {{ jumps = {jumps}, range = 3 }}"), &row);
    assert_eq!(chain(2).play(1).hp_lost(), [10.0, 10.0, 10.0, 0.0, 0.0]);
    assert_eq!(chain(9).play(1).hp_lost(), [10.0, 10.0, 10.0, 10.0, 0.0]);
    assert_eq!(chain(2).play(1).count(is!(Burst { shape: Shape::Lane { .. }, .. })), 3);
}

#[test]
fn an_aimed_chain_starts_where_the_player_points() {
    let mut world =
        probing("delivery.chain = { jumps = 0, range = 3 }", &dummies([(2.0, 0.0), (-7.0, 0.0)]));
    let aim = Input { aim: Some(Vec2::NEG_X), ..Input::default() };
    assert_eq!(world.hold(aim, 1).hp_lost(), [0.0, 10.0]);
}

#[test]
fn what_follows_a_hit_aims_at_others_than_its_victim() {
    let lines = "id = 'a'\ndelivery.ring.radius = 3\n[[attacks]]\ntrigger.hit.by = 'a'
        delivery.chain = { jumps = 5, range = 3 }\npayload.damage = 1";
    assert_eq!(probing(lines, &dummies([(3.0, 0.0), (5.0, 0.0)])).play(1).hp_lost(), [10.0, 1.0]);
}

const BEAM: &str = "target = 'strongest'
    delivery.beam = { radius = 0.3, range = 12, duration = 2, interval = 0.5 }";

#[test]
fn a_beam_hits_all_in_its_line_on_its_interval() {
    let field =
        [("giant", 6.0, 0.0), ("dummy", 3.0, 0.0), ("dummy", 11.0, 0.0), ("dummy", 0.0, 3.0)];
    assert_eq!(probing(BEAM, &field).play(200).hp_lost(), [40.0, 40.0, 40.0, 0.0]);
}

#[test]
fn a_beam_stays_on_its_target_while_the_hero_walks_and_moves_on_when_that_dies() {
    let mut world = probing(BEAM, &[("giant", 4.0, 5.0)]);
    assert_eq!(world.hold(walk(Vec2::Y), 119).hp_lost(), [40.0]);
    assert_eq!(world.shots()[0].position, world.hero().position);
    let mut world = probing(BEAM, &[("frail", 4.0, 0.0), ("frail", -4.0, 0.0)]);
    assert_eq!(world.play(32).count(is!(Kill { .. })), 2);
}

#[test]
fn a_large_prop_blocks_a_beam() {
    let fixture = small().probe(&format!("{ONCE}\n{BEAM}")).left_of_prop(Collision::Large, 2.0).0;
    let scenario = format!("props = true\ngive = ['probe']\n{}", place(&dummies([(7.0, 0.0)])));
    assert_eq!(fixture.world(&scenario).play(120).hp_lost(), [0.0]);
}

#[test]
fn a_tower_stays_behind_and_fires_from_its_place_for_its_duration() {
    let lines = "id = 'tower'\ntarget = 'self'\ndelivery.tower.duration = 3\n[[attacks]]
        trigger.during = { by = 'tower', period = 1 }\npayload.damage = 7
        delivery.projectile = { radius = 0.3, range = 12, speed = 30 }";
    let mut world = probing(lines, &dummies([(8.0, 0.0)]));
    assert_eq!(world.hold(walk(Vec2::NEG_X), 300).hp_lost(), [21.0]);
    assert_eq!(world.ticks_of(is!(Fire { .. })), [0, 1, 61, 121]);
    assert!(world.shots().is_empty());
}

#[test]
fn a_gift_from_a_tower_reaches_only_a_hero_who_is_near() {
    let lines = "id = 'tower'\ntarget = 'self'\ndelivery.tower.duration = 9\n[[attacks]]
        trigger.during = { by = 'tower', period = 2 }\ntarget = 'self'\nreach = 4
        delivery = 'hero'\npayload.shield = 5";
    let fired = |way| probing(lines, &[]).hold(walk(way), 300).ticks_of(is!(Fire { .. }));
    assert_eq!(fired(Vec2::ZERO), [0, 1, 121, 241]);
    assert_eq!(fired(Vec2::X), [0, 1]);
}

#[test]
fn projectiles_can_share_out_the_full_circle_and_homing_ones_curve_back() {
    let volley = |homing| {
        let shots = "count = 4, radius = 0.3, range = 30, speed = 10, around = true";
        format!("delivery.projectile = {{ {shots}, homing = {homing} }}")
    };
    let cross = dummies([(4.0, 0.0), (0.0, 5.0), (-5.0, 0.0), (0.0, -5.0), (4.0, 4.0)]);
    assert_eq!(probing(&volley(false), &cross).play(200).hp_lost(), [10.0, 10.0, 10.0, 10.0, 0.0]);
    assert_eq!(probing(&volley(false), &cross[..1]).play(200).hp_lost(), [10.0]);
    assert_eq!(probing(&volley(true), &cross[..1]).play(200).hp_lost(), [40.0]);
}

#[test]
fn a_homing_shot_that_pierces_goes_on_to_a_fresh_monster() {
    let lines =
        "delivery.projectile = { radius = 0.3, range = 40, speed = 10, pierce = 5, homing = true }";
    let mut world = probing(lines, &dummies([(3.0, 0.0), (0.0, 6.0)]));
    assert_eq!(world.play(300).hp_lost(), [10.0, 10.0]);
}

#[test]
fn the_end_of_a_shot_sets_off_its_follower_whether_it_hit_or_ran_out() {
    let lines = "id = 'a'\ntarget = 'forward'\nreach = 5
        delivery.projectile = { radius = 0.3, range = 8, speed = 20 }
        [[attacks]]\ntrigger.end.by = 'a'\ntarget = 'self'\ndelivery.ring.radius = 2\npayload.damage = 3";
    assert_eq!(probing(lines, &dummies([(3.0, 0.0), (4.5, 0.0)])).play(60).hp_lost(), [13.0, 3.0]);
    assert_eq!(probing(lines, &dummies([(1.5, 8.0)])).play(60).hp_lost(), [3.0]);
}

#[test]
fn a_charge_with_a_run_up_starts_behind_the_hero() {
    let lines = "delivery.charge = { radius = 1, range = 20, speed = 20, run_up = 0.5 }";
    let row = dummies([(3.0, 0.0), (-8.0, 0.0), (14.0, 0.0)]);
    assert_eq!(probing(lines, &row).play(90).hp_lost(), [10.0, 10.0, 0.0]);
}

#[test]
fn a_victim_cap_takes_the_nearest() {
    let row = dummies([(6.0, 0.0), (2.0, 0.0), (-4.0, 0.0)]);
    let mut world = probing("victims = 2\ndelivery.ring.radius = 9", &row);
    assert_eq!(world.play(1).hp_lost(), [0.0, 10.0, 10.0]);
}

#[test]
fn an_execution_kills_a_weakened_monster_and_never_a_boss() {
    let ring = |share| format!("delivery.ring.radius = 12\npayload.execute = {share}");
    let kills =
        |share| probing(&ring(share), &[("cactus", 9.0, 0.0)]).play(1).count(is!(Kill { .. }));
    assert_eq!([kills(0.49), kills(0.5)], [0, 1]);
    assert_eq!(probing(&ring(1.0), &[("golem", 9.0, 0.0)]).play(160).hp_lost(), [10.0]);
}

#[test]
fn a_dodging_trigger_fires_all_along_the_dodge() {
    let fixture =
        small().probe("trigger.dodging.period = 0.1\ntarget = 'self'\ndelivery.ring.radius = 1");
    let mut world = fixture.world("give = ['probe']");
    assert_eq!(world.hold(dodge(Vec2::X), 1).play(60).ticks_of(is!(Fire { .. })), [0, 6, 12, 18]);
}

/// A gauge of 5, filled twice a second by `filler`, and a ring of 100 with the `spender` lines.
fn gauged(filler: &str, spender: &str) -> Fixture {
    small().with(
        "artifacts/probe",
        format!(
            "name = 'Probe'\ngauge = 5\n[[attacks]]\ntrigger.timer.period = 0.5\nfills_gauge = true
             payload.damage = 1\n{filler}\n[[attacks]]\n{spender}\ndelivery.ring.radius = 9
             payload.damage = 100"
        ),
    )
}

const RING: &str = "delivery.ring.radius = 9";

fn two_dummies(fixture: &Fixture) -> World {
    fixture.world(&format!("give = ['probe']\n{}", place(&dummies([(3.0, 0.0), (6.0, 0.0)]))))
}

#[test]
fn only_the_first_hit_of_a_cast_adds_a_charge_and_a_miss_adds_none() {
    let charges =
        |filler| two_dummies(&gauged(filler, "trigger = 'dodge'")).play(89).artifacts()[0].charges;
    assert_eq!(charges(RING), 3);
    assert_eq!(
        charges(
            "delivery.projectile = { count = 3, pierce = 9, radius = 0.3, range = 9, speed = 20 }"
        ),
        3
    );
    assert_eq!(charges("delivery.ring.radius = 1"), 0);
}

#[test]
fn a_full_gauge_fires_its_attack_and_starts_again() {
    let mut world = two_dummies(&gauged(RING, "trigger = 'full_gauge'"));
    let great = is!(MonsterHit { serial: 0, damage: 100.0, .. });
    assert_eq!(world.play(300).ticks_of(great), [121, 271]);
}

#[test]
fn an_attack_pays_the_highest_price_that_the_gauge_allows_and_waits_below_the_lowest() {
    let prices = "spends = [{ charges = 3, bonus = 0.5 }, { charges = 5, bonus = 1.25 }]";
    let after = |ticks| {
        let mut world = two_dummies(&gauged(RING, &format!("trigger = 'dodge'\n{prices}")));
        world.play(ticks).log.clear();
        let hit = world.hold(dodge(Vec2::Y), 1).log.iter().find_map(|(_, event)| match event {
            Event::MonsterHit { damage, .. } => Some(*damage),
            _ => None,
        });
        (hit, world.artifacts()[0].charges)
    };
    assert_eq!(after(40), (None, 2));
    assert_eq!(after(100), (Some(150.0), 1));
    assert_eq!(after(400), (Some(225.0), 0));
}

#[test]
fn a_gauge_or_a_follower_that_could_never_work_is_refused() {
    let refuses = |fixture: Fixture, words: &str| {
        let diagnostics = format!("{:?}", fixture.diagnostics());
        assert!(diagnostics.contains(words), "{diagnostics}");
    };
    refuses(small().probe(&format!("trigger = 'full_gauge'\n{RING}")), "no `gauge`");
    refuses(small().probe(&format!("{ONCE}\nfills_gauge = true\n{RING}")), "need each other");
    refuses(gauged(RING, "trigger = 'dodge'\nspends = [{ charges = 6 }]"), "holds only 5");
    refuses(gauged(&format!("id = 'a'\n{RING}"), "trigger.end.by = 'a'"), "over at once");
    refuses(small().probe(&format!("{ONCE}\n{RING}\npayload.execute = 2")), "at most 1");
    refuses(small().probe(&format!("{ONCE}\n{RING}\nvictims = 0")), "at least 1");
}
