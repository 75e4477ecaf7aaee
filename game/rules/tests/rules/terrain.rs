//! What shaped ground blocks, and what it is refused for.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    arena::Fixture as Placed,
    content::Collision,
    geometry::Shape,
    layout::Layout,
    run::{Cheat, Event},
    terrain::{CLEARANCE, Footprint, Heightmap, Wall, Water},
};

/// A wall whose near side is 4.5 m to the hero's right.
fn walled() -> Fixture {
    small().walled([wall((5.0, -10.0), (5.0, 10.0))])
}

fn shaped(lines: &str) -> String {
    format!("props = true\n{lines}")
}

/// Ground whose height depends only on x.
fn sloped(height: impl Fn(f32) -> f32) -> Fixture {
    let mut fixture = small().without("props/");
    fixture.arena.terrain.heights = Some(Heightmap::sample(72, |at| height(at.x)));
    fixture
}

/// A river along x = 7, with gentle banks.
fn river(depth: f32) -> Fixture {
    let mut fixture = sloped(|x| ((x - 7.0).abs() * 0.5 - depth).min(0.0));
    fixture.arena.terrain.water = Some(Water { level: -0.05, tide: None });
    fixture
}

fn x_after_walking_right(fixture: Fixture) -> f32 {
    fixture.world(&shaped("")).hold(walk(Vec2::X), 180).hero().position.x
}

#[test]
fn a_wall_stops_the_hero_who_then_slides_along_it() {
    assert_near(x_after_walking_right(walled()), 4.5 - f64::from(CLEARANCE), 0.02);
    let end = walled().world(&shaped("")).hold(walk(Vec2::ONE.normalize()), 120).hero().position;
    assert_near(end.x, 4.05, 0.02);
    assert_near(end.y, 10.0 / 2_f64.sqrt(), 0.1);
}

#[test]
fn a_wall_as_thin_as_paper_stops_a_dodge() {
    let paper = Footprint::strip(Vec2::new(2.2, -9.0), Vec2::new(2.2, 9.0), 0.01);
    let fixture = small().walled([Wall { footprint: paper, ..wall((0.0, 0.0), (0.0, 0.0)) }]);
    let mut world = fixture.edit("rules", "distance = 4.5", "distance = 40").world(&shaped(""));
    assert!(world.hold(dodge(Vec2::X), 30).hero().position.x < 2.0);
}

#[test]
fn a_gentle_slope_and_shallow_water_are_walked_and_a_cliff_and_deep_water_are_not() {
    let hill = |slope: f32| sloped(move |x| ((x - 5.0) * slope).clamp(0.0, 4.0));
    assert_near(x_after_walking_right(hill(0.8)), 15.0, 0.01);
    assert!(x_after_walking_right(hill(1.5)) < 5.0);
    assert_near(x_after_walking_right(river(0.5)), 15.0, 0.01);
    assert!(x_after_walking_right(river(1.5)) < 5.0);
}

#[test]
fn a_scenario_without_props_is_open_ground() {
    let mut world = walled().world("");
    assert_near(world.hold(walk(Vec2::X), 180).hero().position.x, 15.0, 0.01);
    assert!(world.terrain_map().is_none() && world.arena().terrain.walls.is_empty());
}

#[test]
fn a_wall_stops_a_projectile_and_a_beam_but_water_does_not_and_a_strike_falls_over_both() {
    let damage = |fixture: Fixture, delivery: &str| {
        let attack = format!(
            "trigger.timer.period = 9\nreach = 20\npayload.damage = 5\ndelivery.{delivery}"
        );
        let fixture = fixture.probe(&attack);
        let scenario = format!("give = ['probe']\n{}", place(&[("dummy", 12.0, 0.0)]));
        fixture.world(&shaped(&scenario)).wait(90).hp_lost()[0]
    };
    let bridged = || {
        let mut fixture = river(1.5);
        let footprint = Footprint::strip(Vec2::new(2.0, 20.0), Vec2::new(12.0, 20.0), 4.0);
        fixture.arena.terrain.bridges.push(gv_rules::terrain::Bridge { footprint, height: 0.0 });
        fixture
    };
    let projectile = "projectile = { radius = 0.3, range = 20, speed = 20 }";
    let beam = "beam = { radius = 0.3, range = 20, duration = 0.1, interval = 1 }";
    let strike = "strike = { radius = 1, delay = 0.1 }";
    assert_eq!([projectile, beam, strike].map(|it| damage(walled(), it)), [0.0, 0.0, 5.0]);
    assert_eq!([projectile, beam, strike].map(|it| damage(bridged(), it)), [5.0; 3]);
}

#[test]
fn a_projectile_is_aimed_at_a_monster_in_sight_before_a_nearer_one_behind_a_wall() {
    let monsters = place(&[("dummy", 6.5, 0.0), ("dummy", -9.0, 0.0)]);
    let fixture = walled().probe(
        "trigger.timer.period = 9\nreach = 20\npayload.damage = 5
         delivery.projectile = { radius = 0.3, range = 20, speed = 20 }",
    );
    let mut world = fixture.world(&shaped(&format!("give = ['probe']\n{monsters}")));
    assert_eq!(world.wait(60).hp_lost(), [0.0, 5.0]);
}

