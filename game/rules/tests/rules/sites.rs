//! Sites: where they stand, each way to use one, and each outcome.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    layout::Layout,
    run::{Cheat, Choice, OfferKind, Setup, SiteAction, SiteStatus},
};

const BONUS: &str = "{ score_bonus.share = 0.5 }";

fn site(usage: &str, outcomes: &str) -> Fixture {
    extended().with("sites/spot", format!("name = 'Spot'\n{usage}\noutcomes = [{outcomes}]"))
}

/// A world with the site two metres above the hero.
fn beside(fixture: &Fixture, lines: &str) -> World {
    fixture.world(&format!("sites = [{{ id = 'spot', at = [0, -2] }}]\n{lines}"))
}

fn uses(world: &World) -> u32 {
    world.report().sites.get("spot").copied().unwrap_or(0)
}

#[test]
fn the_interact_control_uses_a_site_in_reach_once_or_after_each_recharge() {
    let mut world = beside(&site("use = 'interact'", BONUS), "");
    assert!(!world.hold(walk(Vec2::Y), 20).allows(Choice::Interact));
    assert_eq!(uses(world.hold(walk(Vec2::NEG_Y), 20).choose(Choice::Interact)), 1);
    assert!(!world.wait(3_000).allows(Choice::Interact));

    let mut world = beside(&site("use = 'interact'\nrecharge = 5", BONUS), "");
    assert!(!world.choose(Choice::Interact).wait(300).allows(Choice::Interact));
    assert_eq!(uses(world.wait(1).choose(Choice::Interact)), 2);
    assert_eq!(world.score().site_bonus, 1.0);
}

#[test]
fn a_site_is_solid() {
    let mut world = beside(&site("use = 'interact'\nradius = 1", BONUS), "");
    assert_near(world.hold(walk(Vec2::NEG_Y), 20).hero().position.y, -0.55, 0.02);
}

#[test]
fn a_paid_site_takes_its_price_and_refuses_the_poor() {
    let fixture = site("use.pay.gold = 30", BONUS);
    let mut poor = beside(&fixture, "gold = 29");
    assert_eq!(poor.site_in_reach(), Some((0, SiteAction::TooPoor { gold: 30 })));
    assert_eq!((uses(poor.choose(Choice::Interact)), poor.hero().gold), (0, 29));
    let mut rich = beside(&fixture, "gold = 31");
    assert_eq!((uses(rich.choose(Choice::Interact)), rich.hero().gold), (1, 1));
}

#[test]
fn a_shrine_charges_in_a_crowd_waits_without_one_and_drains_outside_its_ring() {
    let fixture = site("use.stand = { ring = 3, seconds = 4, monsters = 2 }", BONUS);
    assert_eq!(beside(&fixture, &place(&[("dummy", 6.0, 0.0)])).wait(300).sites()[0].progress, 0.0);
    let mut world = beside(&fixture, &place(&[("dummy", 6.0, 0.0), ("dummy", -6.0, 0.0)]));
    assert_near(world.wait(120).sites()[0].progress, 0.5, 0.01);
    let left = world.walk_to(Vec2::Y * 2.0).sites()[0].progress;
    assert_near(left - world.wait(120).sites()[0].progress, 0.25, 0.01);
    assert_eq!(uses(world.walk_to(Vec2::ZERO).suspend_and_resume(&fixture).wait(180)), 1);
}

#[test]
fn only_perfect_dodges_that_begin_in_the_ring_count() {
    let count = |ring: f32| {
        let fixture = site(&format!("use.perfect_dodges = {{ ring = {ring}, count = 3 }}"), BONUS);
        let mut world = beside(&fixture, &place(&[MORTAR]));
        world.hold(dodge(Vec2::X), 1).wait(30).walk_to(Vec2::ZERO).dodge_strikes(3);
        (world.sites()[0].progress, uses(&world))
    };
    assert_eq!([count(8.0), count(2.5)], [(0.0, 1), (2.0 / 3.0, 0)]);
}

fn guarded() -> Fixture {
    site("use.guards = { monster = 'slime', count = 4, elites = 1 }", "{ offer.of = 'blessings' }")
}

