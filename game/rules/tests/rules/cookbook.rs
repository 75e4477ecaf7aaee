//! Each recipe of `docs/cookbook.md`, read from that page and played over the shipped content.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::{Cheat, Event, Outcome, Setup};
use std::collections::BTreeMap;

const DUMMY: (&str, f32, f32) = ("dummy", 3.0, 0.0);

/// Each file of the page, under the path on its first line.
fn recipes() -> BTreeMap<String, Vec<u8>> {
    let page = std::fs::read_to_string("../../docs/cookbook.md").unwrap().replace('\r', "");
    let files = page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    files.map(|file| (file.lines().next().unwrap().replacen("# ", "", 1), file.into())).collect()
}

fn modded() -> Fixture {
    let mut fixture = shipped();
    fixture.files.extend(recipes());
    fixture
}

/// With the small world's hero and monsters, whose numbers no tuning changes.
fn kitchen() -> Fixture {
    let names = ["heroes/ranger", "monsters/dummy", "monsters/mortar"];
    let fixture =
        names.iter().fold(modded(), |fixture, name| fixture.with(name, small().text(name)));
    fixture.with("modes/standard", small().text("modes/standard")).probe(PULSE)
}

fn playing(hero: &str) -> Fixture {
    kitchen().setup(Setup { hero: Some(hero.into()), ..Setup::default() })
}

#[test]
fn the_recipes_load_without_a_warning_and_each_is_named_in_a_test() {
    assert_eq!(modded().content().warnings, []);
    assert_eq!(recipes().len(), 19);
    for path in recipes().keys() {
        let id = path.trim_end_matches(".toml").rsplit('/').next().unwrap();
        assert!(include_str!("cookbook.rs").contains(&format!("\"{id}\"")), "{path} is not played");
    }
}

#[test]
fn the_boomerang_hits_on_its_way_out_and_back() {
    let mut world = kitchen().fight(&["my-boomerang"], &[DUMMY, ("dummy", 6.0, 0.0)]);
    assert_eq!([36, 60].map(|ticks| world.wait(ticks).hp_lost()), [[12.0; 2], [24.0; 2]]);
}

#[test]
fn the_aura_hurts_twice_a_second_and_grows_with_a_level() {
    let mut world = kitchen().fight(&["my-aura"], &[("dummy", 2.0, 0.0), ("dummy", -3.2, 0.0)]);
    assert_eq!(world.wait(60).hp_lost(), [8.0, 0.0]);
    let aura = world.artifacts()[0].artifact;
    world.run.cheat(Cheat::Grant(aura)).unwrap();
    assert_eq!(world.wait(60).hp_lost(), [18.0, 10.0]);
}

#[test]
fn a_mine_waits_until_a_monster_steps_on_it() {
    let fixture = kitchen().edit("monsters/dummy", "speed = 0", "speed = 3");
    let mut world = fixture.fight(&["my-mines"], &[("dummy", 9.0, 0.0)]);
    assert_eq!(world.hold(walk(Vec2::NEG_X), 130).hp_lost(), [0.0]);
    assert_eq!(world.shots()[0].position.round(), Vec2::ZERO);
    assert_eq!(world.hold(walk(Vec2::NEG_X), 60).hp_lost(), [30.0]);
}

#[test]
fn the_pet_bites_and_returns_ten_seconds_after_it_falls() {
    let fixture = kitchen().edit("monsters/mortar", "range = 100", "range = 2.5");
    let mut world = fixture.fight(&["my-pet"], &[("mortar", 0.0, 7.0)]);
    let fell = world.until(is!(AllyHit { is_fatal: true, .. }), 900);
    assert_eq!(world.hits_of("my-pet")[..3], [15.0; 3]);
    assert_eq!(world.wait(610).fired("my-pet"), [0, fell + 599]);
}

#[test]
fn thorns_hurt_the_attacker() {
    assert_eq!(kitchen().fight(&["my-thorns"], &[DUMMY, MORTAR]).wait(61).hp_lost(), [0.0, 30.0]);
}

#[test]
fn the_extra_life_saves_the_hero_once() {
    let fixture = kitchen().edit("monsters/mortar", "damage = 10", "damage = 999");
    let mut world = fixture.fight(&["my-extra-life"], &[MORTAR]);
    assert_eq!(world.wait(61).hero().hp, 50.0);
    assert_eq!(world.wait(120).outcome(), Outcome::Dead);
}

#[test]
fn lifesteal_heals_a_fiftieth_of_the_damage() {
    let mut world = kitchen().fight(&["my-lifesteal", "probe"], &[DUMMY, ("mortar", 0.0, 12.0)]);
    assert_near(world.wait(179).hero().hp, 90.0 + 2.0 * 0.2, 1e-3);
}

#[test]
fn kindling_adds_half_against_the_burning() {
    let fixture =
        kitchen().gene("trigger = 'start'\ndelivery.ring.radius = 4\npayload.effects = ['burn']");
    let mut world = fixture.fight(&["my-kindling", "probe", "gene"], &[DUMMY, ("dummy", 7.0, 0.0)]);
    let mut hits = world.wait(61).hits_of("probe");
    hits.sort_by(f32::total_cmp);
    assert_eq!(hits, [10.0, 10.0, 10.0, 15.0]);
}

