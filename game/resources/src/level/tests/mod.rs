//! Tests of loading arenas from scenes.

mod shape;
mod shipped;

use super::*;
use crate::scripts::Artifact;
use fyrox::{
    core::{algebra::Vector3, futures::executor::block_on, visitor::Visitor},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{base::BaseBuilder, graph::Graph, mesh::Mesh, node::Node, pivot::PivotBuilder},
};
use glam::Vec2;
use gv_rules::{
    content::Scenario,
    run::{Event, Input, Run, Setup},
};
use std::{fs, sync::Arc};

/// Changes the Forest, saves it as an editor would, and loads what was saved.
fn edited(edit: impl FnOnce(&mut Graph)) -> Result<Run, Vec<Diagnostic>> {
    let mut files = GameFiles::shipped();
    let content = Content::load(&files).unwrap();
    let engine = crate::testing::engine(&files);
    let mut scene = Level::load("forest", &engine, &files, &content).unwrap().scene;
    edit(&mut scene.graph);
    let (folder, mut visitor) = (tempfile::tempdir().unwrap(), Visitor::new());
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(folder.path().join("mine.rgs")).unwrap();
    files.insert(scene_path("mine"), folder.path().join("mine.rgs"));
    let arena = Level::load("mine", &engine, &files, &content)?.arena;
    let scenario =
        Scenario { spawners: true, props: true, invulnerable: true, ..Scenario::default() };
    Ok(Run::new(Arc::new(content), arena, &Setup { scenario: Some(scenario), ..Setup::default() })
        .unwrap())
}

fn named(graph: &Graph, name: &str) -> fyrox::core::pool::Handle<Node> {
    graph.find_by_name_from_root(name).unwrap().0
}

#[test]
fn the_boss_rises_where_an_altar_is_moved_to_and_scattered_props_keep_away_from_it() {
    let target = Vec2::new(12.0, 16.0);
    let mut run = edited(|graph| {
        let altar = named(graph, "North Altar");
        graph[altar].local_transform_mut().set_position(Vector3::new(target.x, 0.0, target.y));
    })
    .unwrap();
    let mut scattered = run.layout().props.iter().filter(|prop| !prop.is_authored);
    assert!(scattered.all(|prop| prop.position.distance(target) >= 12.0));
    let mut bot = gv_rules::bot::Bot::scripted(&Scenario::default());
    let spawn = |event: &Event| {
        if let Event::BossSpawn { position, .. } = event { Some(*position) } else { None }
    };
    assert_eq!((0..12_000).find_map(|_| bot.play(&mut run).iter().find_map(spawn)), Some(target));
}

#[test]
fn an_artifact_placed_under_the_player_is_granted_and_fires() {
    let mut run = edited(|graph| {
        let artifact =
            PivotBuilder::new(BaseBuilder::new().with_script(Artifact::new("mole_quake")))
                .build(graph);
        graph.link_nodes(artifact, named(graph, "Player"));
    })
    .unwrap();
    let quake = run.content().artifacts.find("mole_quake").unwrap();
    let events = run.step(Input::default());
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Fire { source, .. } if source.owner == gv_rules::content::Owner::Artifact(quake)))
    );
}

#[test]
fn a_scene_with_no_player_and_no_altar_is_refused_for_both() {
    let result = edited(|graph| {
        for name in ["Player", "North Altar", "East Altar", "West Altar"] {
            graph.remove_node(named(graph, name));
        }
    });
    let diagnostics = result.err().unwrap();
    let causes: Vec<_> = diagnostics.iter().map(|diagnostic| diagnostic.message.as_str()).collect();
    assert_eq!(causes, ["the arena has no Player", "the arena has no Altar"]);
    assert!(diagnostics[0].file.ends_with("mine.rgs"));
}

const IDS: [&str; 3] = [
    "aaaaaaaa-0000-4000-8000-000000000000",
    "aaaaaaaa-0000-4000-8000-000000000001",
    "aaaaaaaa-0000-4000-8000-000000000002",
];

