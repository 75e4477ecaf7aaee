//! Scenarios, and their validation.

use crate::world::*;
use gv_rules::content::Scenario;

fn diagnostics(text: &str) -> Vec<String> {
    let diagnostics = Scenario::load("idea.toml", text.as_bytes(), &small().content()).unwrap_err();
    diagnostics.iter().map(ToString::to_string).collect()
}

#[test]
fn an_empty_scenario_is_an_unarmed_hero_alone_for_good() {
    let mut world = small().world("");
    assert!(world.offer().is_none() && world.layout().props.is_empty());
    assert_eq!(world.play(200 * 60).log, []);
}

#[test]
fn monsters_are_placed_from_the_heros_start_and_a_bosss_altar_is_where_it_is_put() {
    let world = small().start_at(glam::Vec2::new(10.0, 20.0)).world(
        "score = 70\n[[monsters]]\nid = 'Golem'\nat = [-2, 5.5]
         [[monsters]]\nid = 'slime'\ncount = 3.0",
    );
    assert_eq!(world.monster(0).boss_state.as_ref().unwrap().altar.to_array(), [8.0, 25.5]);
    assert_eq!((world.monsters().len(), world.score().points()), (4, 70));
}

#[test]
fn a_move_holds_until_the_next_and_a_dodge_is_one_press_in_whatever_order_they_are_written() {
    let mut world = small().world(
        "inputs = [{ tick = 90, move = [0, 0] }, { tick = 30, move = [-1, 0] },
                   { tick = 50, dodge = true }]",
    );
    assert_eq!(world.play(200).ticks_of(is!(Dodge)), [50]);
    assert_near(world.hero().position.x, -(4.5 + 39.0 / 12.0), 0.001);
}

#[test]
fn an_invulnerable_hero_is_told_of_hits_and_loses_no_hp() {
    let mut world =
        small().world(&format!("invulnerable = true\n{}", place(&[("mortar", 5.0, 0.0)])));
    assert_eq!((world.play(200).count(is!(HeroHit { .. })), world.hero().hp), (2, 100.0));
}

#[test]
fn a_crowd_is_kept_at_its_size() {
    let mut world = small().world("invulnerable = true\ncrowd = 40\ngive = ['quake']");
    assert_eq!(world.play(900).monsters().len(), 40);
    assert!(world.count(is!(Kill { .. })) > 10);
}

#[test]
fn a_fixed_level_holds_whatever_is_killed() {
    let level = |is_fixed: bool| {
        let keys = "invulnerable = true\ncrowd = 40\ngive = ['quake']";
        let mut world = small().world(&format!("{keys}\nfixed_level = {is_fixed}"));
        world.play(1_800).experience().level
    };
    assert!(level(false) > 1);
    assert_eq!(level(true), 1);
}

#[test]
fn all_errors_of_a_scenario_come_together_with_their_lines() {
    let text = "spawner = true\ngive = ['blot']\nxp = -1
                [[monsters]]\nid = 'slim'
                [[monsters]]\nat = [1, nan]
                [[inputs]]\ntick = 1.5";
    assert_eq!(
        diagnostics(text),
        [
            "idea.toml:1: unknown key `spawner`; did you mean `spawners`?",
            "idea.toml:2: there is no artifact, mastery or mutation `blot`; did you mean `bolt`?",
            "idea.toml:3: `xp` can't be negative, but is -1",
            "idea.toml:5: there is no monster `slim`; did you mean `slime`?",
            "idea.toml:6: `id` is missing",
            "idea.toml:7: `at` must be a finite number, not NaN",
            "idea.toml:9: `tick` must be a whole number from 0 to 1000000000, not 1.5",
        ]
    );
}

#[test]
fn more_monsters_or_bosses_than_the_limits_are_refused() {
    for placed in [
        "{ id = 'slime', count = 100001 }",
        "{ id = 'slime', count = 60000 }, { id = 'cactus', count = 60000 }",
        "{ id = 'golem', count = 101 }",
    ] {
        assert!(diagnostics(&format!("monsters = [{placed}]"))[0].contains("100000"));
    }
}
