//! What each style of dodge shows.

use super::{stage::*, *};

#[test]
fn a_leap_lifts_the_hero_and_lands_while_a_roll_stays_down() {
    let mut stage = Stage::new("ranger", "");
    for (hero, peaks) in [("ranger", 0.0..=0.0), ("alchemist", 1.5..=3.0)] {
        stage.restart(hero, "");
        stage.step(dodge_east());
        let heights: Vec<_> =
            (0..60).map(|_| instances(stage.wait(1), Layer::Hero)[0].height()).collect();
        assert!(peaks.contains(&heights.iter().fold(0.0, |a: f32, b| a.max(*b))), "{heights:?}");
        assert_eq!(heights[59], 0.0);
    }
}

#[test]
fn a_blink_leaves_nothing_along_its_way_and_the_camera_gathers_speed_gently() {
    let mut stage = Stage::new("trickster", "");
    stage.wait(1);
    let mut eyes = vec![stage.renderer.camera().eye().x; 2];
    for tick in 0..60 {
        let list = stage.step(if tick == 0 { dodge_east() } else { Input::default() });
        let figures = [Layer::Hero, Layer::Ghost].map(|layer| instances(list, layer)).concat();
        let arrival = stage.run.hero().position.x;
        assert!(figures.iter().all(|it| !(0.5..arrival - 0.5).contains(&it.ground().x)));
        eyes.push(stage.renderer.camera().eye().x);
    }
    let distance = stage.run.hero().position.x;
    assert!(distance > 2.0 && (eyes[61] - distance).abs() < 0.1, "{distance} {eyes:?}");
    let jerk = eyes.windows(3).map(|it| (it[2] - 2.0 * it[1] + it[0]).abs()).fold(0.0, f32::max);
    assert!(jerk < 0.02 * distance, "the camera's step changes by {jerk} m");
}

#[test]
fn the_afterimages_of_steps_outlast_those_of_a_roll() {
    let mut stage = Stage::new("ranger", "");
    let [roll, step] = ["ranger", "dancer"].map(|hero| {
        stage.restart(hero, "");
        stage.step(dodge_east());
        while stage.run.hero().dodge.is_some() {
            stage.wait(1);
        }
        instances(stage.wait(24), Layer::Ghost).len()
    });
    assert!(roll == 0 && step > 0, "{roll} {step}");
}

#[test]
fn a_parry_shows_its_guard_only_while_it_lasts() {
    let mut stage = Stage::new("guardian", "");
    let at_rest = stage.wait(1).overlay_billboards.len();
    assert!(stage.step(dodge_east()).overlay_billboards.len() >= at_rest + 6);
    assert_eq!(stage.wait(90).overlay_billboards.len(), at_rest);
}
