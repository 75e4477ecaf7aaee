//! Property tests over random builds of every shipped hero.

use crate::{properties::config, world::*};
use gv_rules::{
    content::{Content, Slot},
    run::{Event, Setup},
};
use proptest::{prelude::*, sample::subsequence, test_runner::TestRunner};

const TICKS: u32 = 900;

/// Generates grants: up to five attack artifacts at any level or mastered, some passives, and up to
/// sixteen mutations.
fn build(content: &Content) -> impl Strategy<Value = Vec<String>> + use<> {
    let forms = |slot| {
        let artifacts = content.artifacts.iter().filter(|(_, it)| it.slot == slot);
        Vec::from_iter(artifacts.map(|(id, artifact)| {
            let levels = 1..=content.rules.cards.top_level(artifact);
            let masteries =
                content.masteries_of(id).map(|it| content.masteries.name(it).to_owned());
            // The masteries come twice, so that about half of the artifacts have one.
            let levels = levels.map(|level| format!("{}:{level}", content.artifacts.name(id)));
            Vec::from_iter(levels.chain(masteries.clone()).chain(masteries))
        }))
    };
    let some = |slot, most| {
        subsequence(forms(slot), 1..=most).prop_flat_map(|chosen| {
            Vec::from_iter(chosen.into_iter().map(proptest::sample::select))
        })
    };
    let mutations =
        subsequence(Vec::from_iter(content.mutations.names().map(String::from)), 4..=16);
    (some(Slot::Attack, 5), some(Slot::Passive, 3), mutations.prop_shuffle())
        .prop_map(|(attacks, passives, mutations)| [attacks, passives, mutations].concat())
}

fn assert_finite(world: &World) {
    world.assert_invariants();
    assert!(!serde_json::to_string(&world.hero().stats).unwrap().contains("null"));
    assert!(world.monsters().iter().all(|it| it.position.is_finite() && it.shield().is_finite()));
    let is_wild =
        is!(MonsterHit { damage, .. } | Event::HeroHit { damage, .. } if !damage.is_finite());
    assert_eq!(world.count(is_wild), 0);
}

#[test]
fn any_build_of_any_hero_stays_finite_repeats_and_resumes() {
    let mut fixture = shipped().edit("bosses/golem", "\nhp = ", "\nhp = 3000 # ");
    // The arena is small, since scattering props in a large one would take most of the time.
    fixture.arena.radius = 36.0;
    let content = fixture.content();
    let monsters = content.monsters.iter().filter(|(_, it)| !it.is_boss());
    let monsters = monsters.map(|(id, _)| {
        format!("{{ id = '{}', at = [-12, 0], count = 6 }},", content.monsters.name(id))
    });
    let monsters =
        format!("monsters = [{} {{ id = 'golem', at = [9, 0] }}]", String::from_iter(monsters));
    // Each hero takes up the runner's random numbers where the one before left off.
    let mut cases = TestRunner::new(config(1));
    for hero in content.heroes.names() {
        let mut runner = TestRunner::new_with_rng(config(8), cases.new_rng());
        let strategy = (
            any::<u64>(),
            build(&content),
            1..TICKS,
            proptest::sample::select(vec!["expert", "novice"]),
        );
        let result = runner.run(&strategy, |(seed, give, pause, bot)| {
            let fixture = fixture
                .clone()
                .seed(seed)
                .setup(Setup { hero: Some(hero.into()), ..Setup::default() });
            let scenario =
                format!("props = true\ncrowd = 80\ngold = 100\ngive = {give:?}\n{monsters}");
            let start = || fixture.world_of(content.clone(), &scenario).played_by(bot);
            let (mut watched, mut again, mut resumed) = (start(), start(), start());
            for _ in 0..TICKS / 30 {
                assert_finite(watched.play(30));
                watched.log.clear();
            }
            prop_assert!(!serde_json::to_string(&watched.report()).unwrap().contains("null"));
            prop_assert_eq!(again.play(TICKS).report(), watched.report());
            if !resumed.play(pause).is_over() {
                resumed.suspend_and_resume(&fixture).play(TICKS - pause);
            }
            prop_assert_eq!(resumed.report(), watched.report());
            Ok(())
        });
        result.unwrap_or_else(|error| panic!("{hero}: {error}"));
    }
}
