//! The real editor on a mod, from a saved scene to the zip that another player reads.

use super::{StepRunner, WORKING_FOLDER, copy, open_scene, save};
use crate::{ModSession, arena, mods::arena_menu::remove_arena, workspace::UserFiles};
use fyrox::{
    core::{futures::executor::block_on, log::Log},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use fyroxed_base::{Editor, Message, scene::commands::graph::AddNodeCommand};
use gv_forms::{ContentStore, Mirror, Project, create_mod};
use gv_resources::{
    files::{GameFiles, Mod},
    level::Level,
};
use gv_rules::content::{Content, DataFiles};
use std::{collections::VecDeque, env, fs, path::Path};

fn add_pivot(editor: &mut Editor) {
    let node = PivotBuilder::new(BaseBuilder::new().with_name("Mine")).build_node();
    let root = open_scene(editor).0.scene_content_root;
    editor.message_sender.do_command(AddNodeCommand::new(node, root, false));
}

/// Does what a drag from the asset browser does.
fn add_model(editor: &mut Editor, path: &str) {
    let model = block_on(editor.engine.resource_manager.request::<Model>(path)).unwrap();
    let (scene, root) = (open_scene(editor).0.scene, open_scene(editor).0.scene_content_root);
    let scene = &mut editor.engine.scenes[scene];
    let instance = model.instantiate(scene);
    scene.graph.link_nodes(instance, root);
    add_pivot(editor);
}

#[test]
fn what_is_edited_reaches_the_mod_and_plays_from_its_zip_and_nothing_else_is_written() {
    let (_lock, folder) = (WORKING_FOLDER.lock(), tempfile::tempdir().unwrap());
    let (root, checkout) = (folder.path(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    copy(&checkout.join("data"), &root.join("game"));
    let (data, own) = (root.join("game"), create_mod(root, "Frost").unwrap());
    let game = GameFiles::of_folder(&data).unwrap();
    let stamps = game.stamps();
    let mut store =
        ContentStore::open(Project { open_mod: Some(own.clone()), ..Project::of_data(data) });
    let [bee, _unplaced] = ["bee", "hive"].map(|it| {
        store.import(&checkout.join(format!("mods/picnic/models/picnic-{it}.glb"))).unwrap()
    });
    let mut session = ModSession::new(UserFiles { home: root.join("home") });
    session.mirror = Some(Mirror::new(root.join("data"), &store).unwrap());
    env::set_current_dir(root).unwrap();
    Log::enable_writing_to_stdout(false);

    let keep = arena::create("Keep", store.names()).unwrap();
    assert!(arena::create("Keep", store.names()).is_err(), "it is only in the mirror as yet");
    let [forest, swamp] = ["data/scenes/forest.rgs", "data/scenes/swamp.rgs"].map(Path::new);
    let mut steps = StepRunner(VecDeque::new(), 0..3_600);
    steps.at(&keep, move |editor| add_model(editor, &format!("data/{bee}")));
    let project = store.project().clone();
    steps.at(&keep, move |editor| {
        let removed =
            remove_arena("keep", "scenes/keep.rgs", &mut ContentStore::open(project), editor);
        assert!(removed.unwrap_err().contains("keep.rgs first"), "unsaved work is not dropped");
    });
    steps.at(&keep, save);
    steps.at(&keep, |editor| editor.message_sender.send(Message::LoadScene(forest.into())));
    steps.at(forest, save);
    steps.at(forest, |editor| editor.message_sender.send(Message::LoadScene(swamp.into())));
    steps.at(swamp, add_pivot);
    steps.at(swamp, save);
    steps.at(swamp, |_| ());
    let mut editor = crate::open(vec![keep], store, session);
    editor.add_editor_plugin(steps);
    editor.run_headless();

    assert_eq!(game.rescanned().unwrap().stamps(), stamps);
    let expected = [
        "mod.toml",
        "models/frost-picnic-bee.glb",
        "models/frost-picnic-bee.glb.meta",
        "models/frost-picnic-hive.glb",
        "scenes/keep.rgs",
        "scenes/swamp.rgs",
    ];
    assert_eq!(GameFiles::of_folder(&own).unwrap().paths(), expected);
    let scene = fs::read_to_string(own.join("scenes/keep.rgs")).unwrap();
    assert!(!scene.contains(root.file_name().unwrap().to_str().unwrap()));

    fs::write("frost.zip", Mod::open(&own).unwrap().to_zip().unwrap()).unwrap();
    fs::remove_dir_all(own).unwrap();
    let files = game.with_mods(&[root.join("frost.zip")]).unwrap();
    let engine = gv_client::app::start_engine(&files, None).unwrap();
    Level::load("keep", &engine, &files, &Content::load(&files).unwrap()).unwrap();
}
