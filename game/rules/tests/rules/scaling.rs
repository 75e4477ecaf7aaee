//! Attacks and modifiers that grow with something that is counted.

use crate::world::*;

const DUMMY: (&str, f32, f32) = ("dummy", 3.0, 0.0);

/// Returns how many a scaling counts on tick 120, as an attack's and as a modifier's.
fn counted(fixture: Fixture, per: &str, scenario: &str) -> [f32; 2] {
    let strike = "trigger = 'any_hit'\ndelivery = 'victim'\npayload.damage = 10";
    let scaled = format!("[[attacks]]\n{strike}\nscaling = [{{ per = {per}, bonus = 1 }}]");
    let modified = format!(
        "modifiers = [{{ stat = 'power', op = 'add', value = 1, per = {per} }}]\n[[attacks]]\n{strike}"
    );
    let probe = "trigger = 'start'\nif.after = 2\ndelivery.chain = { jumps = 0, range = 1 }";
    [scaled, modified].map(|gene| {
        let fixture = fixture.clone().probe(&format!("{probe}\npayload.damage = 1"));
        let mut world = fixture.mutation("gene", &gene).world(scenario);
        world.wait(1).skip_offers();
        let power = 1.0 + 0.01 * (world.experience().level - 1) as f32;
        let count = world.wait(120).hits_of("gene")[0] / 10.0;
        // An attack's scaling multiplies the hero's power, and the modifier adds to it.
        let count = if gene.starts_with("modifiers") { count - power } else { count / power - 1.0 };
        (count * 100.0).round() / 100.0
    })
}

fn with_gift(per: &str, payload: &str) -> [f32; 2] {
    let scenario = format!("give = ['probe', 'gene', 'gift']\n{}", place(&[DUMMY]));
    let fixture =
        small().edit("effects/slow", "duration = 2", "duration = 9\nstacking.stack.most = 5");
    counted(fixture.gift(payload), per, &scenario)
}

fn among(per: &str, monsters: &[(&str, f32, f32)]) -> [f32; 2] {
    counted(small(), per, &format!("give = ['probe', 'gene']\n{}", place(monsters)))
}

#[test]
fn focus_shield_gold_and_stacks_count_one_each() {
    assert_eq!(with_gift("'focus'", "focus = 3"), [3.0; 2]);
    assert_eq!(with_gift("'shield'", "shield = 17"), [17.0; 2]);
    assert_eq!(with_gift("'gold'", "gold = 40"), [40.0; 2]);
    let stacks = "effects = ['slow', 'slow', 'poison']";
    assert_eq!(with_gift("{ stacks.of = 'slow' }", stacks), [2.0; 2]);
    assert_eq!(with_gift("'focus'", "gold = 40"), [0.0; 2]);
}

#[test]
fn missing_hp_counts_hundredths() {
    let fixture = small().edit("heroes/ranger", "max_hp = 100", "max_hp = 200");
    let scenario = format!("give = ['probe', 'gene']\n{}", place(&[DUMMY, MORTAR]));
    assert_eq!(counted(fixture, "'missing_hp'", &scenario), [5.0; 2]);
}

#[test]
fn levels_count_from_the_second() {
    let scenario = format!("xp = 20\ngive = ['probe', 'gene']\n{}", place(&[DUMMY]));
    assert_eq!(counted(small(), "'level'", &scenario), [2.0; 2]);
}

#[test]
fn stillness_counts_seconds_and_a_stat_its_units() {
    assert_eq!(among("'stillness'", &[DUMMY]), [2.0; 2]);
    assert_eq!(among("{ stat.of = 'speed' }", &[DUMMY]), [5.0; 2]);
}

#[test]
fn nearby_counts_the_monsters_within_five_metres() {
    assert_eq!(among("'nearby'", &[DUMMY, ("dummy", 0.0, 5.4), ("dummy", -5.6, 0.0)]), [2.0; 2]);
}

#[test]
fn companions_and_towers_count_but_decoys_do_not() {
    let allies = [
        "companion = { count = 2, radius = 1, hp = 9, speed = 5, interval = 1, duration = 9 }",
        "tower.duration = 9",
        "decoy = { lure = 1, hp = 9, duration = 9 }",
    ];
    let attack =
        |it| format!("[[attacks]]\ntrigger = 'start'\nreach = 1\ntarget = 'self'\ndelivery.{it}\n");
    let fixture = small().mutation("allies", &allies.map(attack).concat());
    let scenario = format!("give = ['probe', 'gene', 'allies']\n{}", place(&[DUMMY]));
    assert_eq!(counted(fixture, "'companions'", &scenario), [3.0; 2]);
}

#[test]
fn ailments_count_each_stack_on_the_victim() {
    let curse = "[[attacks]]\ntrigger = 'start'\ndelivery.ring.radius = 9
        payload.effects = ['poison', 'poison', 'slow']";
    let fixture = (small().mutation("curse", curse))
        .edit("effects/poison", "damage = 4", "stacking.stack.most = 5")
        .edit("effects/slow", "duration = 2", "duration = 9");
    let scenario = format!("give = ['probe', 'gene', 'curse']\n{}", place(&[DUMMY]));
    assert_eq!(counted(fixture, "'ailments'", &scenario), [3.0; 2]);
}

#[test]
fn scalings_multiply_each_other_up_to_their_most_and_reach_effects_and_followers() {
    let fixture = small().gift("focus = 4, gold = 10").gene(
        "id = 'first'\ntrigger = 'start'\ndelivery.ring.radius = 9
         scaling = [{ per = 'focus', bonus = 0.5, most = 2 }, { per = 'gold', bonus = 0.2 }]
         payload = { damage = 10, effects = ['poison'] }
         [[attacks]]\ntrigger.hit.by = 'first'\ndelivery = 'victim'\npayload.damage = 1",
    );
    assert_eq!(
        fixture.fight(&["gift", "gene"], &[DUMMY]).wait(61).hits_of("gene"),
        [60.0, 6.0, 24.0]
    );
}

#[test]
fn a_repeated_modifier_adds_up_whatever_its_operation() {
    let speed = |op, value, most| {
        let keys =
            format!("stat = 'speed', op = '{op}', value = {value}, per = 'focus', most = {most}");
        let mut world = small().gift("focus = 4").modifier(&keys).fight(&["gift", "gene"], &[]);
        world.wait(2).hero().stats.speed
    };
    assert_eq!(
        [speed("add", 0.5, 9), speed("add", 0.5, 2), speed("subtract", 0.5, 9)],
        [7.0, 6.0, 3.0]
    );
    assert_eq!([speed("multiply", 1.25, 9), speed("divide", 1.25, 9)], [10.0, 2.5]);
    assert_eq!([speed("multiply", 0.5, 9), speed("subtract", 9.0, 9)], [0.0; 2]);
}

#[test]
fn a_stat_that_scales_by_itself_does_not_grow_from_tick_to_tick() {
    let fixture = small().modifier("stat = 'speed', op = 'add', value = 1, per.stat.of = 'speed'");
    let mut world = fixture.fight(&["gene", "boots"], &[]);
    assert_eq!([1, 99].map(|ticks| world.wait(ticks).hero().stats.speed), [(5.0 + 6.0) * 1.2; 2]);
}
