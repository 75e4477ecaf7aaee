//! What sets each shipped artifact apart. No test here quotes a number that tuning may change.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Owner, Slot, Stats, Unit},
    geometry::Shape,
    run::{Event, Motion},
};

fn range(give: &str, monsters: &[(&str, f32, f32)]) -> World {
    let dummy = |hp: &str| small().text("monsters/dummy").replace("10000", hp);
    shipped()
        .with("monsters/dummy", dummy("10000"))
        .with("monsters/giant", dummy("20000"))
        .with("monsters/frail", dummy("1"))
        .with("monsters/archer", format!("tags = ['ranged']\n{}", dummy("10000")))
        .edit("rules", "\ncritical = ", "\ncritical = 1 # ")
        .world(&format!("give = ['{give}']\n{}", place(monsters)))
}

fn dummies(give: &str, places: &[(f32, f32)]) -> World {
    range(give, &Vec::from_iter(places.iter().map(|&(x, z)| ("dummy", x, z))))
}

/// Which of the dummies are hurt within so many ticks.
fn hurt(give: &str, places: &[(f32, f32)], ticks: u32) -> Vec<bool> {
    dummies(give, places).play(ticks).hp_lost().iter().map(|wound| *wound > 0.0).collect()
}

fn figure(world: &World, key: &str) -> f32 {
    let (content, owned) = (world.content(), &world.artifacts()[0]);
    let figures = owned.owner().figures(owned.level, content);
    figures.iter().find(|figure| figure.key == key).unwrap().value
}

fn effects(world: &World, serial: u32) -> Vec<&str> {
    let borne = world.monster(serial).effects_from(world.artifacts()[0].owner());
    borne.map(|effect| world.content().effects.name(effect)).collect()
}

fn shots(world: &World, is_wanted: impl Fn(&Motion) -> bool) -> f32 {
    world.shots().iter().filter(|shot| is_wanted(&shot.motion)).count() as f32
}

fn arcs(world: &World) -> usize {
    world.count(is!(Burst { shape: Shape::Lane { .. }, .. }))
}

const AROUND: [(f32, f32); 4] = [(2.4, 0.0), (0.0, 2.6), (-2.6, 0.0), (0.0, -2.6)];

#[test]
fn every_level_of_an_attack_artifact_changes_something_that_can_be_seen() {
    let content = shipped().content();
    assert_eq!(content.artifacts.iter().len(), 31);
    for (id, artifact) in content.artifacts.iter().filter(|(_, it)| it.slot == Slot::Attack) {
        let seen = |level| {
            let figures = Owner::Artifact(id).figures(level, &content).into_iter();
            Vec::from_iter(figures.filter(|it| {
                matches!(it.unit, Unit::Count | Unit::Metres | Unit::Degrees)
                    || it.key == "duration"
            }))
        };
        for level in 2..=content.rules.cards.top_level(artifact) {
            assert_ne!(seen(level - 1), seen(level), "{}:{level}", content.artifacts.name(id));
        }
    }
}

#[test]
fn a_card_tells_a_change_to_monsters_from_one_to_the_hero() {
    assert_near(figure(&dummies("crow_storm", &[]), "monster_speed"), -40.0, 0.01);
    assert_near(figure(&dummies("rabbit_foot", &[]), "speed"), 30.0, 0.01);
}

#[test]
fn every_figure_is_listed_once_and_has_a_label() {
    let files = std::fs::read_dir("../../data/text/en").unwrap();
    let text: String =
        files.filter_map(|it| std::fs::read_to_string(it.unwrap().path()).ok()).collect();
    let content = shipped().content();
    for owner in content.owners() {
        let keys = Vec::from_iter(owner.figures(1, &content).iter().map(|figure| figure.key));
        for (index, key) in keys.iter().enumerate() {
            assert!(text.contains(&format!("figure-{key} =")), "{key} has no label");
            assert!(!keys[..index].contains(key), "{owner:?} lists {key} twice");
        }
    }
}

#[test]
fn shark_shot_flies_at_the_nearest_and_pierces() {
    assert_eq!(hurt("shark_shot", &[(4.0, 0.0), (7.0, 0.0), (-5.0, 0.0)], 35), [true, true, false]);
}

#[test]
fn mole_quake_knocks_back_all_round() {
    let mut world = dummies("mole_quake", &AROUND);
    assert!((0..4).all(|serial| world.play(15).distance_to(serial) > 3.5));
}

#[test]
fn tiger_claw_slashes_one_way() {
    assert_eq!(hurt("tiger_claw", &[(2.0, 0.0), (3.0, 2.0), (-3.0, 0.0)], 5), [true, true, false]);
}

#[test]
fn acorn_bombardment_falls_on_a_far_crowd() {
    let crowd = [(8.0, 0.0), (9.0, 0.0), (8.5, 1.0)];
    assert_eq!(
        [5, 60].map(|ticks| hurt("acorn_bombardment", &crowd, ticks)),
        [[false; 3], [true; 3]]
    );
}

