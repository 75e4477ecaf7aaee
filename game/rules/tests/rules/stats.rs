//! What each stat of the grammar does, and modifiers that are limited to some attacks.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::Card;

const DUMMY: (&str, f32, f32) = ("dummy", 3.0, 0.0);

fn hero(stats: &str) -> Fixture {
    extended().hero_with(stats)
}

#[test]
fn riposte_power_multiplies_only_the_volley() {
    let mut world =
        hero("riposte_power = 3").probe(PULSE).fight(&["probe"], &[("mortar", 0.0, 5.0)]);
    assert_eq!(world.dodge_strikes(1).hits_of("probe"), [10.0, 10.0, 30.0]);
}

#[test]
fn riposte_rate_shortens_the_charge() {
    let mut world = hero("riposte_rate = 1.25").fight(&[], &[MORTAR]);
    assert_eq!(world.dodge_strikes(4).ticks_of(is!(PerfectDodge { riposte: true })), [60, 300]);
}

#[test]
fn critical_damage_adds_to_the_factor() {
    let fixture = hero("critical_chance = 1\ncritical_damage = 0.5").probe(PULSE);
    assert_eq!(fixture.fight(&["probe"], &[DUMMY]).wait(1).hp_lost(), [25.0]);
}

#[test]
fn duration_lengthens_shots_and_the_effects_on_monsters() {
    let lost = |attack: &str| {
        let fixture = hero("duration = 2").probe(&format!("trigger = 'start'\n{attack}"));
        fixture.fight(&["probe"], &[DUMMY]).wait(900).hp_lost()[0]
    };
    assert_eq!(
        lost("delivery.area = { radius = 1, duration = 1.9, interval = 1 }\npayload.damage = 1"),
        4.0
    );
    assert_eq!(lost("delivery.ring.radius = 9\npayload.effects = ['poison']"), 40.0);
}

#[test]
fn extra_stacks_apply_only_to_effects_that_deal_damage() {
    let effects = "['poison', 'poison', 'poison', 'poison', 'slow', 'slow']";
    let fixture = hero("extra_stacks = 2").probe(&format!("{PULSE}\npayload.effects = {effects}"));
    assert_eq!(
        fixture.fight(&["probe"], &[DUMMY]).wait(1).monster(0).effect_owners().count(),
        3 + 1
    );
}

#[test]
fn lifesteal_heals_a_share_of_the_damage_without_overkill_at_a_capped_rate() {
    let healed = |lifesteal: f32, hp: &str, ticks: u32| {
        let fixture =
            (hero(&format!("lifesteal = {lifesteal}")).edit("monsters/dummy", "10000", hp))
                .probe("trigger = 'hurt'\ndelivery.ring.radius = 5\npayload.damage = 10");
        fixture.fight(&["probe"], &[DUMMY, MORTAR]).wait(61 + ticks).hero().hp - 90.0
    };
    assert_near(healed(0.1, "10000", 100), 1.0, 1e-3);
    assert_near(healed(0.1, "5", 100), 0.5, 1e-3);
    assert_near(healed(1.0, "10000", 30), 1.0, 1e-3);
    assert_near(healed(1.0, "10000", 100), 2.0, 1e-3);
}

#[test]
fn damage_taken_comes_after_defence_for_the_hero_and_for_a_monster() {
    assert_eq!(
        hero("defence = 2\ndamage_taken = 1.5").fight(&[], &[MORTAR]).wait(61).hero().hp,
        88.0
    );
    let fixture = (small().edit("effects/slow", "\"speed\"", "'damage_taken'"))
        .probe(&format!("{PULSE}\npayload.effects = ['slow']"));
    assert_eq!(fixture.fight(&["probe"], &[DUMMY]).wait(61).hits_of("probe"), [10.0, 5.0]);
}

#[test]
fn healing_multiplies_what_is_regained() {
    let mut world = hero("healing = 0.25").fight(&[], &[MORTAR]);
    assert_eq!(world.wait(61).use_item("food").hero().hp, 95.0);
}

#[test]
fn xp_gain_keeps_the_fractions_of_small_orbs() {
    let fixture = hero("xp_gain = 1.5").edit("rules", "first = 5", "first = 50").probe(PULSE);
    let slimes =
        [("slime", 1.2, 0.0), ("slime", 0.0, 1.9), ("slime", -0.7, 0.0), ("slime", 0.0, -1.5)];
    let mut world = fixture.fight(&["probe"], &slimes);
    assert_eq!((world.wait(120).xp_collected(), world.experience().xp), (4, 6));
    assert!(world.count(is!(OrbCollected { xp: 1 })) > 0);
}

#[test]
fn gold_gain_and_score_gain_multiply_what_is_earned() {
    let fixture = hero("gold_gain = 1.5\nscore_gain = 2.5").probe(PULSE);
    let fixture = fixture.edit("items/coins", "min = 10", "min = 20").gift("gold = 10");
    let mut world = fixture.fight(&["probe", "gift"], &[("slime", 5.0, 0.0)]);
    assert_eq!((world.wait(1).use_item("coins").hero().gold, world.score().points()), (45, 25));
}

