//! Every loss of the hero's HP has an event, and a temporary change of maximum HP is undone.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    arena::TaggedGround,
    run::{DamageCause, Event},
};
use serde_json::json;

/// With `probe` given, each dodge puts this modifier of maximum HP on the hero for a second.
fn with_max_hp_effect(fixture: Fixture, modifier: &str) -> Fixture {
    let effect =
        format!("name = 'Swell'\nduration = 1\nmodifiers = [{{ stat = 'max_hp', {modifier} }}]");
    let attack =
        "trigger = 'dodge'\ntarget = 'self'\ndelivery = 'hero'\npayload.effects = ['swell']";
    fixture.with("effects/swell", effect).probe(attack)
}

#[test]
fn hp_are_as_before_when_an_effect_on_their_maximum_ends() {
    let cases = [("op = 'add', value = 100", 80.0), ("op = 'multiply', value = 0.25", 10.0)];
    for (modifier, meanwhile) in cases {
        let fixture = with_max_hp_effect(small(), modifier).edit(
            "monsters/mortar",
            "damage = 10",
            "damage = 60\ncooldown = 99",
        );
        let mut world =
            fixture.world(&format!("give = ['probe']\n{}", place(&[("mortar", 9.0, 0.0)])));
        assert_eq!(world.wait(100).hero().hp, 40.0);
        assert_eq!(world.damage_all().wait(30).hero().hp, meanwhile);
        assert_eq!((world.wait(60).hero().hp, world.hero().stats.max_hp), (40.0, 100.0));
    }
}

#[test]
fn no_hp_are_lost_without_an_event_that_says_how_many_and_why() {
    let night = "\n[endless]\nfrom = 999\neach_minute = {}\nnight = 5\nnight_drain = 0.1";
    let fixture = with_max_hp_effect(extended(), "op = 'subtract', value = 40").edit(
        "heroes/ranger",
        "max_hp = 100",
        "max_hp = 400",
    );
    let mode = fixture.text("modes/standard") + night;
    let mut fixture = fixture.with("modes/standard", mode);
    fixture.arena.ground.push(TaggedGround {
        tag: "biome.toxic".into(),
        position: Vec2::ZERO,
        radius: 30.0,
    });
    let script = "give = ['probe']\ninputs = [{ tick = 100, dodge = true }]";
    let mut world = fixture.world(&format!("{script}\n{}", place(&[("mortar", 9.0, 0.0)])));
    while !world.is_over() {
        let before = world.hero().hp;
        let damage = |event: &Event| match *event {
            Event::HeroHit { damage, .. } | Event::HeroHurt { damage, .. } => damage,
            _ => 0.0,
        };
        let (reported, lost): (f32, _) =
            (world.play(1).events().iter().map(damage).sum(), before - world.hero().hp);
        if lost > 0.0 && !world.is_over() {
            assert_near(reported, lost.into(), 1e-3);
        }
    }
    let lines = Vec::from_iter(world.log.iter().filter_map(|(_, it)| it.describe(world.content())));
    let causes = [json!(["effect", "miasma"]), json!(["night", null]), json!(["max_hp", null])];
    for cause in causes {
        let says_it = |(name, fields): &(_, serde_json::Value)| {
            *name == "hero_hurt" && json!([fields["cause"], fields["effect"]]) == cause
        };
        assert!(lines.iter().any(says_it), "{cause}");
    }
    assert!(
        world.count(is!(HeroHit { .. })) > 0
            && world.hero().last_damage_cause != Some(DamageCause::MaxHp)
    );
}
