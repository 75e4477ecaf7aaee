//! What monsters do for themselves and their neighbours.

use crate::world::*;
use gv_rules::time::Tick;

const SHAMAN: (&str, f32, f32) = ("shaman", 4.0, 0.0);

/// Adds a `shaman`: a dummy of 100 HP with these reactions.
pub(crate) fn shaman(fixture: Fixture, reactions: &[&str]) -> Fixture {
    let tables = String::from_iter(reactions.iter().map(|it| format!("[[reactions]]\n{it}\n")));
    let body = fixture.text("monsters/dummy").replace("10000", "100");
    fixture.with("monsters/shaman", body + &tables)
}

fn under_fire(reactions: &[&str], monsters: &[(&str, f32, f32)]) -> World {
    shaman(extended(), reactions).probe(PULSE).fight(&["probe"], monsters)
}

fn reacted(world: &World) -> Vec<Tick> {
    world.ticks_of(is!(MonsterReaction { .. }))
}

#[test]
fn a_healer_heals_itself_and_those_within_its_radius() {
    let healer =
        "trigger.timer.period = 1\nradius = 3\npayload = { heal = 2, heal_share = 0.0005 }";
    let mut world = under_fire(&[healer], &[SHAMAN, ("dummy", 6.0, 0.0), ("dummy", -4.0, 0.0)]);
    let lost = world.wait(61).hp_lost();
    assert_near(lost[0], 2.0 * (10.0 - 2.05), 1e-3);
    assert_eq!((&lost[1..], reacted(&world)), (&[6.0, 20.0][..], vec![0, 60]));
}

#[test]
fn a_shield_takes_damage_first_and_its_breaking_is_a_trigger() {
    let reactions = [
        "trigger = 'start'\npayload.shield = 15",
        "trigger = 'shield_break'\npayload.drops = ['coins']",
    ];
    let mut world = under_fire(&reactions, &[SHAMAN]);
    let state = |world: &World| (world.monster(0).hp, world.monster(0).shield());
    assert_eq!(
        [1, 60, 60, 60].map(|ticks| state(world.wait(ticks))),
        [(90.0, 15.0), (90.0, 5.0), (85.0, 0.0), (75.0, 0.0)]
    );
    assert_eq!((reacted(&world), world.drops().len()), (vec![0, 120], 1));
}

#[test]
fn heals_and_shields_grow_with_the_monsters_hp() {
    let fixture = shaman(small(), &["trigger = 'start'\npayload.shield = 15"]);
    let fixture = fixture.edit(
        "modes/standard",
        "hp = [{ minute = 0, value = 1",
        "hp = [{ minute = 0, value = 4",
    );
    let mut world = fixture.fight(&[], &[]);
    let monster = world.content().monsters.find("shaman").unwrap();
    world.run.cheat(gv_rules::run::Cheat::Spawn { monster, count: 1, dummy: false }).unwrap();
    assert_eq!((world.wait(1).monster(0).max_hp, world.monster(0).shield()), (400.0, 60.0));
}

#[test]
fn a_bomb_and_an_execution_kill_through_a_shield() {
    let shielded = || shaman(extended(), &["trigger = 'start'\npayload.shield = 500"]);
    assert!(
        shielded().fight(&[], &[SHAMAN]).wait(1).use_item("bomb").wait(1).monsters().is_empty()
    );
    let fixture = shielded()
        .probe("trigger = 'start'\nif.after = 1\ndelivery.ring.radius = 9\npayload.execute = 1");
    assert!(fixture.fight(&["probe"], &[SHAMAN]).wait(61).monsters().is_empty());
}

#[test]
fn a_reaction_heeds_its_condition_cooldown_uses_and_chance() {
    let ticks = |limits: &str| {
        reacted(
            under_fire(&[&format!("trigger = 'hurt'\npayload = {{}}\n{limits}")], &[SHAMAN])
                .wait(301),
        )
    };
    assert_eq!(ticks(""), [0, 60, 120, 180, 240, 300]);
    assert_eq!(ticks("if.hp_below = 0.5"), [240, 300]);
    assert_eq!(ticks("if.within = 3"), [0; 0]);
    assert_eq!(
        ticks("if = { beyond = 3, tags = ['ooze'], moving = false, before = 1.5 }"),
        [0, 60]
    );
    assert_eq!(ticks("cooldown = 1.5"), [0, 120, 240]);
    assert_eq!(ticks("uses = 2"), [0, 60]);
    assert_eq!(ticks("chance = 0"), [0; 0]);
}

#[test]
fn a_monster_that_rises_again_pays_only_for_its_last_death() {
    let mut world =
        under_fire(&["trigger = 'about_to_die'\nuses = 1\npayload.revive = 0.2"], &[SHAMAN]);
    assert_eq!((world.wait(541).monster(0).hp, world.score().points()), (20.0, 0));
    assert_eq!(
        (world.wait(200).ticks_of(is!(Kill { .. })), world.score().points()),
        (vec![660], 10)
    );
}

#[test]
fn what_a_monster_summons_summons_nothing_itself() {
    let fixture = shaman(small(), &["trigger.timer.period = 1\npayload.summons.count = 2"]);
    assert_eq!(fixture.fight(&[], &[SHAMAN]).wait(121).monsters().len(), 1 + 3 * 2);
}

#[test]
fn effects_go_to_the_neighbours_and_bearer_effects_only_to_the_monster() {
    let coloured = |key| {
        let fixture =
            shaman(small(), &[&format!("trigger = 'start'\nradius = 3\npayload.{key} = ['slow']")]);
        let mut world = fixture.fight(&[], &[SHAMAN, ("dummy", 6.0, 0.0)]);
        world.wait(1);
        [0, 1].map(|serial| world.monster(serial).effect_colour(world.content()).is_some())
    };
    assert_eq!([coloured("effects"), coloured("bearer_effects")], [[true, true], [true, false]]);
}

#[test]
fn reset_timers_let_a_monster_attack_before_its_cooldown_is_over() {
    let fixture = small().edit("monsters/mortar", "recovery = 0.98", "cooldown = 60");
    let reaction = "[[reactions]]\ntrigger = 'start'\nif.after = 5\npayload.resets_timers = true";
    let text = fixture.text("monsters/mortar") + reaction;
    let mut world = fixture.with("monsters/mortar", text).fight(&[], &[MORTAR]);
    assert_eq!(world.wait(900).ticks_of(is!(HeroHit { .. })), [60, 361]);
}

#[test]
fn a_stunned_monsters_timers_wait_and_a_dummy_never_reacts() {
    let fixture = shaman(extended(), &["trigger.timer.period = 9\npayload = {}"])
        .probe("trigger = 'start'\ndelivery.ring.radius = 9\npayload.effects = ['stun']");
    assert_eq!(reacted(fixture.fight(&["probe"], &[SHAMAN]).wait(99)), [60]);
    assert_eq!(
        reacted(fixture.world("monsters = [{ id = 'shaman', dummy = true }]").wait(9)),
        [0; 0]
    );
}

#[test]
fn of_a_crowd_of_healers_32_act_in_a_tick_and_the_others_wait() {
    let fixture = shaman(small(), &["trigger.timer.period = 9\nradius = 30\npayload.heal = 1"]);
    let mut world = fixture.world("monsters = [{ id = 'shaman', at = [20, 0], count = 40 }]");
    assert_eq!(reacted(world.wait(9)), [vec![0; 32], vec![1; 8]].concat());
}
