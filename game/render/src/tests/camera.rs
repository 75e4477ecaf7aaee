//! What the game's camera keeps in its frame.

use super::{stage::*, *};
use gv_rules::geometry::HALF_SCREEN;

fn boss_at(id: &str, place: Vec2) -> String {
    format!("[[monsters]]\nid = '{id}'\nat = {place}\ndummy = true")
}

/// Returns how far a point is from the middle of the frame, which is 1 at any of its edges.
fn outwardness(point: Vec3, stage: &Stage) -> f32 {
    let projected = stage.renderer.camera().view_projection().project_point3(point);
    projected.truncate().abs().max_element()
}

#[test]
fn every_boss_within_ten_metres_is_in_the_frame_from_head_to_foot() {
    let mut stage = Stage::new("ranger", "");
    let content = stage.run.shared_content().clone();
    for (id, boss) in content.monsters.iter().filter(|(_, it)| it.is_boss()) {
        let (_, model, scale) = stage.models.of(&boss.look, boss.radius);
        let (name, height) = (content.monsters.name(id), model.height * scale);
        for place in (0..8).map(|nth| Vec2::from_angle(nth as f32 * 0.785).round()) {
            let place = place.normalize() * 10.0;
            stage.restart("ranger", &boss_at(name, place));
            stage.wait(1);
            for height in [0.0, height] {
                let outward = outwardness(Vec3::new(place.x, height, place.y), &stage);
                assert!(outward < 0.85, "{name} at {place} is {outward} out at {height} m");
            }
            assert!(outwardness(Vec3::ZERO, &stage) < 0.45, "{name} at {place}");
        }
    }
}

#[test]
fn the_rules_screen_stays_in_view_and_the_view_changes_gently_as_the_hero_passes_a_boss() {
    let mut stage = Stage::new("ranger", "");
    for size in [[1280.0, 720.0], [1024.0, 768.0], [3440.0, 1440.0]] {
        stage.size = size.into();
        stage.restart("ranger", &boss_at("golem", Vec2::new(28.0, -8.0)));
        let mut zooms = Vec::new();
        for tick in 0..640 {
            stage.step(Input { movement: Vec2::X, ..Input::default() });
            zooms.push(stage.renderer.camera().zoom());
            // The camera has always trailed a walking hero by about half a metre.
            let hero = stage.run.hero().position - Vec2::X * 0.6;
            for edge in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                let place = stage.renderer.camera().project(hero + edge * (HALF_SCREEN - 0.6));
                assert!(place.abs().max_element() <= 1.0, "{edge} at tick {tick} in {size:?}");
            }
        }
        assert!(zooms[0] == 1.0 && zooms.iter().any(|it| *it > 1.09), "{zooms:?}");
        assert!(zooms.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01));
    }
}

#[test]
fn the_view_widens_with_the_horde() {
    let mut stage = Stage::new("ranger", "");
    let zooms = [20, 400, 900].map(|count| {
        let horde = format!("[[monsters]]\nid = 'slime'\nat = [30, 0]\ncount = {count}");
        stage.restart("ranger", &horde);
        stage.wait(1);
        stage.renderer.camera().zoom()
    });
    assert!(zooms[0] == 1.0 && zooms[1] > 1.05 && zooms[2] > 1.15, "{zooms:?}");
}
