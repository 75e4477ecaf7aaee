//! What shows on the hero and at the hero's feet.

use super::stage::*;
use crate::{
    DrawList,
    draw_list::{Billboard, Layer, Sprite},
};
use glam::Vec2;
use gv_rules::{
    run::Event,
    terrain::{Footprint, Wall},
};

const ATTACKERS: &str = "[[monsters]]\nid = 'slime'\nat = [3, 0]\ncount = 12";

fn vitals(list: &DrawList, sprite: Sprite) -> Vec<Billboard> {
    list.vitals.iter().filter(|it| it.is(sprite)).copied().collect()
}

/// With no shield, the first bar is the mana and the last is the HP.
fn mana_and_health(list: &DrawList) -> [Billboard; 2] {
    let bars = vitals(list, Sprite::Bar);
    [bars[0], bars[bars.len() - 1]]
}

#[test]
fn the_bars_at_the_feet_follow_mana_and_hp_and_mark_a_loss_for_a_moment() {
    let mut stage = Stage::new("ranger", ATTACKERS);
    assert_eq!(mana_and_health(stage.wait(1)).map(|it| it.levels()), [[1.0; 2]; 2]);
    let [mana, _] = mana_and_health(stage.step(dodge_east()));
    assert_eq!(mana.levels()[0], stage.run.hero().mana / stage.run.hero().stats.max_mana);
    assert!(mana.levels()[0] < 0.9);

    stage.wait_for(|event| matches!(event, Event::HeroHit { .. }));
    let share = stage.run.hero().hp / stage.run.hero().stats.max_hp;
    let [level, earlier] = mana_and_health(stage.draw(&[]))[1].levels();
    assert!(level == share && earlier > share, "{level} {earlier} {share}");
    (0..200).for_each(|_| _ = stage.draw(&[]));
    assert_eq!(mana_and_health(stage.draw(&[]))[1].levels(), [share; 2]);
}

#[test]
fn low_hp_beat_slowly_and_not_at_all_with_flashes_off_and_the_camera_closes_on_a_death() {
    let mut stage = Stage::new("ranger", ATTACKERS);
    let beats_in_two_seconds = |stage: &mut Stage| {
        let greens =
            Vec::from_iter((0..120).map(|_| mana_and_health(stage.draw(&[]))[1].colour().y));
        greens.windows(3).filter(|it| it[1] > it[0] && it[1] >= it[2]).count()
    };
    assert_eq!(beats_in_two_seconds(&mut stage), 0);
    while stage.run.hero().hp >= 0.3 * stage.run.hero().stats.max_hp {
        assert!(stage.run.now() < 20_000);
        stage.wait(1);
    }
    assert!((2..=3).contains(&beats_in_two_seconds(&mut stage)));
    stage.speed = 8.0;
    assert!((2..=3).contains(&beats_in_two_seconds(&mut stage)));
    stage.speed = 1.0;
    stage.renderer.set_accessibility(crate::Accessibility { flashes: false, ..Default::default() });
    assert_eq!(beats_in_two_seconds(&mut stage), 0);

    stage.wait_for(|event| matches!(event, Event::HeroDeath));
    (0..90).for_each(|_| _ = stage.draw(&[]));
    let list = stage.draw(&[]);
    assert!(list.vitals.is_empty() && list.telegraphs.is_empty());
    assert!(stage.renderer.camera().zoom() < 0.8);
}

#[test]
fn each_stack_of_focus_has_a_pip() {
    let mut stage = Stage::new("guardian", "[[monsters]]\nid = 'slime'\nat = [2, 0]");
    assert!(vitals(stage.wait(1), Sprite::Diamond).is_empty());
    stage.wait_for(|event| matches!(event, Event::WindUp { .. }));
    let strikes = stage.run.monsters()[0].attack.as_ref().unwrap().ends;
    stage.wait(strikes - stage.run.now() - 1);
    stage.step(dodge_east());
    stage.wait_for(|event| matches!(event, Event::PerfectDodge { .. }));
    assert_eq!(vitals(stage.draw(&[]), Sprite::Diamond).len(), 1);
}

#[test]
fn a_status_shows_on_the_hero_for_as_long_as_it_lasts() {
    let mut stage = Stage::new("ranger", "give = ['rabbit_foot']");
    stage.step(dodge_east());
    let mut ticks_shown = 0;
    for _ in 0..240 {
        let is_shown = !vitals(stage.wait(1), Sprite::Chevron).is_empty();
        assert_eq!(is_shown, stage.run.hero().effects().next().is_some());
        ticks_shown += u32::from(is_shown);
    }
    assert!((60..200).contains(&ticks_shown), "{ticks_shown}");
}

#[test]
fn an_arrow_points_at_the_hero_only_in_a_busy_picture() {
    let mut stage = Stage::new("ranger", "");
    let arrows = [20, 900].map(|count| {
        stage.restart(
            "ranger",
            &format!("[[monsters]]\nid = 'slime'\nat = [30, 0]\ncount = {count}"),
        );
        stage.wait(5).overlay_billboards.iter().filter(|it| it.is(Sprite::Chevron)).count()
    });
    assert_eq!(arrows, [0, 1]);
}

#[test]
fn a_fallen_hero_is_thrown_clear_of_a_wall_and_a_spirit_rises() {
    let mut stage = Stage::new("ranger", "");
    let mut arena = open_arena();
    let footprint = Footprint::strip(Vec2::new(-1.2, -20.0), Vec2::new(-1.2, 20.0), 1.0);
    arena.terrain.walls.push(Wall { footprint, height: 2.0, is_drawn: true });
    stage.restart_in(arena, "ranger", &format!("props = true\n{ATTACKERS}"));
    stage.wait_for(|event| matches!(event, Event::HeroDeath));
    (0..90).for_each(|_| _ = stage.draw(&[]));
    let [body, spirit] = [Layer::Hero, Layer::Ghost].map(|it| instances(stage.draw(&[]), it)[0]);
    let room = |place| stage.run.terrain_map().unwrap().room(place);
    assert!(room(stage.run.hero().position) < 1.0 && room(body.ground()) > 2.0, "{body:?}");
    assert_eq!(instances(stage.draw(&[]), Layer::Threat).len(), 1, "the killer is marked");
    assert!(spirit.height() > 1.5 && spirit.ground().distance(body.ground()) < 1.0);
}
