//! Passives and status effects.

use crate::world::*;
use glam::Vec2;

/// A hero who puts the effects on everything near, every `period` seconds.
fn applying_effects(
    fixture: Fixture,
    effects: &str,
    period: f32,
    monsters: &[(&str, f32, f32)],
) -> World {
    fixture
        .probe(&format!(
            "trigger.timer.period = {period}\nreach = 40\ndelivery.ring.radius = 40
         payload.effects = [{effects}]"
        ))
        .world(&format!("invulnerable = true\ngive = ['probe']\n{}", place(monsters)))
}

const DUMMY: [(&str, f32, f32); 1] = [("dummy", 5.0, 0.0)];

/// The ticks, of the next so many, for which the first monster shows an effect.
fn ticks_affected(world: &mut World, ticks: u32) -> f64 {
    let mut shows = || {
        world.play(1);
        world.monster(0).effect_colour(world.content()).is_some()
    };
    (0..ticks).filter(|_| shows()).count() as f64
}

#[test]
fn a_passive_changes_its_stat_by_its_level() {
    let reached = |give| small().world(give).hold(walk(Vec2::X), 60).hero().position.x;
    assert_near(reached("give = ['boots']"), 6.0, 0.001);
    assert_near(reached("give = ['boots:3']"), 8.0, 0.001);
}

#[test]
fn additions_come_before_multiplications_whatever_their_order() {
    let fixture = small().with(
        "artifacts/probe",
        "name = 'Probe'\nslot = 'passive'\nmodifiers = [
            { stat = 'max_hp', op = 'multiply', value = 3 },
            { stat = 'max_hp', op = 'add', value = 30 },
            { stat = 'max_hp', op = 'divide', value = 2 },
            { stat = 'max_hp', op = 'subtract', value = 10 },
            { stat = 'speed', op = 'subtract', value = 99 },
        ]",
    );
    let world = fixture.world("give = ['probe']");
    assert_eq!((world.hero().hp, world.hero().stats.speed), (180.0, 0.0));
}

#[test]
fn a_slow_halves_a_monsters_speed_for_its_duration() {
    let mut world = applying_effects(small(), "'slow'", 99.0, &[("slime", 20.0, 0.0)]);
    assert_near(world.play(120).distance_to(0), 20.0 - 2.6, 0.03);
    assert_near(world.play(60).distance_to(0), 20.0 - 5.2, 0.03);
}

#[test]
fn poison_deals_its_doses_past_defence_and_is_credited_to_its_artifact() {
    let fixture = small().edit("monsters/dummy", "xp", "defence = 50\nxp");
    let mut world = applying_effects(fixture, "'poison'", 99.0, &DUMMY);
    assert_eq!(world.play(600).ticks_of(is!(MonsterHit { .. })), [60, 120, 180, 240, 300]);
    assert_eq!((world.hp_lost()[0], world.report().damage["probe"]), (20.0, 20.0));
}

#[test]
fn an_effect_spares_a_target_whose_own_or_races_tag_excludes_it() {
    let fixture = small()
        .copy("monsters/dummy", "monsters/immune", "xp", "tags = ['immune.poison']\nxp")
        .copy("monsters/dummy", "monsters/statue", "ooze", "stone")
        .edit("races/stone", "\"stone\"", "'immune.poison'");
    let monsters = [("dummy", 3.0, 0.0), ("immune", 5.0, 0.0), ("statue", 7.0, 0.0)];
    assert_eq!(
        applying_effects(fixture, "'poison'", 99.0, &monsters).play(61).hp_lost(),
        [4.0, 0.0, 0.0]
    );
}

#[test]
fn an_effect_can_require_the_tag_that_another_gives() {
    let fixture = small().edit("effects/poison", "unless", "requires = ['slowed', 'ooze']\nunless");
    let hp_lost =
        |effects| applying_effects(fixture.clone(), effects, 99.0, &DUMMY).play(61).hp_lost();
    assert_eq!([hp_lost("'poison'"), hp_lost("'slow', 'poison'")], [[0.0], [4.0]]);
}

#[test]
fn a_second_dose_refreshes_is_ignored_or_stacks_as_the_effect_says() {
    let hp_lost = |stacking| {
        let fixture = small()
            .edit("effects/poison", "damage", &format!("stacking = {stacking}\ndamage"))
            .probe("trigger = 'dodge'\ndelivery.ring.radius = 40\npayload.effects = ['poison']");
        let presses = [0, 60, 120].map(|tick| format!("{{ tick = {tick}, dodge = true }}"));
        let inputs = format!("inputs = [{}]", presses.join(","));
        fixture.world(&format!("give = ['probe']\n{inputs}\n{}", place(&DUMMY))).play(900).hp_lost()
            [0]
    };
    assert_eq!(hp_lost("'ignore'"), 20.0);
    assert_eq!(hp_lost("'refresh'"), 28.0);
    assert_eq!(hp_lost("{ stack.most = 3 }"), 60.0);
    assert_eq!(hp_lost("{ stack.most = 2 }"), 48.0);
}

#[test]
fn a_race_resists_control_and_nothing_else() {
    let statue = || small().edit("monsters/dummy", "ooze", "stone");
    assert_eq!(ticks_affected(&mut applying_effects(statue(), "'slow'", 99.0, &DUMMY), 300), 60.0);
    assert_eq!(applying_effects(statue(), "'poison'", 99.0, &DUMMY).play(600).hp_lost(), [20.0]);
}

#[test]
fn control_on_a_boss_lasts_in_full_then_half_then_a_quarter_then_not_for_ten_seconds() {
    let mut world = applying_effects(small(), "'slow'", 2.0, &[("golem", 9.0, 0.0)]);
    world.play(151);
    let lasted = [(); 7].map(|()| ticks_affected(&mut world, 120));
    assert_eq!(lasted, [60.0, 30.0, 15.0, 0.0, 0.0, 60.0, 30.0]);

    let mut world = applying_effects(small(), "'slow'", 2.0, &DUMMY);
    assert_eq!(ticks_affected(&mut world, 840), 840.0, "ordinary monsters have no such protection");
}

#[test]
fn a_shorter_control_never_shortens_a_running_one() {
    let mut world = applying_effects(small(), "'slow'", 0.1, &[("golem", 9.0, 0.0)]);
    assert_eq!(ticks_affected(world.play(151), 590), 60.0);
}

#[test]
fn pulls_on_a_boss_wear_off_like_other_control() {
    let fixture = (small().edit("bosses/golem", "speed = 2.8", "speed = 0"))
        .probe("trigger.timer.period = 1\nreach = 40\ndelivery.ring.radius = 40\npayload.pull = 2");
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("golem", 28.0, 0.0)])));
    assert_near(world.play(700).distance_to(0), 28.0 - (1.0 + 0.5 + 0.25), 0.03);
}

#[test]
fn a_monsters_hit_can_put_an_effect_on_the_hero() {
    let fixture =
        small().edit("monsters/mortar", "damage = 10", "damage = 10\neffects = ['slow', 'poison']");
    let mut world = fixture.world(&place(&[("mortar", 0.0, 9.0)]));
    world.play(61).hold(walk(Vec2::X), 60);
    assert_near(world.hero().position.x, 2.5, 0.001);
    assert_eq!(world.hero().hp, 86.0);
}
