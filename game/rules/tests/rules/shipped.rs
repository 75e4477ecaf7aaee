//! The real `data/` folder.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Collision, Slot},
    layout::Layout,
    run::Outcome,
};

#[test]
fn the_shipped_content_loads_without_a_warning() {
    assert_eq!(shipped().content().warnings, []);
}

#[test]
fn every_attack_artifact_damages_dummies_and_more_at_its_top_level() {
    let fixture = shipped().with("monsters/dummy", small().text("monsters/dummy"));
    let content = fixture.content();
    let attacks = content.artifacts.iter().filter(|(_, artifact)| artifact.slot == Slot::Attack);
    for (id, artifact) in attacks {
        let id = content.artifacts.name(id);
        let damage = |level| {
            let dummies = "monsters = [{ id = 'dummy', at = [2, 2], count = 30 }]";
            let mut world =
                fixture.world_of(content.clone(), &format!("give = ['{id}:{level}']\n{dummies}"));
            world.play(600).report().damage.get(id).copied().unwrap_or(0.0)
        };
        let (first, top) = (damage(1), damage(content.rules.cards.top_level(artifact)));
        assert!(first > 0.0 && top > first, "{id} deals {first}, and {top} at its top level");
    }
}

#[test]
fn no_prop_of_the_forest_shelters_a_hero_who_hugs_its_far_side() {
    let (mut fixture, content) = (shipped(), shipped().content());
    let props = Layout::scatter(&content, &fixture.arena, fixture.seed).props;
    for (nth, prop) in props.iter().filter(|it| it.collision != Collision::None).enumerate() {
        let angle = nth as f32 * 1.7;
        let from = Vec2::from_angle(angle + (nth % 5) as f32 * 0.2) * 15.0;
        fixture.arena.start = prop.position - Vec2::from_angle(angle) * (prop.radius + 0.45);
        for id in ["slime", "cactus"] {
            let scenario = format!("props = true\n{}", place(&[(id, from.x, from.y)]));
            let mut world = fixture.world_of(content.clone(), &scenario);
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
