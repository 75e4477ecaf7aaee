//! The rewards for killing a boss: a chest, a blessing, and finally the ending.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::{Choice, Milestone, OfferKind::*, Outcome};

const ENTERED: u32 = 155;

fn before(fixture: Fixture, bosses: &[(&str, f32, f32)]) -> World {
    let mut world =
        fixture.world(&format!("give = ['probe', 'boots', 'shell']\n{}", place(bosses)));
    world.wait(ENTERED);
    world
}

fn golem(damage: u32) -> Fixture {
    extended().damaging_dodge(damage).still_golem("")
}

fn with_final(fixture: Fixture) -> Fixture {
    fixture.copy("bosses/golem", "bosses/last", "appears = 180", "final = true\nappears = 900")
}

#[test]
fn a_chest_holds_one_upgrade_or_three_for_a_kill_within_45_seconds_of_the_first_hit() {
    let offers = |fight: u32| {
        let mut world = before(golem(500), &[("golem", 10.0, 0.0)]);
        world.wait(3_600).damage_all().wait(fight - 1).damage_all().skip_offers()
    };
    assert_eq!(offers(45 * 60 - 1), [Chest, Chest, Chest, Blessing]);
    assert_eq!(offers(45 * 60), [Chest, Blessing]);
}

#[test]
fn a_chest_offers_only_the_next_level_of_what_is_owned() {
    let mut world = before(golem(1_000), &[("golem", 10.0, 0.0)]);
    let mut cards = world.damage_all().cards();
    cards.sort();
    assert_eq!(cards, ["boots", "probe", "shell"]);
    assert_eq!(world.pick("boots").report().artifacts["boots"], 2);
}

#[test]
fn a_blessing_is_one_of_three_and_lasts_and_is_never_offered_again() {
    let fixture = golem(1_000).edit("rules", "quick_upgrades = 3", "quick_upgrades = 0");
    let mut world = before(fixture, &[10.0, 14.0, 18.0, 22.0, 26.0].map(|x| ("golem", x, 0.0)));
    world.damage_all();
    for left in [3, 3, 2, 1] {
        let cards = world.cards();
        assert_eq!(cards.iter().filter(|id| id.starts_with("blessing")).count(), left);
        assert!(cards.len() == 3 && !world.allows(Choice::Banish(0)));
        world.choose(Choice::Pick(0));
    }
    assert_eq!(world.offer_kind(), None, "with none left, the fifth boss offers none");
    let hero = world.wait(3_600).hero();
    assert_eq!((hero.stats.defence, hero.stats.max_hp, hero.hp), (4.0, 150.0, 150.0));
}

fn victorious() -> World {
    let mut world = before(with_final(golem(1_000)), &[("last", 10.0, 0.0)]);
    world.damage_all();
    world
}

#[test]
fn the_final_boss_records_the_score_and_opens_the_ending_which_must_be_answered() {
    let world = victorious();
    assert_eq!((world.score().at_victory, world.count(is!(Victory))), (Some(3_000), 1));
    assert_eq!(world.cards(), ["finish", "keep_going"]);
    assert!([Choice::Skip, Choice::Reroll, Choice::Banish(0)].iter().all(|it| !world.allows(*it)));
}

#[test]
fn finishing_wins_the_run_and_leaves_no_menu_open() {
    let mut world = victorious();
    let now = world.pick("finish").now();
    assert_eq!((world.outcome(), world.offer_kind()), (Outcome::Victory, None));
    assert_eq!(world.wait(60).now(), now);
}

#[test]
fn leaving_at_the_ending_wins_and_at_any_other_time_changes_nothing() {
    let mut world = victorious();
    world.run.leave();
    assert_eq!(world.outcome(), Outcome::Victory);
    let mut world = victorious();
    let hash = world.pick("keep_going").state_hash();
    world.run.leave();
    assert_eq!((world.state_hash(), world.offer_kind()), (hash, Some(Chest)));
}