#[test]
fn rhino_charge_shoves_a_lane_open() {
    let mut world = dummies("rhino_charge", &[(3.0, 0.0), (9.0, 0.4)]);
    assert!(world.play(80).monsters().iter().all(|it| it.position.y.abs() > 1.4));
}

#[test]
fn eel_spark_jumps_round_a_corner() {
    assert_eq!(
        hurt("eel_spark", &[(5.0, 0.0), (5.0, 3.0), (3.0, 5.0), (-6.0, 0.0)], 1),
        [true, true, true, false]
    );
}

#[test]
fn crow_feathers_cut_only_on_their_orbit() {
    assert_eq!(
        hurt("crow_feathers", &[(2.4, 0.0), (0.0, -2.4), (6.0, 0.0)], 90),
        [true, true, false]
    );
}

#[test]
fn toad_flask_poisons_eight_for_four_a_second() {
    let mut world = shipped().world("give = ['toad_flask']\nmonsters = [{ id = 'slime', at = [6, 0], count = 30, dummy = true }]");
    world.play(110);
    assert_eq!((0..30).filter(|serial| effects(&world, *serial) == ["poison"]).count(), 8);
    assert_eq!(world.report().damage["toad_flask"], 8.0 * 4.0);
}

#[test]
fn beaver_tower_shoots_for_sixteen_and_eight_more_a_level() {
    for (give, arrow) in [("beaver_tower", 16.0), ("beaver_tower:3", 32.0)] {
        let mut world = dummies(give, &[(7.0, 0.0)]);
        assert_eq!(world.play(50).hp_lost(), [arrow]);
        assert_eq!(shots(&world, |it| matches!(it, Motion::Standing)), 1.0);
    }
}

#[test]
fn hedgehog_quills_fly_in_all_directions() {
    assert_eq!(hurt("hedgehog_quills", &AROUND, 30), [true; 4]);
}

#[test]
fn owl_judgement_slows_all_nearby() {
    let mut world = dummies("owl_judgement", &[(5.0, 0.0), (-6.0, 0.0)]);
    world.play(1);
    assert_eq!([effects(&world, 0), effects(&world, 1)], [["slow"]; 2]);
}

#[test]
fn dragonfly_interceptor_hunts_ranged_monsters_first() {
    let mut world = range("dragonfly_interceptor", &[("dummy", -10.0, 0.0), ("archer", 6.0, 0.0)]);
    world.until(is!(MonsterHit { .. }), 120);
    assert_eq!(world.hp_lost()[0], 0.0);
}

#[test]
fn mantis_blades_spend_three_four_or_five_charges_on_a_great_cut() {
    let mut bonuses = std::collections::BTreeSet::new();
    for level in [1, 5] {
        let mut world = shipped().edit("rules", "\ncritical = ", "\ncritical = 1 # ").world(&format!(
            "give = ['mantis_blades:{level}']\nmonsters = [{{ id = 'slime', at = [2, 0], dummy = true }}]"
        ));
        let (cut, great) = (figure(&world, "damage"), figure(&world, "second_damage"));
        for (_, event) in &world.play(900).log {
            if let Event::MonsterHit { damage, .. } = event
                && *damage != cut
            {
                bonuses.insert((damage / great * 100.0).round() as u32 - 100);
            }
        }
    }
    assert_eq!(Vec::from_iter(bonuses), [55, 75, 125]);
}

#[test]
fn fox_fire_homes_and_its_burn_spreads_from_the_dead() {
    let mut world = dummies("fox_fire", &[(5.0, 0.0)]);
    assert!(world.play(110).hp_lost()[0] >= figure(&world, "count") * figure(&world, "damage"));
    let mut world = range("fox_fire", &[("frail", 5.0, 0.0), ("dummy", 6.5, 1.0)]);
    world.until(is!(Kill { .. }), 120);
    assert_eq!((world.hp_lost(), effects(&world, 1)), (vec![0.0], vec!["burn"]));
}

#[test]
fn firefly_ray_pierces_to_the_strongest() {
    let mut world =
        range("firefly_ray", &[("giant", 8.0, 0.0), ("dummy", 4.0, 0.0), ("dummy", -2.0, 0.0)]);
    let hp_lost = world.play(90).hp_lost();
    assert!(hp_lost[0] > figure(&world, "damage") && hp_lost[0] == hp_lost[1] && hp_lost[2] == 0.0);
}

#[test]
fn each_passive_raises_its_own_stats() {
    let base = shipped().world("").hero().stats;
    let raises = |give, stat: fn(&Stats) -> f32| stat(&range(give, &[]).hero().stats) > stat(&base);
    assert!(raises("cheetah_paw", |it| it.speed));
    assert!(raises("squirrel_pouch", |it| it.pickup_radius));
    assert!(raises("bear_heart", |it| it.max_hp) && raises("bear_heart", |it| it.regeneration));
    assert!(
        raises("crane_breath", |it| it.max_mana)
            && raises("crane_breath", |it| it.mana_regeneration)
    );
    assert!(raises("rabbit_foot", |it| it.dodge_cost));
    assert!(
        range("rabbit_foot", &[]).hold(dodge(Vec2::X), 1).play(30).hero().stats.speed > base.speed
    );
    assert!(range("turtle_shell", &[]).play(1).hero().shield > 0.0);
}

