//! What FyroxEd's Create menu makes lands on the ground.

use super::{StepRunner, WORKING_FOLDER, copy, open_scene, survey};
use crate::{ModSession, workspace::UserFiles};
use fyrox::{
    core::{algebra::Vector3, log::Log, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use fyroxed_base::{
    Editor, Message,
    command::{Command, CommandGroup},
    scene::commands::graph::{AddNodeCommand, MoveNodeCommand},
};
use gv_forms::ContentStore;
use std::{collections::VecDeque, env, path::Path};

/// Sends the commands that the Create menu does.
fn add(editor: &Editor, name: &str, place: Vector3<f32>) {
    let node = PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node();
    let handle = open_scene(editor).1.generate_free_handles(1)[0];
    editor.message_sender.do_command(CommandGroup::from(vec![
        Command::new(AddNodeCommand::new(node, Handle::NONE, true)),
        Command::new(MoveNodeCommand::new(handle, Vector3::zeros(), place)),
    ]));
}

fn height_above_ground(editor: &Editor, name: &str) -> f32 {
    let (open, graph) = open_scene(editor);
    let place = graph.find_by_name(open.scene_content_root, name).unwrap().1.global_position();
    place.y - survey(editor).arena.terrain.surface_height([place.x, place.z].into())
}

fn assert_is_on_ground(editor: &Editor, name: &str) {
    let height = height_above_ground(editor, name);
    assert!(height.abs() < 0.01, "{name} is {height} m above the ground");
}

#[test]
fn a_node_made_before_the_camera_lands_and_one_put_in_the_air_stays() {
    let (_lock, folder) = (WORKING_FOLDER.lock(), tempfile::tempdir().unwrap());
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"), &folder.path().join("data"));
    env::set_current_dir(folder.path()).unwrap();
    Log::enable_writing_to_stdout(false);
    let scene = Path::new("data/scenes/forest.rgs");
    let mut steps = StepRunner(VecDeque::new(), 0..3_600);
    // The camera takes a few frames to step back from a scene that has just opened.
    (0..3).for_each(|_| steps.at(scene, |_| ()));
    steps.at(scene, |editor| {
        let (open, graph) = open_scene(editor);
        let place = open.camera_controller.placement_position(graph, Handle::NONE);
        assert!(place.y > 20.0, "the Create menu would leave it in the air");
        add(editor, "Made", place);
    });
    steps.at(scene, |editor| {
        assert_is_on_ground(editor, "Made");
        editor.message_sender.send(Message::UndoCurrentSceneCommand);
    });
    steps.at(scene, |editor| editor.message_sender.send(Message::RedoCurrentSceneCommand));
    steps.at(scene, |editor| {
        assert_is_on_ground(editor, "Made");
        add(editor, "Lamp", Vector3::y() * 30.0);
    });
    steps.at(scene, |editor| assert!(height_above_ground(editor, "Lamp") > 20.0));
    let session = ModSession::new(UserFiles { home: "home".into() });
    let mut editor = crate::open(vec![scene.into()], ContentStore::new("data".into()), session);
    editor.add_editor_plugin(steps);
    editor.run_headless();
}
