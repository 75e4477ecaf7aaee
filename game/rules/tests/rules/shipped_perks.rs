//! The shipped mutations, masteries, blessings and heroes: that there are enough, and that each acts.

use crate::{gauntlet, world::*};
use glam::Vec2;
use gv_rules::{
    content::{Content, Owner, Quantity, Slot, Stat, Trigger},
    run::{Event, Setup},
};
use std::sync::Arc;

#[test]
fn of_forty_mutations_a_third_grow_out_of_the_dodge_and_a_quarter_have_a_cost() {
    let content = shipped().content();
    let (mut of_dodge, mut with_cost) = (0, 0);
    for (id, mutation) in content.mutations.iter() {
        let (attacks, modifiers) = (&mutation.attacks, &mutation.modifiers);
        let has_trigger = attacks.iter().any(|attack| {
            use Trigger::*;
            matches!(
                attack.trigger,
                Dodge
                    | Dodging { .. }
                    | DodgeEnd
                    | PerfectDodge
                    | Riposte
                    | DodgedBlow
                    | DodgedShot
            ) || attack.condition.as_ref().is_some_and(|it| it.min_focus.is_some())
        });
        let has_modifier = modifiers.iter().any(|it| {
            matches!(it.per, Some(Quantity::Focus))
                || matches!(it.stat, Stat::RipostePower | Stat::DodgeWindow)
        });
        of_dodge += usize::from(has_trigger || has_modifier);
        let is_always_worse =
            |it: &gv_rules::content::Modifier| !it.varies() && it.figure(1).is_loss(None);
        with_cost += usize::from(modifiers.iter().any(is_always_worse));
        let is_flat = attacks.is_empty()
            && modifiers.iter().all(|it| it.condition.is_none() && it.per.is_none());
        assert!(!is_flat, "{} is only a flat stat", content.mutations.name(id));
    }
    let all = content.mutations.iter().len();
    assert!(
        all >= 40 && 3 * of_dodge >= all && 4 * with_cost >= all,
        "{all}, {of_dodge}, {with_cost}"
    );
}

#[test]
fn each_attack_artifact_and_combo_has_two_masteries() {
    let content = shipped().content();
    for (id, artifact) in content.artifacts.iter() {
        let expected = if artifact.slot == Slot::Attack { 2 } else { 0 };
        assert_eq!(content.masteries_of(id).count(), expected, "{}", content.artifacts.name(id));
    }
}

/// Some triggers are a matter of chance, so a fight is tried with several seeds.
const SEEDS: std::ops::Range<u64> = 0..6;

#[test]
fn every_attack_of_every_mutation_mastery_blessing_and_hero_fires_in_a_fight() {
    let fixture = gauntlet::fixture();
    let (content, mut idle) = (fixture.content(), Vec::new());
    for perk in gauntlet::perks(&content) {
        let mut waiting = Vec::from_iter(0..perk.own_attacks(&content).len());
        for seed in SEEDS {
            if waiting.is_empty() {
                break;
            }
            gauntlet::play(&mut gauntlet::start(&fixture, &content, Some(perk), seed), |world| {
                for event in world.events() {
                    if let Event::Fire { source, .. } = *event {
                        let fired = gauntlet::own_attack(perk, source, &content);
                        waiting.retain(|&index| Some(index) != fired);
                    }
                }
            });
        }
        idle.extend(
            waiting.iter().map(|index| format!("{:?}: attack {index}", perk.kind_and_id(&content))),
        );
    }
    assert_eq!(idle, [""; 0]);
}

/// What a player could see of a fight, tick by tick. The stats themselves are left out.
fn course(fixture: &Fixture, content: &Arc<Content>, perk: Owner, seed: u64) -> Vec<u32> {
    let mut digests = Vec::new();
    gauntlet::play(&mut gauntlet::start(fixture, content, Some(perk), seed), |world| {
        let hits = world.events().iter().map(|event| match event {
            Event::MonsterHit { damage, .. } => damage.to_bits(),
            _ => 1,
        });
        digests.push(hits.fold(world.digest(), u32::wrapping_add));
    });
    digests
}

