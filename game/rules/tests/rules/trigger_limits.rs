//! Chances, cooldowns, stocks and uses, and the bounds on triggers that feed each other.

use crate::world::*;
use glam::Vec2;
use gv_rules::{run::Event, time::Tick};

/// The ticks on which an attack fires that is triggered every 6 ticks.
fn fired(fixture: Fixture, limits: &str, ticks: Tick) -> Vec<Tick> {
    let fixture = fixture.gene(&format!("trigger.timer.period = 0.1\n{ON_HERO}\n{limits}"));
    fixture.fight(&["gene"], &[]).wait(ticks).fired("gene")
}

#[test]
fn a_cooldown_spaces_the_firings() {
    assert_eq!(fired(small(), "cooldown = 1", 150), [0, 60, 120]);
}

#[test]
fn a_stock_is_spent_at_once_and_comes_back_one_with_each_cooldown() {
    assert_eq!(fired(small(), "cooldown = 1\nstock = 3", 150), [0, 6, 12, 60, 120]);
}

#[test]
fn a_stock_saves_up_no_more_than_it_holds() {
    let limits = "cooldown = 1\nstock = 2\nif.after = 10";
    assert_eq!(fired(small(), limits, 700), [600, 606, 660]);
}

#[test]
fn uses_run_out_for_good() {
    assert_eq!(fired(small(), "uses = 2", 600), [0, 6]);
}

#[test]
fn a_chance_is_rolled_once_a_turn_and_luck_multiplies_it() {
    let share = |chance, luck| {
        let lucky = small().hero_with(&format!("luck = {luck}"));
        fired(lucky, &format!("chance = {chance}"), 12_000).len() as f32 / 2_000.0
    };
    assert_near(share(0.25, 1.0), 0.25, 0.03);
    assert_near(share(0.25, 2.0), 0.5, 0.03);
    assert_eq!([share(0.0, 10.0), share(0.5, 2.0), share(1.0, 0.5)], [0.0, 1.0, 1.0]);
}

#[test]
fn a_start_that_loses_its_roll_is_not_tried_again() {
    let fixture = small().gene(&format!("trigger = 'start'\nchance = 0.5\n{ON_HERO}"));
    let fired = |seed| fixture.clone().seed(seed).fight(&["gene"], &[]).wait(30).fired("gene");
    let outcomes = std::collections::BTreeSet::from_iter((0..12).map(fired));
    assert_eq!(Vec::from_iter(outcomes), [vec![], vec![0]]);
}

#[test]
fn a_firing_that_finds_no_target_spends_nothing() {
    let fixture = small().gene("trigger = 'dodge'\nuses = 1\nreach = 3\ndelivery.ring.radius = 3");
    let mut world = fixture.fight(&["gene"], &[("dummy", 7.0, 0.0)]);
    for direction in [Vec2::X, Vec2::X, Vec2::NEG_X] {
        world.hold(dodge(direction), 1).wait(29);
    }
    assert_eq!(world.fired("gene"), [30]);
}

const ECHO: &str = "[[attacks]]\ntrigger = 'any_hit'\ndelivery = 'victim'\npayload.damage = 1";

#[test]
fn two_triggers_that_feed_each_other_stop_after_three_rounds() {
    let fixture = small().probe(PULSE).mutation("ping", ECHO).mutation("pong", ECHO);
    let mut world = fixture.fight(&["probe", "ping", "pong"], &[("dummy", 3.0, 0.0)]);
    assert_eq!([world.wait(59).fired("ping"), world.fired("pong")], [[0; 3]; 2]);
    assert_eq!(world.hp_lost(), [16.0]);
}

#[test]
fn a_chain_that_goes_on_in_shots_keeps_its_depth() {
    let lob = "[[attacks]]\ntrigger = 'any_hit'\ntarget = 'self'\npayload.damage = 1
        delivery.strike = { radius = 1, delay = 0.1 }";
    let fixture = small().probe(PULSE).mutation("ping", lob).mutation("pong", lob);
    let mut world = fixture.fight(&["probe", "ping", "pong"], &[("dummy", 3.0, 0.0)]);
    assert_eq!(world.wait(59).fired("ping"), [0, 6, 12]);
}

