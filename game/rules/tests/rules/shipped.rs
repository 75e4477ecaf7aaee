//! The real `data/` folder.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Artifact, Collision, Content, Slot},
    layout::Layout,
    run::Outcome,
    scenario::Scenario,
};
use std::{panic, sync::Arc};

#[test]
fn the_shipped_content_loads_without_a_warning() {
    assert_eq!(shipped().content().warnings, []);
}

#[test]
fn every_attack_artifact_damages_dummies_and_more_at_its_top_level() {
    let kit = shipped().with("monsters/dummy", small().text("monsters/dummy"));
    let content = kit.content();
    let attacks = content.artifacts.iter().filter(|(_, artifact)| artifact.slot == Slot::Attack);
    for (id, artifact) in attacks {
        let id = content.artifacts.name(id);
        let damage = |level| {
            let dummies = "monsters = [{ id = 'dummy', at = [2, 2], count = 30 }]";
            let mut world =
                kit.world_of(content.clone(), &format!("give = ['{id}:{level}']\n{dummies}"));
            world.play(600).report().damage.get(id).copied().unwrap_or(0.0)
        };
        let (first, top) = (damage(1), damage(content.rules.cards.top_level(artifact)));
        assert!(first > 0.0 && top > first, "{id} deals {first}, and {top} at its top level");
    }
}

#[test]
fn no_prop_of_the_forest_shelters_a_hero_who_hugs_its_far_side() {
    let (mut kit, content) = (shipped(), shipped().content());
    let props = Layout::scatter(&content, &kit.arena, kit.seed).props;
    for (nth, prop) in props.iter().filter(|it| it.collision != Collision::None).enumerate() {
        let angle = nth as f32 * 1.7;
        let from = Vec2::from_angle(angle + (nth % 5) as f32 * 0.2) * 15.0;
        kit.arena.start = prop.position - Vec2::from_angle(angle) * (prop.radius + 0.45);
        for id in ["slime", "cactus"] {
            let scenario = format!("props = true\n{}", place(&[(id, from.x, from.y)]));
            let mut world = kit.world_of(content.clone(), &scenario);
            assert!((0..60).any(|_| world.play(60).hero().last_hit.is_some()), "{id}, {prop:?}");
        }
    }
}

#[test]
fn idle_dies_within_two_minutes() {
    let lives: Vec<_> =
        (0..40).map(|seed| shipped().seed(seed).ordinary().play(7_200).report()).collect();
    let alive = lives.iter().filter(|it| it.outcome != Outcome::Dead);
    assert_eq!(Vec::from_iter(alive.map(|it| (it.seed, &it.artifacts))), []);
}

/// The byte ranges of the numbers in a TOML text.
fn numbers(text: &str) -> Vec<std::ops::Range<usize>> {
    let after_equals = text.match_indices("= ").map(|(at, _)| at + 2);
    let is_numeric = |it: char| it.is_ascii_digit() || "-._".contains(it);
    after_equals
        .map(|at| at..at + text[at..].find(|it| !is_numeric(it)).unwrap_or(text.len() - at))
        .filter(|range| !range.is_empty())
        .collect()
}

/// A short fight in which the definition in this file takes part.
fn fight_for(path: &str, content: &Content) -> String {
    let (kind, id) = path.trim_end_matches(".toml").rsplit_once('/').unwrap();
    let causes = |artifact: &Artifact| {
        let mut effects = artifact.attacks.iter().flat_map(|attack| &attack.payload.effects);
        effects.any(|effect| content.effects.name(effect.id()) == id)
    };
    let give = match kind {
        "content/artifacts" => Some(id),
        _ => (content.artifacts.iter().find(|(_, artifact)| causes(artifact)))
            .map(|(artifact, _)| content.artifacts.name(artifact)),
    };
    let give = give.unwrap_or("shark_shot");
    let has_props = matches!(kind, "content" | "content/props" | "content/heroes");
    let monsters =
        content.monsters.names().enumerate().map(|(nth, id)| (id, 3.0, nth as f32 * 2.0));
    format!(
        "spawners = true\nprops = {has_props}\ninvulnerable = true\nxp = 20\ngive = ['{give}']\n{}",
        place(&Vec::from_iter(monsters))
    )
}

#[test]
fn any_one_number_set_to_zero_or_a_billion_is_refused_or_plays() {
    let (mut kit, mut played, mut refused) = (shipped(), 0, 0);
    // A small floor, since scattering a large one would take most of the time.
    kit.arena.radius = 36.0;
    let paths = Vec::from_iter(kit.files.keys().filter(|it| it.starts_with("content/")).cloned());
    for path in paths {
        let text = String::from_utf8(kit.files[&path].clone()).unwrap();
        for range in numbers(&text) {
            for extreme in ["0", "1e9"] {
                let changed = [&text[..range.start], extreme, &text[range.end..]].concat();
                kit.files.insert(path.clone(), changed.into());
                let Ok(content) = Content::load(&kit.files).map(Arc::new) else {
                    refused += 1;
                    continue;
                };
                let scenario = fight_for(&path, &content);
                if Scenario::load("", scenario.as_bytes(), &content).is_err() {
                    continue;
                }
                let ticks = if path.contains("bosses") { 900 } else { 240 };
                let fight = panic::AssertUnwindSafe(|| {
                    let mut world = kit.world_of(content, &scenario).played_by("expert");
                    world.play(ticks).assert_sane();
                    assert!(!serde_json::to_string(&world.report()).unwrap().contains("null"));
                });
                let line = text[..range.start].lines().count();
                assert!(panic::catch_unwind(fight).is_ok(), "{path}:{line} set to {extreme}");
                played += 1;
            }
        }
        kit.files.insert(path, text.into());
    }
    assert!(played > 100 && refused > 100, "{played} played and {refused} were refused");
}