#[test]
fn keeping_going_brings_the_chest_and_the_blessing_and_the_ending_never_comes_again() {
    let mut world = before(with_final(golem(1_000)), &[("last", 0.0, -10.0), ("last", 0.0, -33.0)]);
    assert_eq!(
        world.damage_all().pick("keep_going").skip_offers(),
        [Chest, Chest, Chest, Blessing]
    );
    assert_eq!(world.wait(60).damage_all().skip_offers(), [Chest, Chest, Chest, Blessing]);
    assert_eq!((world.outcome(), world.count(is!(Victory))), (Outcome::Running, 1));
    assert!(world.score().at_victory == Some(3_000) && world.score().points() > 5_000);
}

#[test]
fn dying_as_the_final_boss_falls_opens_no_menu() {
    // The first dose of poison comes as the mortar lands.
    let fixture = (with_final(golem(0)).edit("monsters/mortar", "damage = 10", "damage = 999"))
        .edit("monsters/mortar", "windup = 1", "windup = 4")
        .edit("monsters/mortar", "radius = 1,", "radius = 9,")
        .edit("monsters/mortar", "hp = 10000", "tags = ['immune.poison']\nhp = 10000")
        .edit("effects/poison", "damage = 4", "damage = 1000\nboss_cap = 1")
        .edit("artifacts/probe", "payload", "payload.effects = ['poison']\npayload");
    let mut world = before(fixture, &[("last", 10.0, 0.0), ("mortar", 30.0, 0.0)]);
    world.wait(180 - ENTERED).damage_all().wait(61);
    assert_eq!(world.ticks_of(is!(HeroDeath)), [240]);
    assert_eq!(world.ticks_of(is!(BossDefeat { .. })), [240]);
    assert_eq!((world.outcome(), world.offer_kind()), (Outcome::Dead, None));
}

#[test]
fn with_no_altar_free_the_final_boss_replaces_the_oldest_which_pays_nothing() {
    let fixture = with_final(golem(0)).without("events").idle_spawners();
    let mut world = fixture.edit("bosses/last", "= 900", "= 600").world("spawners = true");
    let oldest = world.wait(600 * 60).monster(0).boss_state.as_ref().unwrap().altar;
    world.wait(1);
    assert_eq!(Vec::from_iter(world.bosses().map(|it| it.serial)), [1, 2, 3]);
    assert_eq!(world.all("last")[0].position, oldest);
    assert_eq!([world.count(is!(BossEnrage)), world.count(is!(Kill { .. }))], [0, 0]);
    assert!(world.offer().is_none() && world.merchants().is_empty() && world.orbs().is_empty());
}

#[test]
fn a_final_boss_that_replaces_another_gives_its_ten_seconds_of_warning_too() {
    let fixture = with_final(golem(0)).without("events").idle_spawners();
    let mut world = fixture.edit("bosses/last", "= 900", "= 600").world("spawners = true");
    let oldest = world.wait(599 * 60).monster(0).boss_state.as_ref().unwrap().altar;
    assert_eq!(world.ticks_of(is!(AltarWake { .. })).last(), Some(&(590 * 60)));
    assert_eq!(Vec::from_iter(world.waking_altars()), [oldest]);
}

#[test]
fn the_log_holds_events_and_bosses_in_order_and_the_score_of_each_second() {
    let fixture =
        golem(1_000).idle_spawners().edit("bosses/golem", "appears = 180", "appears = 70");
    let mut world = (fixture.start_at(Vec2::X * 10.0))
        .world("spawners = true\ninvulnerable = true\ngive = ['probe']");
    world.wait(75 * 60 + 30).damage_all().skip_offers();
    world.wait(60);
    let tally = world.tally();
    assert!(
        matches!(
            tally.milestones[..],
            [
                (3_600, Milestone::MinuteEvent(_)),
                (4_200, Milestone::BossSpawn(_)),
                (4_530, Milestone::BossDefeat(_))
            ]
        ),
        "{:?}",
        tally.milestones
    );
    assert_eq!(world.score_history()[75..], [0, world.score().points(), world.score().points()]);
}