#[test]
fn no_more_than_64_events_are_answered_in_a_tick() {
    let fixture = small().probe(PULSE).mutation("ping", ECHO);
    let mut world =
        fixture.world("give = ['probe', 'ping']\nmonsters = [{ id = 'dummy', count = 100 }]");
    assert_eq!([world.wait(1).hits_of("probe").len(), world.hits_of("ping").len()], [100, 64]);
}

#[test]
fn an_artifact_that_casts_itself_stops_after_three_rounds() {
    let fixture = small().probe(&format!("{PULSE}\npayload.casts = ['probe']"));
    assert_eq!(fixture.fight(&["probe"], &[]).wait(59).fired("probe"), [0; 4]);
}

#[test]
fn triggers_that_feed_each_other_with_the_largest_numbers_stay_bounded_and_finite() {
    let payload = "payload = { damage = 1e9, trigger_damage = 1e9, heal = 1e9, shield = 1e9, \
        mana = 1e9, focus = 1e9, gold = 1e9, push = 1e9, potency = 1000, effects = ['poison'], \
        spreads_ailments = true, resets_timers = true, casts = ['probe', 'probe'], \
        drops = ['coins'], summons = { monster = 'dummy', count = 64 } }";
    let scaling = ["'gold'", "'shield'", "{ stat = { of = 'power' } }"]
        .map(|per| format!("{{ per = {per}, bonus = 1e9 }}"))
        .join(", ");
    let attack = |(trigger, delivery)| {
        format!(
            "[[attacks]]\ntrigger = '{trigger}'\ntarget = 'self'\nscaling = [{scaling}]
             delivery.{delivery}\n{payload}\n"
        )
    };
    let modifier = |stat| {
        format!(
            "{{ stat = '{stat}', op = 'multiply', value = 1e9, per.stat.of = '{stat}' }},
             {{ stat = '{stat}', op = 'add', value = 1e9, per = 'gold' }},"
        )
    };
    let stats = ["power", "max_hp", "area", "critical_chance", "critical_damage", "lifesteal"];
    let stats = stats.into_iter().chain(["gold_gain", "luck", "extra_stacks", "duration"]);
    let attacks = [
        ("any_hit", "ring.radius = 100"),
        ("any_kill", "strike = { count = 4, radius = 100, delay = 0.05 }"),
        ("critical_hit", "chain = { jumps = 64, range = 100 }"),
    ];
    let gene = format!(
        "modifiers = [{}]\n{}",
        String::from_iter(stats.map(modifier)),
        attacks.map(attack).concat()
    );
    let fixture = (extended().edit("modes/standard", "most_alive = 3000", "most_alive = 20"))
        .edit("monsters/dummy", "xp = 1", "xp = 0")
        .edit("monsters/dummy", "hp = 10000", "hp = 1e9")
        .probe(&format!("{PULSE}\npayload.casts = ['probe']"))
        .mutation("ping", &gene)
        .mutation("pong", &gene);
    let mut world = fixture.world(
        "give = ['probe', 'ping', 'pong']
         monsters = [{ id = 'dummy', at = [4, 0], count = 9 }, { id = 'dummy', dummy = true }]",
    );
    for _ in 0..20 {
        world.log.clear();
        world.wait(1).assert_invariants();
        // Two phases may each fire 256 followers, beside the timer and the 64 answers.
        assert!(world.count(is!(Fire { .. })) <= 2 * 256 + 1 + 64);
        let is_wild = |it: &Event| matches!(it, Event::MonsterHit { damage, .. } if !(0.0..=1e9).contains(damage));
        assert_eq!(world.count(is_wild), 0);
        assert!(world.shots().len() <= 4_096 && world.drops().len() <= 64);
    }
    assert_eq!((world.hero().gold, world.hero().stats.power), (u32::MAX, 1e9));
    assert!(!serde_json::to_string(&world.report()).unwrap().contains("null"));
    world.suspend_and_resume(&fixture);
}