#[test]
fn flow_and_berserk_add_a_hundredth_for_each_stack_and_each_missing_hundredth() {
    let last_hit = |world: &World| *world.hits_of("probe").last().unwrap();
    let monsters = [DUMMY, ("mortar", 0.0, 12.0)];
    assert_near(
        last_hit(kitchen().fight(&["my-flow", "probe"], &monsters).dodge_strikes(3).wait(60)),
        10.3,
        1e-4,
    );
    assert_near(
        last_hit(kitchen().fight(&["my-berserk", "probe"], &monsters).wait(241)),
        12.0,
        1e-4,
    );
}

#[test]
fn the_clover_brings_more_xp_luck_and_gold() {
    let fixture = (kitchen().gift("gold = 10").edit("rules", "\nfirst = ", "\nfirst = 999 # "))
        .edit("monsters/dummy", "hp = 10000", "hp = 1")
        .edit("monsters/dummy", "xp = 1", "xp = 10");
    let mut world = fixture.fight(&["my-clover", "probe", "gift"], &[("dummy", 1.5, 0.0)]);
    assert_eq!(
        (world.wait(120).experience().xp, world.hero().gold, world.hero().stats.luck),
        (11, 12, 1.2)
    );
}

#[test]
fn the_blinker_is_elsewhere_at_once() {
    let mut world = playing("my-blinker").fight(&[], &[]);
    assert_eq!(world.hold(dodge(Vec2::X), 1).hero().position, Vec2::X * 6.0);
}

#[test]
fn the_duellist_stands_and_stuns_the_attacker() {
    let mut world = playing("my-duellist").fight(&[], &[MORTAR]);
    assert_eq!(world.dodge_strikes(1).hp_lost(), [25.0]);
    assert_eq!((world.hero().position, world.hero().hp), (Vec2::ZERO, 110.0));
    assert!(world.monster(0).is_stunned(world.content()));
}

#[test]
fn the_healer_heals_its_neighbours() {
    let fixture = kitchen().edit("monsters/dummy", "hp = 10000", "hp = 100").edit(
        "artifacts/probe",
        "radius = 9",
        "radius = 5",
    );
    let monsters = [("dummy", 4.0, 0.0), ("dummy", -4.0, 0.0), ("my-healer", 7.0, 0.0)];
    assert_eq!(fixture.fight(&["probe"], &monsters).wait(121).hp_lost(), [0.0, 30.0, 0.0]);
}

#[test]
fn the_wardens_shield_takes_the_first_thirty_damage_and_comes_back() {
    let fixture = kitchen().edit("artifacts/probe", "trigger", "if.after = 1\nuses = 4\ntrigger");
    let mut world = fixture.world(&format!(
        "invulnerable = true\ngive = ['probe']\n{}",
        place(&[("my-warden", 6.0, 0.0)])
    ));
    let state = |world: &World| (world.monster(0).hp, world.monster(0).shield());
    assert_eq!(
        [1, 180, 60, 240].map(|ticks| state(world.wait(ticks))),
        [(20.0, 30.0), (20.0, 0.0), (10.0, 0.0), (10.0, 30.0)]
    );
}

#[test]
fn the_ogre_changes_once_at_half_its_hp() {
    let fixture = kitchen().probe(
        "trigger.timer.period = 10\nif.after = 10\nuses = 3\ndelivery.chain = { jumps = 0, range = 1 }
         payload.damage = 3000",
    );
    let fixture = fixture.edit("bosses/my-ogre", "xp = 200", "xp = 0");
    let mut world = fixture.world(&format!(
        "invulnerable = true\ngive = ['probe']\n{}",
        place(&[("my-ogre", 4.0, 0.0)])
    ));
    let blows = |world: &mut World, ticks| {
        world.log.clear();
        let ogre = world.wait(ticks).monster(0).kind;
        let of_ogre = world.log.iter().filter_map(|(_, event)| match *event {
            Event::HeroHit { cause, damage, .. }
                if cause == gv_rules::run::DamageCause::Monster(ogre) =>
            {
                Some(damage)
            }
            _ => None,
        });
        let mut blows = Vec::from_iter(of_ogre);
        blows.sort_by(f32::total_cmp);
        blows.dedup();
        blows
    };
    assert_eq!((blows(&mut world, 1_200), world.all("slime").len()), (vec![20.0], 0));
    assert_eq!(blows(&mut world, 2_400), [25.0, 37.5]);
    assert_eq!((world.count(is!(MonsterReaction { .. })), world.all("slime").len()), (1, 6));
    assert_eq!(world.count(is!(BossPhase { phase: 2, .. })), 1);
}

#[test]
fn the_mole_is_hurt_only_once_it_has_come_up() {
    let mut world = kitchen().fight(&["probe"], &[("my-mole", 8.0, 0.0)]);
    let struck = world.until(is!(HeroHit { .. }), 300);
    assert_eq!(
        (world.hp_lost(), world.until(is!(MonsterHit { .. }), 61) > struck),
        (vec![0.0], true)
    );
}

#[test]
fn the_shrine_gives_its_frenzy_after_eight_seconds_in_its_ring() {
    let mut world = kitchen().world("sites = [{ id = 'my-shrine', at = [3, 0] }]");
    assert_near(world.until(is!(SiteUse { .. }), 500), 480.0, 1.0);
    let frenzy = world.content().effects.find("my-frenzy").unwrap();
    assert_eq!(
        (world.wait(1).hero().stats.speed, world.hero().effects().next().unwrap().0),
        (7.5, frenzy)
    );
    assert_eq!(world.report().sites["my-shrine"], 1);
}
