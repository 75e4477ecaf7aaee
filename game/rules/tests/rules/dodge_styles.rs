//! A hero's own dodge: each style, and chains.

use crate::world::*;
use glam::Vec2;
use gv_rules::content::Collision;

fn dodger(lines: &str) -> Fixture {
    small().sniper().hero_with(&format!("[dodge]\n{lines}"))
}

/// The hero's place along the dodge after each of these numbers of ticks.
fn course<const N: usize>(lines: &str, ticks: [u32; N]) -> [f32; N] {
    ticks.map(|ticks| {
        let mut world = dodger(lines).fight(&[], &[]);
        (world.hold(dodge(Vec2::X), 1).wait(ticks - 1).hero().position.x * 100.0).round() / 100.0
    })
}

#[test]
fn each_style_covers_its_distance_in_its_own_way() {
    let of = |style| {
        course(&format!("style = '{style}'\ndistance = 6\nduration = 0.5"), [1, 15, 30, 60])
    };
    assert_eq!(of("roll"), [0.3, 3.75, 6.0, 6.0]);
    assert_eq!(of("grab"), of("roll"));
    assert_eq!(of("leap"), [0.2, 3.0, 6.0, 6.0]);
    assert_eq!(of("blink"), [6.0; 4]);
    assert_eq!(of("parry"), [0.0; 4]);
}

#[test]
fn every_style_costs_mana_and_has_the_same_perfect_window() {
    for style in ["roll", "parry", "grab", "blink", "leap"] {
        let after = |lead| {
            let fixture = dodger(&format!("style = '{style}'"));
            let fixture = fixture.edit("heroes/ranger", "regeneration = 12", "regeneration = 0");
            let mut world = fixture.fight(&[], &[MORTAR]);
            let hero = world.dodge_before_strike(lead, Vec2::X).hero();
            (hero.hp, hero.mana, hero.focus.stacks)
        };
        assert_eq!([after(10), after(11)], [(100.0, 85.0, 1), (100.0, 70.0, 0)], "{style}");
    }
}

#[test]
fn a_heros_own_invulnerability_replaces_the_rules() {
    let hp = |lead| {
        let mut world =
            dodger("style = 'parry'\nduration = 0.6\ninvulnerable = 0.5").fight(&[], &[MORTAR]);
        world.dodge_before_strike(lead, Vec2::X).hero().hp
    };
    assert_eq!([hp(29), hp(30)], [100.0, 90.0]);
}

#[test]
fn a_parry_stops_a_missile_that_a_roll_lets_pass() {
    let missiles = |style| {
        let fixture = dodger(&format!("style = '{style}'\ndistance = 0.01"));
        let mut world = fixture.fight(&[], &[("sniper", 0.0, 8.0)]);
        assert_eq!(world.dodge_strikes(1).count(is!(PerfectDodge { .. })), 1);
        world.missiles().len()
    };
    assert_eq!([missiles("parry"), missiles("roll")], [0, 1]);
}

#[test]
fn a_grab_stops_at_the_first_monster_in_front_and_names_it() {
    let slam =
        "style = 'grab'\n[[attacks]]\ntrigger = 'grab'\ndelivery = 'victim'\npayload.damage = 9";
    let dummies = [("dummy", -1.0, 0.0), ("dummy", 3.0, 0.0), ("dummy", 4.5, 0.0)];
    let mut world = dodger(slam).fight(&[], &dummies);
    assert_eq!(world.hold(dodge(Vec2::X), 1).wait(30).hp_lost(), [0.0, 9.0, 0.0]);
    assert_eq!(world.count(is!(Grab { serial: 1, .. })), 1);
    assert!((1.45..1.8).contains(&world.hero().position.x));
}

#[test]
fn a_blink_passes_through_a_prop_lets_the_hero_walk_on_and_stays_in_the_arena() {
    let (fixture, prop) =
        dodger("style = 'blink'\ndistance = 7").left_of_prop(Collision::Large, 1.0);
    let mut world = fixture.world("props = true");
    let landed = world.hold(dodge(Vec2::X), 1).hero().position;
    assert!(landed.x > prop.position.x + prop.radius);
    assert_near(world.hold(walk(Vec2::X), 6).hero().position.x - landed.x, 0.5, 0.01);
    let mut world = dodger("style = 'blink'\ndistance = 50").start_at(Vec2::X * 60.0).world("");
    world.hold(dodge(Vec2::X), 1).assert_invariants();
}

#[test]
fn a_chain_allows_so_many_dodges_in_a_row_and_then_asks_for_a_rest() {
    let stepper = || {
        let fixture = dodger("duration = 0.2\nchain = 3\nrest = 0.5");
        fixture.edit("heroes/ranger", "dodge_cost = 30", "dodge_cost = 1").fight(&[], &[])
    };
    let mut world = stepper();
    assert_eq!(world.hold(dodge(Vec2::X), 100).ticks_of(is!(Dodge)), [0, 12, 24, 66, 78, 90]);
    assert_eq!(world.ticks_of(is!(DodgeRefused))[0], 25);
    let mut world = stepper();
    let left = |world: &World| world.hero().chain_left(world.now(), world.content());
    assert_eq!(left(world.hold(dodge(Vec2::X), 1).wait(40)), 2);
    assert_eq!(left(world.wait(1)), 3);
}