#[test]
fn guards_wake_on_a_press_and_the_reward_waits_for_another_so_that_no_menu_opens_by_itself() {
    let fixture = guarded()
        .edit("rules", "{ effect = \"splitting\", aftermath.brood = { count = 5 } },", "")
        .damaging_dodge(50);
    let mut world = beside(&fixture, "give = ['probe']\ninvulnerable = true");
    assert!(world.wait(60).monsters().is_empty());
    assert_eq!(world.choose(Choice::Interact).monsters().len(), 4);
    assert!(!world.allows(Choice::Interact));
    assert_eq!(world.damage_all().suspend_and_resume(&fixture).sites()[0].progress, 0.75);
    while !world.monsters().is_empty() {
        world.wait(180).damage_all();
    }
    assert_eq!((world.wait(60).sites()[0].status, world.offer_kind()), (SiteStatus::Ready, None));
    assert_eq!((world.score().points(), world.xp_on_the_ground(), world.drops().len()), (0, 0, 0));
    world.walk_to(Vec2::new(2.0, -2.0)).choose(Choice::Interact);
    assert_eq!((uses(&world), world.offer_kind()), (1, Some(OfferKind::Blessing)));
}

#[test]
fn guards_that_are_left_behind_are_not_beaten() {
    let mut world = beside(&guarded().edit("monsters/slime", "speed = 2.6", "speed = 0"), "");
    world.choose(Choice::Interact).walk_to(Vec2::new(40.0, 40.0));
    assert_eq!((world.sites()[0].status, uses(&world)), (SiteStatus::Open, 0));
}

#[test]
fn outcomes_heal_give_an_item_and_an_effect_and_raise_the_score() {
    let outcomes = format!(
        "{{ heal.share = 0.05 }}, {{ item.id = 'coins' }}, {{ effect.id = 'fury' }}, {BONUS}"
    );
    let fixture = site("use = 'interact'", &outcomes).damaging_dodge(10_000);
    let mut world = beside(&fixture, &format!("give = ['probe']\n{}", place(&[MORTAR])));
    world.wait(61).choose(Choice::Interact);
    assert_eq!(
        (world.hero().hp, world.hero().gold > 0, world.hero().effects().count()),
        (95.0, true, 1)
    );
    assert_eq!(world.damage_all().score().points(), 15);
}

#[test]
fn a_curse_hardens_new_monsters_for_good() {
    let fixture = site("use = 'interact'", "{ curse.by.hp = 3 }");
    let mut world = beside(&fixture, "");
    let monster = world.content().monsters.find("slime").unwrap();
    let spawn = Cheat::Spawn { monster, count: 1, dummy: true };
    world.run.cheat(spawn).unwrap();
    world.choose(Choice::Interact).suspend_and_resume(&fixture).run.cheat(spawn).unwrap();
    assert_eq!([0, 1].map(|it| world.monster(it).max_hp), [10.0, 30.0]);
}

#[test]
fn a_horn_calls_the_next_boss_for_a_larger_reward_but_never_a_final_or_a_second_one() {
    let fixture = site("use = 'interact'\nrecharge = 1", "{ call_boss.reward = 1.5 }")
        .idle_spawners()
        .damaging_dodge(1_000);
    let mut fixture = fixture.edit("rules", "duel_distance = 30", "duel_distance = 90");
    fixture.arena.altars = vec![Vec2::X * 20.0];
    let lines = "spawners = true\ngive = ['probe']";
    let mut world = beside(&fixture, lines);
    assert_eq!(world.choose(Choice::Interact).until(is!(BossSpawn { .. }), 700), 600);
    assert_eq!(world.site_in_reach(), Some((0, SiteAction::NoBossToCall)));
    assert_eq!(world.wait(160).damage_all().score().points(), 4_500);

    let world = beside(
        &fixture.edit("bosses/golem", "appears = 180", "appears = 180\nfinal = true"),
        lines,
    );
    assert!(!world.allows(Choice::Interact));
}

#[test]
fn a_site_is_seen_from_afar_and_a_secret_one_only_from_beside_it() {
    let found_at = |secret: bool| {
        let fixture = site(&format!("use = 'interact'\nsecret = {secret}"), BONUS);
        let mut world = fixture.world("sites = [{ id = 'spot', at = [40, 0] }]");
        while !world.sites()[0].is_seen {
            world.hold(walk(Vec2::X), 1);
        }
        (40.0 - world.hero().position.x).round()
    };
    assert_eq!([found_at(false), found_at(true)], [26.0, 7.0]);
}