#[test]
fn luck_multiplies_the_odds_of_a_rare_card() {
    let share = |luck, seed| {
        let mut world = hero(&format!("luck = {luck}")).seed(seed).world("xp = 800000");
        world.wait(1).skip_offers();
        let wasp =
            Card::Artifact { artifact: world.content().artifacts.find("wasp").unwrap(), level: 1 };
        world.count(is!(Offer { cards } if cards.contains(&wasp))) as f32
            / world.count(is!(Offer { .. })) as f32
    };
    let offers_with_rare = |luck| (0..10).map(|seed| share(luck, seed)).sum::<f32>() / 10.0;
    // With a luck of 3 it is as likely as each of the other eight, of which three are drawn.
    assert_near(offers_with_rare(3), 3.0 / 9.0, 0.03);
    assert_near(offers_with_rare(1), 0.13, 0.03);
}

#[test]
fn dodge_distance_and_dodge_window_multiply_the_rules() {
    let mut world = hero("dodge_distance = 2").fight(&[], &[]);
    assert_near(world.hold(dodge(Vec2::X), 1).wait(30).hero().position.x, 9.0, 0.01);
    let is_perfect = |lead| {
        let mut world = hero("dodge_window = 1.5").fight(&[], &[MORTAR]);
        world.dodge_before_strike(lead, Vec2::X).count(is!(PerfectDodge { .. })) == 1
    };
    assert_eq!([15, 16].map(is_perfect), [true, false]);
}

#[test]
fn spare_dodges_are_used_when_mana_is_short_and_come_back_one_by_one() {
    let fixture =
        hero("dodge_charges = 2").edit("heroes/ranger", "regeneration = 12", "regeneration = 0");
    let mut world = fixture.fight(&[], &[]);
    world.hold(dodge(Vec2::X), 600);
    assert_eq!(world.ticks_of(is!(Dodge)), [0, 21, 42, 63, 84, 63 + 480]);
    assert_eq!(world.hero().mana, 10.0);
}

#[test]
fn extra_focus_raises_the_most_and_focus_loss_what_a_hit_takes() {
    let mut world = hero("extra_focus = 2\nfocus_loss = 3").fight(&[], &[MORTAR]);
    assert_eq!(world.dodge_strikes(8).hero().focus.stacks, 7);
    assert_eq!(world.wait(120).hero().focus.stacks, 7 - 2 - 3);
}

/// A world with the probe, a `torch` that is the same but for its tag, and a modifier for that tag.
fn with_torch(attack: &str, modifier: &str) -> World {
    (small().probe(attack).copy("artifacts/probe", "artifacts/torch", "[[", "tags = ['burn']\n[["))
        .modifier(&format!("{modifier}, if.source_tags = ['burn']"))
        .fight(&["probe", "torch", "gene"], &[DUMMY])
}

#[test]
fn a_modifier_for_a_tag_changes_only_the_attacks_of_what_has_it() {
    let mut world = with_torch(PULSE, "stat = 'power', op = 'multiply', value = 2");
    assert_eq!([world.wait(1).hits_of("probe"), world.hits_of("torch")], [[10.0], [20.0]]);
    assert_eq!(world.hero().stats.power, 1.0);

    let mut world = with_torch(PULSE, "stat = 'fire_rate', op = 'multiply', value = 2");
    assert_eq!(
        [world.wait(61).fired("probe"), world.fired("torch")],
        [vec![0, 60], vec![0, 30, 60]]
    );

    let orbit =
        "trigger = 'start'\ndelivery.orbit = { radius = 1, distance = 2, duration = 1, turn = 1 }";
    let shots = |stat| {
        let mut world = with_torch(orbit, &format!("stat = '{stat}', op = 'add', value = 1"));
        Vec::from_iter(world.wait(1).shots().iter().map(|shot| (shot.radius, shot.ends)))
    };
    assert_eq!(shots("area"), [(1.0, 60), (2.0, 60)]);
    assert_eq!(shots("duration"), [(1.0, 60), (1.0, 120)]);
    assert_eq!(shots("extra_shots"), [(1.0, 60); 3]);
}

#[test]
fn a_limited_modifier_is_applied_after_all_others() {
    let fixture = small().probe(PULSE).mutation(
        "gene",
        "modifiers = [{ stat = 'power', op = 'add', value = 1, if.within = 9 },
                      { stat = 'power', op = 'multiply', value = 3 }]",
    );
    assert_eq!(fixture.fight(&["probe", "gene"], &[DUMMY]).wait(1).hp_lost(), [40.0]);
}

#[test]
fn maximum_hp_that_hold_on_a_condition_heal_nothing_as_they_come_and_go() {
    let fixture = small().modifier("stat = 'max_hp', op = 'multiply', value = 2, if.moving = true");
    let mut world = fixture.fight(&["gene"], &[MORTAR]);
    assert_eq!(world.wait(61).hold(walk(Vec2::X), 5).hero().hp, 180.0);
    assert_eq!(world.wait(5).hero().hp, 90.0);
}
