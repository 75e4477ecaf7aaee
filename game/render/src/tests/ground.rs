//! What lies on shaped ground.

use super::{stage::*, *};
use crate::draw_list::Decal;
use gv_rules::{
    geometry::Shape,
    run::AttackPhase,
    terrain::{Footprint, Heightmap, Terrain, Wall},
};

/// A hillside that rises to the north-east, and is too gentle to be a cliff.
fn hillside() -> Arena {
    let height = |place: Vec2| 5.0 + 0.45 * place.x - 0.3 * place.y + 0.4 * (place.y * 0.5).sin();
    let heights = Some(Heightmap::sample(80, height));
    Arena { terrain: Terrain { heights, ..Terrain::default() }, ..open_arena() }
}

#[test]
fn a_telegraph_on_a_slope_covers_exactly_the_ground_that_it_hits() {
    let mut stage = Stage::new("ranger", "");
    let boss = "props = true\ninvulnerable = true\n[[monsters]]\nid = 'golem'\nat = [5, -2]";
    stage.restart_in(hillside(), "ranger", boss);
    let mut seen = Vec::new();
    while seen.len() < 3 {
        assert!(stage.run.now() < 20_000, "the boss shows only {seen:?}");
        // The hero walks to and fro, so that the boss uses its patterns for each range.
        let movement = if stage.run.now() % 600 < 300 { Vec2::NEG_X } else { Vec2::X };
        let telegraphs = stage.step(Input { movement, ..Input::default() }).telegraphs.clone();
        let attack = stage.run.bosses().next().unwrap().attack.as_ref();
        for hit in
            attack.filter(|it| it.phase == AttackPhase::WindUp).iter().flat_map(|it| it.shapes())
        {
            let telegraph = telegraphs.iter().find(|it| it.shape() == hit).expect("it is drawn");
            if !seen.contains(&std::mem::discriminant(&hit)) {
                seen.push(std::mem::discriminant(&hit));
                assert_drapes(*telegraph, hit, &stage);
            }
        }
    }
}

/// The shader paints a patch wherever the decal's shape contains the place under it. So each place
/// that is hit must be under one patch, and that patch must lie at the rules' height.
fn assert_drapes(telegraph: Decal, hit: Shape, stage: &Stage) {
    let patches = Vec::from_iter(telegraph.drape((Vec2::splat(-99.0), Vec2::splat(99.0))));
    assert!(patches.iter().all(|patch| patch.decal.shape() == hit));
    let offsets =
        (0..90_000).map(|nth| Vec2::new((nth % 300) as f32, (nth / 300) as f32) * 0.173 - 26.0);
    let inside = Vec::from_iter(offsets.map(|it| hit.origin() + it).filter(|&it| hit.contains(it)));
    assert!(inside.len() > 100, "{hit:?}");
    for place in inside {
        let bounds = patches.iter().map(|patch| patch.bounds.map(Vec2::from));
        let covering =
            bounds.filter(|[low, high]| place.cmpge(*low).all() && place.cmplt(*high).all());
        assert_eq!(covering.count(), 1, "{place} in {hit:?}");
        let drawn = stage.renderer.camera().relief().ground(place);
        assert!((drawn - stage.run.arena().terrain.surface_height(place)).abs() < 0.02, "{place}");
    }
}

#[test]
fn bodies_stand_on_a_slope_and_the_mouse_points_at_it() {
    let mut stage = Stage::new("ranger", "");
    let slimes = "props = true\n[[monsters]]\nid = 'slime'\nat = [6, -3]\ncount = 5\ndummy = true";
    stage.restart_in(hillside(), "ranger", slimes);
    let bodies = [instances(stage.wait(60), Layer::Hero), stage.drawn("slime")].concat();
    assert_eq!(bodies.len(), 6);
    let camera = stage.renderer.camera();
    for body in bodies {
        let place = body.ground();
        assert!((body.height() - stage.run.arena().terrain.surface_height(place)).abs() < 0.02);
        let pixel = (camera.project(place) + 1.0) / 2.0 * Vec2::new(640.0, 360.0);
        assert!(camera.ground_at(pixel).distance(place) < 0.02, "{place}");
    }
    assert!(camera.project(stage.run.hero().position).length() < 0.01);
}

#[test]
fn all_that_is_in_the_frame_survives_culling_on_a_slope() {
    let mut stage = Stage::new("ranger", "");
    stage.restart_in(hillside(), "ranger", "props = true");
    stage.wait(1);
    let camera = stage.renderer.camera();
    for nth in 0..17 * 10 {
        let place = camera.ground_at(Vec2::new((nth % 17) as f32, (nth / 17) as f32) * 40.0);
        let is_far_below =
            camera.relief().ground(place) < camera.relief().ground(Vec2::ZERO) - 12.0;
        assert!(camera.sees(place, 0.1, 0.0) || is_far_below, "{place}");
    }
}

#[test]
fn a_wall_fades_only_where_it_would_hide_the_hero() {
    let mut stage = Stage::new("ranger", "");
    let wall = |z: f32| {
        let footprint = Footprint::strip(Vec2::new(-12.0, z), Vec2::new(12.0, z), 1.0);
        Wall { footprint, height: 4.0, is_drawn: true }
    };
    let terrain = Terrain { walls: vec![wall(2.0), wall(-3.0)], ..Terrain::default() };
    stage.restart_in(
        Arena { terrain, id: "plain".into(), ..open_arena() },
        "ranger",
        "props = true",
    );
    let list = stage.wait(1);
    let [solid, faded] = [Layer::ShadowCaster, Layer::Faded]
        .map(|it| &list.layer(it)[StockModel::WallRuin as usize]);
    // Each wall is two courses high.
    assert_eq!(solid.len() + faded.len(), 2 * 2 * 24);
    assert!(!faded.is_empty() && faded.iter().all(|it| it.ground().distance(Vec2::Y * 2.0) < 3.0));
}