#[test]
fn every_modifier_of_every_mutation_blessing_and_hero_changes_a_fight() {
    let fixture = gauntlet::fixture();
    let (content, mut idle) = (fixture.content(), Vec::new());
    for perk in gauntlet::perks(&content).into_iter().filter(|it| !matches!(it, Owner::Mastery(_)))
    {
        let name = <[_; 2]>::from(perk.kind_and_id(&content)).join("/");
        for index in 0..perk.modifiers(&content).len() {
            let mut file: toml::Table = fixture.text(&name).parse().unwrap();
            let modifier = file["modifiers"][index].as_table_mut().unwrap();
            modifier.extend([("op".to_owned(), "add".into()), ("value".to_owned(), 0.into())]);
            let without = fixture.clone().with(&name, file.to_string());
            let its_content = without.content();
            let differs = |seed| {
                course(&fixture, &content, perk, seed) != course(&without, &its_content, perk, seed)
            };
            idle.extend(
                (!SEEDS.into_iter().any(differs)).then(|| format!("{name}: modifier {index}")),
            );
        }
    }
    assert_eq!(idle, [""; 0]);
}

fn playing(hero: &str) -> Fixture {
    let setup = Setup { hero: Some(hero.into()), ..Setup::default() };
    let own = |name| small().text(name);
    shipped()
        .setup(setup)
        .with("monsters/mortar", own("monsters/mortar"))
        .with("monsters/dummy", own("monsters/dummy"))
}

#[test]
fn the_ranger_chooses_from_four_cards_and_the_others_from_three() {
    for hero in shipped().content().heroes.names() {
        assert_eq!(playing(hero).ordinary().cards().len(), if hero == "ranger" { 4 } else { 3 });
    }
}

#[test]
fn the_dancer_holds_more_focus_than_the_ranger_and_loses_it_all_at_once() {
    let stacks = |hero| {
        let fixture = playing(hero).edit("rules", "\nevasion_cap = ", "\nevasion_cap = 0 # ");
        let mut world = fixture.fight(&[], &[MORTAR]);
        [world.dodge_strikes(12).hero().focus.stacks, world.wait(121).hero().focus.stacks]
    };
    let ([ranger, kept], [dancer, lost]) = (stacks("ranger"), stacks("dancer"));
    assert!(dancer > ranger && kept > 0 && lost == 0, "{ranger} to {kept}, {dancer} to {lost}");
}

#[test]
fn the_alchemists_ailments_stack_further_and_spread_from_the_dead() {
    let borne = |hero| {
        let fixture = playing(hero).copy("monsters/dummy", "monsters/frail", "10000", "1").probe(
            "trigger = 'start'\ndelivery.chain = { jumps = 0, range = 1 }
             payload.effects = ['scorch', 'scorch']",
        );
        let stacked = fixture
            .fight(&["probe"], &[("dummy", 3.0, 0.0)])
            .wait(1)
            .monster(0)
            .effect_owners()
            .count();
        let mut world = fixture.fight(&["probe"], &[("frail", 3.0, 0.0), ("dummy", 4.2, 0.0)]);
        (stacked, world.wait(70).monster(1).effect_owners().count() > 0)
    };
    assert_eq!([borne("ranger"), borne("alchemist")], [(1, false), (2, true)]);
}

#[test]
fn the_guardians_parry_stuns_an_attacker_and_returns_a_shot() {
    let after = |attacker| {
        let mut world = playing("guardian").sniper().fight(&[], &[(attacker, 0.0, 8.0)]);
        world.dodge_strikes(1).wait(30);
        assert_eq!((world.hero().position, world.hero().last_hit), (Vec2::ZERO, None));
        (world.monster(0).is_stunned(world.content()), world.hp_lost()[0] > 0.0)
    };
    assert_eq!([after("mortar"), after("sniper")], [(true, true), (false, true)]);
}

#[test]
fn the_wrestlers_slam_takes_a_far_smaller_share_from_a_boss() {
    let share = |id| {
        let mut world = playing("wrestler")
            .world(&format!("monsters = [{{ id = '{id}', at = [4, 0], dummy = true }}]"));
        world.hold(dodge(Vec2::X), 1).wait(30).hits_of("wrestler")[0] / world.monster(0).max_hp
    };
    assert!(share("golem") > 0.0 && share("dummy") > 10.0 * share("golem"));
}

#[test]
fn the_tricksters_decoy_draws_a_blow_that_was_meant_for_the_hero() {
    let mut world = playing("trickster").fight(&[], &[("mortar", 0.0, 2.0)]);
    world.wait(110).hold(dodge(Vec2::X), 1).wait(80);
    assert_eq!(
        [world.ticks_of(is!(HeroHit { .. })), world.ticks_of(is!(AllyHit { .. }))],
        [[60], [180]]
    );
}