#[test]
fn crow_storm_draws_monsters_to_its_centre_ahead() {
    let mut world = dummies("crow_storm", &[(5.0, 3.0)]);
    assert!(world.play(230).monster(0).position.distance(Vec2::Y * 3.0) < 2.0);
}

#[test]
fn leviathan_tide_is_a_wave_whose_bites_chain_lightning() {
    let mut world = dummies("leviathan_tide", &[(5.0, 0.0), (7.0, 1.0)]);
    assert_eq!(world.play(1).shots().len() as f32, figure(&world, "count"));
    assert!(arcs(world.play(40)) > 0);
}

#[test]
fn stampede_crosses_from_behind_and_leaves_spikes() {
    assert_eq!(hurt("stampede", &[(4.0, 0.0), (-7.0, 3.0), (15.0, -3.0)], 100), [true; 3]);
    assert!(
        shots(dummies("stampede", &[]).play(110), |it| matches!(it, Motion::Lingering { .. }))
            > 4.0
    );
}

#[test]
fn mountain_king_slashes_all_round_executes_and_roars() {
    assert_eq!(hurt("mountain_king", &AROUND, 1), [true; 4]);
    let mut world = dummies("mountain_king", &[(2.0, 0.0)]);
    world.until(is!(Burst { shape: Shape::Circle { .. }, .. }), 600);
    assert!(world.monster(0).is_stunned(world.content()));

    let hp = format!("{}", figure(&world, "damage") * 1.1);
    let fixture =
        shipped().with("monsters/dummy", small().text("monsters/dummy").replace("10000", &hp));
    let mut world =
        fixture.world(&format!("give = ['mountain_king']\n{}", place(&[("dummy", 2.0, 0.0)])));
    assert!(world.play(1).monsters().is_empty());
}

#[test]
fn thorn_fortress_fires_rings_from_towers_and_shields_the_hero() {
    let mut world = dummies("thorn_fortress", &[(9.0, 0.0)]);
    assert_eq!(
        shots(world.play(2), |it| matches!(it, Motion::Flying { .. })),
        figure(&world, "count")
    );
    assert_eq!(world.hero().shield, figure(&world, "shield"));
}

#[test]
fn nine_tails_is_nine_poisonous_flames_and_a_trail_behind_each_dodge() {
    let mut world = dummies("nine_tails", &[(5.0, 0.0)]);
    assert_eq!(world.play(1).shots().len(), 9);
    assert!(["poison", "burn"].iter().all(|it| effects(world.play(30), 0).contains(it)));
    let mut world = dummies("nine_tails", &[]);
    let trail = world.hold(dodge(Vec2::X), 1).play(30).shots();
    assert!(trail.len() > 3 && trail[trail.len() - 1].position.x - trail[0].position.x > 3.5);
}

#[test]
fn sky_armada_bombs_and_strafes() {
    let mut world = dummies("sky_armada", &[(8.0, 0.0), (9.0, 0.0), (8.5, 1.0)]);
    assert_eq!(world.play(1).shots().len() as f32, figure(&world, "count"));
    assert!(
        (0..120).any(|_| shots(world.play(1), |it| matches!(it, Motion::Falling { .. })) > 0.0)
    );
    assert!(
        (0..120).any(|_| shots(world.play(1), |it| matches!(it, Motion::Beaming { .. })) > 0.0)
    );
}

#[test]
fn pufferfish_is_one_slow_shot_that_bursts_into_quills() {
    let mut world = dummies("pufferfish", &[(6.0, 0.0)]);
    assert_eq!(world.play(30).shots().len(), 1);
    world.until(is!(Fire { .. }), 60);
    assert_eq!(world.shots().len() as f32, figure(&world, "count"));
}

#[test]
fn oak_meteor_stuns_where_it_lands_and_its_ring_reaches_farther() {
    let mut world = dummies("oak_meteor", &[(9.0, 0.0), (14.5, 0.0)]);
    world.until(is!(MonsterHit { .. }), 120);
    assert_eq!([0, 1].map(|it| world.monster(it).is_stunned(world.content())), [true, false]);
    assert!(world.hp_lost()[1] > 0.0);
}

#[test]
fn thunder_tiger_sparks_beyond_its_slash() {
    let mut world = dummies("thunder_tiger", &[(4.0, 0.0), (7.0, 0.0)]);
    assert_eq!(
        world.play(1).hp_lost(),
        [figure(&world, "damage"), figure(&world, "second_damage")]
    );
}
