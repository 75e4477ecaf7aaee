//! Bodies are drawn clear of the hero and of each other.

use super::{stage::*, *};

fn slime_at(place: Vec2) -> String {
    format!("[[monsters]]\nid = 'slime'\nat = {place}\ndummy = true")
}

#[test]
fn a_monster_that_touches_the_hero_is_drawn_farther_out_and_a_far_one_where_it_stands() {
    let mut stage = Stage::new("ranger", "");
    let mut shown = |place| {
        stage.restart("ranger", &slime_at(place));
        stage.drawn("slime")[0].ground()
    };
    let behind = shown(Vec2::new(0.6, -0.9));
    assert!(behind.x > 1.5 && behind.y < -1.4, "{behind}");
    assert!(shown(Vec2::X).distance(Vec2::X * 1.3) < 0.3);
    for place in [Vec2::X * 3.0, Vec2::Y * 3.0, Vec2::NEG_Y * 6.0] {
        assert_eq!(shown(place), place);
    }
}

#[test]
fn a_monster_parts_without_a_jump_as_a_dodge_passes_through_it() {
    let mut stage = Stage::new("ranger", &slime_at(Vec2::new(2.0, 0.1)));
    stage.step(dodge_east());
    let places =
        Vec::from_iter((0..25).map(|_| instances(stage.wait(1), Layer::Crowd)[0].ground()));
    assert!(stage.run.hero().position.x > 4.0);
    assert!(places.windows(2).all(|it| it[0].distance(it[1]) < 0.5), "{places:?}");
}

#[test]
fn companions_are_drawn_apart_from_each_other_and_from_the_hero() {
    let mut stage = Stage::new("ranger", "give = ['wolf_pack', 'wingmen', 'beaver_tower:5']");
    let allies = instances(stage.wait(400), Layer::Ally);
    assert!(allies.len() >= 3, "{}", allies.len());
    for (nth, ally) in allies.iter().enumerate() {
        assert!(ally.ground().length() > 1.4, "{}", ally.ground());
        assert!(allies[..nth].iter().all(|it| it.ground().distance(ally.ground()) > 1.5));
    }
}