#[test]
fn only_a_blast_on_the_hero_starts_from_behind_a_wall() {
    let wind_ups = |action: &str| {
        let fixture =
            walled().edit("monsters/mortar", "blast = { radius = 1, centre = \"hero\" }", action);
        fixture.world(&shaped(&place(&[("mortar", 7.0, 0.0)]))).wait(30).count(is!(WindUp { .. }))
    };
    assert_eq!(wind_ups("blast = { radius = 1, centre = 'hero' }"), 1);
    for action in [
        "blast = { radius = 9 }",
        "fan = { radius = 9, angle = 90 }",
        "line = { length = 9, radius = 1 }",
        "shot = { radius = 1, length = 9, speed = 9 }",
        "beam = { length = 9, radius = 1, sweep = 0, duration = 1 }",
        "lunge = { length = 9, radius = 1, speed = 9 }",
        "charge = { length = 9, radius = 1, speed = 9, stagger = 1 }",
    ] {
        assert_eq!(wind_ups(action), 0, "{action}");
    }
}

#[test]
fn the_telegraph_of_a_line_a_beam_and_a_charge_ends_at_the_wall() {
    for action in [
        "line = { length = 30, radius = 1 }",
        "beam = { length = 30, radius = 1, sweep = 0, duration = 1 }",
        "charge = { length = 30, radius = 1, speed = 9, stagger = 1 }",
    ] {
        let fixture =
            walled().edit("monsters/mortar", "blast = { radius = 1, centre = \"hero\" }", action);
        let mut world = fixture.world(&shaped(&place(&[("mortar", -5.0, 0.0)])));
        let shape = world.wait(2).monster(0).attack.as_ref().unwrap().shapes().next().unwrap();
        let Shape::Lane { length, .. } = shape else { panic!("{shape:?}") };
        assert_near(length, 9.5, 0.2);
    }
}

#[test]
fn a_rising_tide_warns_closes_the_ford_and_carries_all_in_it_to_the_bank() {
    let fixture = keep(small()).start_at(Vec2::new(12.0, 7.0));
    let mut world = fixture.world(&shaped("invulnerable = true"));
    let ford = Vec2::new(12.0, 16.0);
    world.walk_to(ford);
    let closed = world.until(is!(Tide { is_high: true }), 1_200);
    assert_eq!((world.ticks_of(is!(TideWarning)), closed), (vec![840], 1_200));
    assert!(world.hero().position.distance(ford) > 1.5);
    assert!(!world.terrain_map().unwrap().is_open(ford));
    world.assert_invariants();
    world.suspend_and_resume(&fixture);
    assert!(!world.terrain_map().unwrap().is_open(ford));
    assert_eq!(world.until(is!(Tide { is_high: false }), 1_200), 2_400);
    world.walk_to(ford);
    world.run.cheat(Cheat::Skip(1_300)).unwrap();
    world.assert_invariants();
}

#[test]
fn scattered_props_keep_their_gaps_from_walls_and_stay_off_water_and_bridges() {
    let fixture = keep(small());
    let content = fixture.content();
    let (map, terrain) = (fixture.arena.maps(&content).unwrap().high_tide, &fixture.arena.terrain);
    for seed in 0..5 {
        let layout = Layout::scatter(&content, &fixture.arena, seed);
        let (authored, scattered): (Vec<_>, Vec<_>) =
            layout.props.iter().partition(|it| it.is_authored);
        assert!(authored.len() == 5 && scattered.iter().any(|it| it.collision == Collision::Large));
        for prop in scattered {
            let gap = match prop.collision {
                Collision::None => 0.0,
                Collision::Small => content.rules.scatter.gap,
                Collision::Large => content.rules.scatter.large_gap,
            };
            assert!(map.room(prop.position) >= prop.radius + gap, "{prop:?}");
            assert!(!terrain.is_wet(prop.position), "{prop:?}");
        }
        assert!(
            layout.rim.iter().all(|it| !map.is_open(it.position) && !terrain.is_wet(it.position))
        );
    }
}

#[test]
fn a_prop_that_an_author_places_is_as_solid_as_its_kind() {
    let placed = |id| {
        let mut fixture = small().edit("props/rock", "spacing = 8", "weight = 0");
        fixture = fixture.edit("props/stump", "spacing = 9", "weight = 0");
        fixture.arena.props = vec![Placed { scale: 2.0, ..Placed::new(id, Vec2::X * 8.0) }];
        fixture.world(&shaped(""))
    };
    let blocks = |id| {
        let world = placed(id);
        let behind = Vec2::X * 15.0;
        world
            .terrain_map()
            .map(|map| (map.room(Vec2::X * 4.0), !map.is_in_sight(Vec2::ZERO, behind)))
    };
    let ((to_rock, is_hidden), (to_stump, is_hidden_by_stump)) =
        (blocks("rock").unwrap(), blocks("stump").unwrap());
    assert_near(to_rock, 1.6, 0.05);
    assert_near(to_stump, 3.0, 0.05);
    assert_eq!((is_hidden, is_hidden_by_stump, blocks("grass")), (true, false, None));
    assert!(placed("grass").standing_props().any(|it| it.is_authored && it.scale == 2.0));
}

