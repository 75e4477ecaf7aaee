//! Measuring on dummies, and the balance of the shipped artifacts by that measure.

use crate::world::*;
use gv_rules::{
    content::{Content, Grade, Grant, Slot},
    dps::{Measure, Targets, dummy, measure},
};
use std::{ops::RangeInclusive, sync::Arc};

const CROWD: Targets = Targets::Crowd(30);

fn measured(content: &Arc<Content>, list: &str, targets: Targets) -> Result<Measure, String> {
    let build: Vec<Grant> = list.split(',').map(|it| it.parse().unwrap()).collect();
    measure(content, &build, targets, 3_600)
}

#[test]
fn the_default_dummies_are_those_of_the_default_arena() {
    let content = shipped().content();
    let name = |targets| content.monsters.name(dummy(targets, &content).unwrap());
    assert_eq!([Targets::Crowd(1), Targets::Boss].map(name), ["slime", "golem"]);
}

#[test]
fn a_build_measures_what_its_numbers_say_on_a_crowd_and_on_a_boss() {
    let content = small().content();
    for targets in [Targets::Crowd(1), Targets::Boss] {
        let Measure { total, by_artifact, .. } =
            measured(&content, "bolt:2,quake,boots", targets).unwrap();
        assert_eq!(
            (total, Vec::from_iter(by_artifact.into_values())),
            (21.0, vec![16.0, 0.0, 5.0])
        );
    }
    let wide = small().edit("artifacts/quake", "radius = 4", "radius = 99").content();
    assert_eq!(measured(&wide, "quake", Targets::Crowd(2_000)).unwrap().total, 2_000.0 * 5.0);
}

#[test]
fn a_measure_is_the_same_for_any_length_since_the_night_spares_the_hero() {
    let fixture = shipped().edit("modes/standard", "night = 1800", "night = 0");
    let (content, build) = (fixture.content(), ["shark_shot:5".parse().unwrap()]);
    let [short, long] =
        [60, 600].map(|it| measure(&content, &build, CROWD, it * 60).unwrap().total);
    assert_near(long / short, 1.0, 0.02);
}

#[test]
fn the_dummy_is_whatever_appears_first() {
    let name = |fixture: Fixture| {
        let content = fixture.content();
        content.monsters.name(dummy(Targets::Boss, &content).unwrap()).to_owned()
    };
    let early = small().copy("bosses/golem", "bosses/imp", "appears = 180", "appears = 5");
    assert_eq!([small(), early].map(name), ["golem", "imp"]);
}

#[test]
fn dummies_stand_still_never_attack_and_never_die() {
    let dummies = "monsters = [
        { id = 'slime', at = [2, 0], dummy = true }, { id = 'beholder', at = [0, 2], dummy = true },
        { id = 'golem', at = [-4, 0], dummy = true }]";
    let mut world = small().world(&format!("give = ['quake']\n{dummies}"));
    assert_eq!(world.play(900).hp_lost(), [0.0; 3]);
    assert_eq!([0, 1, 2].map(|serial| world.distance_to(serial)), [2.0, 2.0, 4.0]);
    assert_eq!((world.count(is!(WindUp { .. })), world.report().damage["quake"]), (0, 240.0));
}

#[test]
fn a_build_or_targets_that_make_no_sense_are_refused() {
    for list in ["blot", "bolt:6", "bolt,bolt"] {
        assert!(measured(&small().content(), list, CROWD).is_err(), "{list}");
    }
    assert!(measured(&small().without("bosses").content(), "bolt", Targets::Boss).is_err());
    let content = small().content();
    for text in ["0", "2001", "-1", "1.5", "many", "", "slime:0", "slime:x", "golem:17"] {
        assert!(Targets::parse(text, &content).is_err(), "{text}");
    }
    assert_eq!(Targets::parse("Boss", &content), Ok(Targets::Boss));
}

#[test]
fn any_monster_can_be_the_dummy_and_keeps_its_defence() {
    let content = small().edit("monsters/dummy", "hp =", "defence = 4\nhp =").content();
    let total = |list, targets| {
        measured(&content, list, Targets::parse(targets, &content).unwrap()).unwrap().total
    };
    assert_eq!(["slime", " Dummy ", "golem"].map(|it| total("bolt", it)), [12.0, 8.0, 12.0]);
    assert_eq!(total("meteor,quake", "slime:30"), total("meteor,quake", "30"));
}

#[test]
fn each_combo_beats_its_ingredients_on_thirty_dummies_but_not_absurdly() {
    assert_combos_are_worth(CROWD, 1.25..=2.1);
}

#[test]
fn no_combo_gives_up_more_than_a_quarter_of_its_ingredients_damage_to_a_boss() {
    assert_combos_are_worth(Targets::Boss, 0.75..=f64::MAX);
}

/// Compares combos with their ingredients, both when new and with all at their top level.
fn assert_combos_are_worth(targets: Targets, factors: RangeInclusive<f64>) {
    let content = shipped().content();
    let total = |list: String| measured(&content, &list, targets).unwrap().total;
    for (id, combo) in content.artifacts.iter().filter(|(_, it)| it.grade == Grade::Combo) {
        let id = content.artifacts.name(id);
        let ingredients = |level: Option<u32>| {
            let parts = combo.recipe.iter().map(|it| (it.artifact.id(), level.unwrap_or(it.level)));
            let taken = parts.filter(|(part, _)| content.artifacts[*part].slot == Slot::Attack);
            let list =
                taken.map(|(part, level)| format!("{}:{level}", content.artifacts.name(part)));
            total(Vec::from_iter(list).join(","))
        };
        let new = total(format!("{id}:1")) / ingredients(None);
        let top = total(format!("{id}:3")) / ingredients(Some(5));
        assert!([new, top].iter().all(|it| factors.contains(it)), "{id}: ×{new}, then ×{top}");
    }
}

#[test]
fn attack_artifacts_of_one_grade_and_level_are_comparable() {
    let content = shipped().content();
    for (grade, level) in [Grade::Normal, Grade::Rare]
        .into_iter()
        .flat_map(|it| (1..=5).map(move |level| (it, level)))
    {
        let peers =
            content.artifacts.iter().filter(|(_, it)| it.slot == Slot::Attack && it.grade == grade);
        // The geometric mean lets one be good on a crowd, and another on a boss.
        let mut worths = Vec::from_iter(peers.map(|(id, _)| {
            let list = format!("{}:{level}", content.artifacts.name(id));
            let on = |targets| measured(&content, &list, targets).unwrap().total;
            ((on(CROWD) * on(Targets::Boss)).sqrt(), list)
        }));
        worths.sort_by(|a, b| a.0.total_cmp(&b.0));
        let median = worths[worths.len() / 2].0;
        assert!(worths.iter().all(|(it, _)| (0.5..=2.0).contains(&(it / median))), "{worths:?}");
    }
}