#[test]
fn sites_are_scattered_by_seed_apart_and_clear_of_props_walls_and_altars() {
    let usage = "use.stand = { ring = 4, seconds = 1 }\ncount = 6";
    for fixture in [site(usage, BONUS), keep(site(usage, BONUS))] {
        let (content, arena) = (fixture.content(), &fixture.arena);
        let (maps, layouts) =
            (arena.maps(&content), [1, 2, 1].map(|it| Layout::scatter(&content, arena, it)));
        assert!(layouts[0].sites == layouts[2].sites && layouts[0].sites != layouts[1].sites);
        for Layout { sites, props, .. } in &layouts {
            assert!(sites.len() >= if maps.is_some() { 3 } else { 6 });
            for (nth, site) in sites.iter().enumerate() {
                let far = |place: Vec2, metres: f32| place.distance(site.position) >= metres;
                assert!(props.iter().all(|it| far(it.position, 4.0 + it.radius)));
                assert!(sites[..nth].iter().all(|it| far(it.position, 4.0)));
                assert!(arena.altars.iter().all(|it| far(*it, 9.0)) && far(arena.start, 12.0));
                assert!(maps.iter().all(|it| it.high_tide.room(site.position) >= 4.0));
            }
        }
    }
}

#[test]
fn a_trial_and_a_scenario_without_spawners_have_none_of_the_arenas_sites() {
    assert!(site("use = 'interact'", BONUS).world("props = true").sites().is_empty());
    let trial = Setup { trial: Some("first_steps".into()), ..Setup::default() };
    assert!(shipped().setup(trial).ordinary().sites().is_empty());
    assert!(shipped().ordinary().sites().len() >= 12);
}

#[test]
fn the_expert_visits_sites_the_homebody_does_not_and_the_replay_agrees() {
    let fixture = site("use.stand = { ring = 4, seconds = 2 }\ncount = 12", BONUS).idle_spawners();
    let [expert, homebody] = ["expert", "homebody"].map(|bot| {
        let mut world = fixture.ordinary().played_by(bot);
        world.play(5_400);
        world
    });
    assert!(uses(&expert) >= 2 && uses(&homebody) == 0, "{:?}", expert.report().sites);
    assert_eq!(mismatch(played(&replay_of(&expert.run), &fixture).unwrap()), None);
}

#[test]
fn a_reload_keeps_a_sites_state_and_drops_a_site_that_is_gone() {
    let fixture = site("use = 'interact'", BONUS);
    let mut world = beside(&fixture, "");
    world.choose(Choice::Interact).reload(&fixture.copy("sites/spot", "sites/a", "Spot", "A"));
    assert_eq!((world.sites()[0].status, uses(&world)), (SiteStatus::Spent { until: None }, 1));
    assert!(world.reload(&extended()).wait(5).sites().is_empty());
}

#[test]
fn a_site_with_no_outcome_a_tight_ring_or_a_boss_for_a_guard_is_refused() {
    let message = |usage, outcomes| site(usage, outcomes).diagnostics().remove(0).message;
    assert_eq!(message("use = 'interact'", ""), "`outcomes` needs at least one entry");
    assert!(message("use.stand = { ring = 1, seconds = 1 }", BONUS).contains("a metre wider"));
    assert_eq!(
        message("use.guards = { monster = 'golem', count = 1 }", BONUS),
        "`golem` is a boss"
    );
    assert!(
        message("use = 'interact'", "{ item.id = 'coin' }").contains("there is no item `coin`")
    );
}

#[test]
fn a_boss_that_is_called_early_returns_at_its_usual_time() {
    let mut fixture = site("use = 'interact'", "{ call_boss.reward = 1.5 }").idle_spawners().edit(
        "bosses/golem",
        "returns = 180",
        "returns = 900",
    );
    fixture.arena.altars = vec![Vec2::X * 20.0];
    let mut world = beside(&fixture, "spawners = true");
    world.choose(Choice::Interact).until(is!(BossSpawn { .. }), 700);
    assert_eq!(world.next_boss(), Some((180 + 900) * 60));
}

#[test]
fn a_site_is_not_used_through_a_wall() {
    let is_usable = |wall_at: f32| {
        let fixture =
            site("use = 'interact'", BONUS).walled([wall((-5.0, wall_at), (5.0, wall_at))]);
        let world = fixture.world("props = true\nsites = [{ id = 'spot', at = [0, -2.6] }]");
        world.allows(Choice::Interact)
    };
    assert_eq!([-1.1, 1.1].map(is_usable), [false, true]);
}

#[test]
fn a_bomb_or_a_mutation_from_a_site_waits_for_the_player() {
    for key in ["clears_screen", "offers_mutation"] {
        let fixture = site("use.stand = { ring = 3, seconds = 1 }", "{ item.id = 'gift' }")
            .with("items/gift", format!("name = 'Gift'\n{key} = true"));
        assert_eq!(beside(&fixture, "").wait(70).sites()[0].status, SiteStatus::Ready);
    }
}