#[test]
fn a_place_that_cannot_be_reached_is_refused_by_name() {
    assert_eq!(keep(small()).arena_faults(), [""; 0]);
    let (sealed, mesa) = (Vec2::new(21.0, -1.0), Vec2::new(6.0, -24.0));
    let mut fixture = keep(small())
        .with("sites/well", "name = 'Well'\nuse = 'interact'\noutcomes = [{ heal.share = 1 }]");
    fixture.arena.altars.push(mesa);
    fixture.arena.sites.push(Placed { name: "Old Well".into(), ..Placed::new("well", sealed) });
    assert_eq!(
        fixture.arena_faults(),
        [
            "the Altar at (6, -24) can't be reached from the Player at (0, 0)",
            "`Old Well` at (21, -1) can't be reached from the Player at (0, 0)"
        ]
    );
    let faults = keep(small()).start_at(sealed).arena_faults();
    assert_eq!(faults, ["the Altar at (0, 26) can't be reached from the Player at (21, -1)"]);
    let faults = keep(small()).start_at(Vec2::new(12.0, 0.0)).arena_faults();
    assert_eq!(faults, ["the Player at (12, 0) starts in a wall, on a cliff or in deep water"]);
}

#[test]
fn ground_that_the_tide_cuts_off_is_refused() {
    let mut fixture = keep(small());
    fixture.arena.terrain.bridges.clear();
    fixture.arena.altars = vec![Vec2::new(0.0, -8.0)];
    let faults = fixture.arena_faults();
    assert!(faults.len() == 1 && faults[0].contains("is cut off at high tide"), "{faults:?}");
}

#[test]
fn an_unknown_prop_and_a_shape_past_the_limits_are_refused() {
    let mut fixture = small();
    fixture
        .arena
        .props
        .push(Placed { name: "Big One".into(), ..Placed::new("rok", Vec2::X * 9.0) });
    assert_eq!(fixture.arena_faults(), ["`Big One`: there is no prop `rok`; did you mean `rock`?"]);
    let huge =
        Wall { footprint: Footprint::circle(Vec2::ZERO, 500.0), ..wall((0.0, 0.0), (1.0, 0.0)) };
    let faults = small().walled(vec![huge; 100]).arena_faults();
    assert_eq!(faults, ["the walls, bridges and solid props cover the arena too many times over"]);
    let faults = small().walled([wall((f32::NAN, 0.0), (1.0, 0.0))]).arena_faults();
    assert_eq!(faults, ["a wall or a bridge has no shape, or lies a kilometre away"]);
}

#[test]
fn a_replay_and_a_save_carry_the_shape() {
    let fixture = keep(extended());
    let play = |is_interrupted: bool| {
        let mut world = fixture.ordinary().played_by("expert");
        for _ in 0..6 {
            if is_interrupted {
                world.suspend_and_resume(&fixture);
            }
            world.play(400);
        }
        world
    };
    let (whole, interrupted) = (play(false), play(true));
    assert!(whole.log.iter().any(|(_, it)| matches!(it, Event::Tide { .. })));
    assert_eq!(whole.state_hash(), interrupted.state_hash());
    let playback = played(&replay_of(&whole.run), &small()).unwrap();
    assert_eq!(playback.run().arena(), &fixture.arena);
    assert_eq!(mismatch(playback), None);
}

#[test]
fn a_replay_with_a_damaged_shape_is_refused() {
    let file = replay_of(&keep(small()).ordinary().run);
    let edits: [fn(&mut serde_json::Value); 4] = [
        |it| it["heights"]["half_side"] = 4_000_000_000_u32.into(),
        |it| it["heights"]["steps"] = vec![0; 3].into(),
        |it| it["walls"][0]["footprint"]["corners"] = Vec::<u8>::new().into(),
        |it| it["water"]["tide"]["period"] = 0.into(),
    ];
    for edit in edits {
        let file = edited(&file, |parts| edit(&mut parts.body["origin"]["arena"]["terrain"]));
        assert!(played(&file, &small()).is_err());
    }
}

#[test]
fn a_diagonal_capsule_ends_at_its_ends() {
    let along = Vec2::ONE.normalize();
    for centre in (-20..20).map(|it| Vec2::new(it as f32, it as f32 + 3.0)) {
        let corners = vec![centre - along * 5.0, centre + along * 5.0];
        let capsule = Footprint { corners, radius: 0.5 };
        assert!((5..12).all(|step| capsule.distance(centre - step as f32) > 1.0), "{centre}");
    }
}

#[test]
fn a_line_of_any_length_is_traced_in_a_few_steps() {
    let fixture = small().walled([wall((5.0, -10.0), (5.0, 10.0))]);
    let map = fixture.arena.maps(&fixture.content()).unwrap().low_tide;
    assert!(map.is_in_sight(Vec2::ZERO, Vec2::NEG_X * 1e12));
}