/// Returns the Forest's scene file, with an instance of the resource that has this id.
fn forest_containing(id: &str) -> String {
    let (files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
    let engine = crate::testing::engine(&files);
    let mut scene = block_on(scene::read(&scene_path("forest"), &engine, &files)).unwrap();
    let model =
        block_on(engine.resource_manager.request::<Model>("data/models/altar.glb")).unwrap();
    model.instantiate(&mut scene);
    let (mut visitor, path) = (Visitor::new(), folder.path().join("saved.rgs"));
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(&path).unwrap();
    fs::read_to_string(path).unwrap().replace(&model.resource_uuid().to_string(), id)
}

/// Returns the diagnostics for an arena that contains the first of these files. The files get the
/// `IDS` in order.
fn diagnostics_with(held: &[(&str, String)]) -> Vec<String> {
    let (mut files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    ["scenes", "models"].iter().for_each(|it| fs::create_dir(folder.path().join(it)).unwrap());
    write("scenes/mine.rgs", &forest_containing(IDS[0]));
    for ((name, text), id) in held.iter().zip(IDS) {
        write(name, text);
        write(&format!("{name}.meta"), &format!("(resource_id: \"{id}\")"));
    }
    files.overlay("", folder.path()).unwrap();
    let engine = crate::testing::engine(&files);
    let diagnostics =
        block_on(scene::read(&scene_path("mine"), &engine, &files)).err().unwrap_or_default();
    diagnostics.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one_diagnostic(held: &[(&str, String)], expected: &str) {
    let diagnostics = diagnostics_with(held);
    assert!(diagnostics.len() == 1 && diagnostics[0].contains(expected), "{diagnostics:?}");
}

#[test]
fn a_prefab_may_hold_another_but_two_that_hold_each_other_are_refused() {
    let forest =
        String::from_utf8(GameFiles::shipped().read("scenes/forest.rgs").unwrap()).unwrap();
    let outer = ("models/a.rgs", forest_containing(IDS[1]));
    assert_eq!(diagnostics_with(&[outer.clone(), ("models/b.rgs", forest)]), [""; 0]);
    assert_one_diagnostic(
        &[outer, ("models/b.rgs", forest_containing(IDS[0]))],
        "a.rgs: its prefabs form a loop: models/a.rgs holds models/b.rgs holds models/a.rgs",
    );
}

#[test]
fn a_loop_through_a_field_that_is_no_prefab_is_refused_too() {
    let in_other_field = forest_containing(IDS[0]).replace("\tResource[", "\tTexture[");
    assert_one_diagnostic(&[("models/a.rgs", in_other_field)], "a.rgs: its prefabs form a loop");
}

#[test]
fn what_a_scene_or_its_prefab_holds_must_be_there_and_whole() {
    assert_one_diagnostic(&[], "mine.rgs: it holds a file that is missing");
    assert_one_diagnostic(
        &[("models/a.rgs", forest_containing(IDS[2]))],
        "a.rgs: it holds a file that is missing",
    );
    assert_one_diagnostic(
        &[("models/a.glb", "junk".into())],
        "mine.rgs: it holds `models/a.glb`, which can't be loaded",
    );
}

#[test]
fn an_arena_is_found_in_any_letter_case() {
    let mut files = GameFiles::shipped();
    files.insert(scene_path("Meadow"), "anywhere".into());
    let found = ["FOREST", "meadow", "moor"].map(|id| find_arena(&files, id));
    assert_eq!(found, [Some("forest"), Some("Meadow"), None]);
}

#[test]
fn a_model_placed_in_a_scene_is_loaded_with_it() {
    let (mut files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
    let (content, engine) = (Content::load(&files).unwrap(), crate::testing::engine(&files));
    let mut scene = Level::load("forest", &engine, &files, &content).unwrap().scene;
    let altar = block_on(engine.resource_manager.request::<Model>("data/models/altar.glb"));
    altar.unwrap().instantiate(&mut scene);
    let (mut visitor, path) = (Visitor::new(), folder.path().join("placed.rgs"));
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(&path).unwrap();
    files.insert("scenes/placed.rgs".into(), path);

    let engine = crate::testing::engine(&files);
    let scene = Level::load("placed", &engine, &files, &content).unwrap().scene;
    let meshes = scene.graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
    let placed: Vec<_> = meshes.filter(|mesh| mesh.resource().is_some()).collect();
    assert!(!placed.is_empty() && placed.iter().all(|mesh| !mesh.surfaces().is_empty()));
}
