use gv_forms::{ContentStore, Definition, Demo, Staging, Subject, named_assets};
use gv_rules::{
    content::{AssetKind, Slot},
    run::Event,
};
use std::path::Path;

fn shipped() -> ContentStore {
    ContentStore::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data"))
}

fn definition(store: &ContentStore, kind: &str, id: &str) -> Definition {
    store.definitions().into_iter().find(|it| it.kind.name == kind && it.id == id).unwrap()
}

#[test]
fn every_staging_of_every_definition_starts_and_every_look_has_one() {
    let store = shipped();
    let content = store.content().unwrap();
    for definition in store.definitions() {
        let (subject, stagings) =
            (Subject::of(&definition, content), Staging::all_for(&definition, content));
        let has_look = definition.kind.table().fields.iter().any(|it| it.key == "look");
        assert_eq!(stagings.contains(&Staging::Model), has_look, "{}", definition.path);
        for staging in stagings {
            let level = subject.levels().last().copied().unwrap_or(1);
            let mut demo = Demo::new(&definition, content, staging, level)
                .unwrap_or_else(|cause| panic!("{}: {cause}", definition.path));
            demo.step();
            assert_eq!(demo.run.now(), 1, "{}", definition.path);
        }
    }
}

#[test]
fn every_attack_artifact_is_seen_to_hit_the_dummies_at_the_chosen_level() {
    let store = shipped();
    let content = store.content().unwrap();
    for (id, _) in content.artifacts.iter().filter(|(_, it)| it.slot == Slot::Attack) {
        let definition = definition(&store, "artifacts", content.artifacts.name(id));
        let mut demo = Demo::new(&definition, content, Staging::Dummies, 2).unwrap();
        let mut hits = 0;
        while !demo.is_over() {
            hits += demo.step().iter().filter(|it| matches!(it, Event::MonsterHit { .. })).count();
        }
        assert!(hits > 0, "{}", definition.id);
        let held = demo.run.artifacts().iter().map(|it| (it.artifact, it.level));
        assert_eq!(Vec::from_iter(held), [(id, 2)]);
    }
}

#[test]
fn a_fight_never_changes_the_build() {
    let store = shipped();
    let (content, shark) =
        (store.content().unwrap(), definition(&store, "artifacts", "shark_shot"));
    let mut demo = Demo::new(&shark, content, Staging::Fight, 5).unwrap();
    let mut kills = 0;
    while !demo.is_over() {
        kills += demo.step().iter().filter(|it| matches!(it, Event::Kill { .. })).count();
    }
    assert!(kills > 20, "{kills}");
    assert_eq!((demo.run.artifacts().len(), demo.run.mutations().len()), (1, 0));
}

#[test]
fn a_forms_pictures_and_sounds_are_found_at_any_depth() {
    let mut store = shipped();
    store.select(definition(&store, "artifacts", "shark_shot"));
    let rows = store.rows();
    assert_eq!(named_assets(&rows, AssetKind::Image), ["icons/shark_shot.png"]);
    let attack = &store.content().unwrap().artifacts.get("shark_shot").unwrap().attacks[0];
    let (_, sound) = &store.content().unwrap().assets[attack.look.sound.as_ref().unwrap().index];
    assert!(named_assets(&rows, AssetKind::Sound).contains(&sound.as_str()));
}
