//! The real editor, without a window, on a copy of the data.

mod grounding;
mod in_a_mod;

use crate::{
    arena::{self, fields, pieces::Piece},
    plugin::PanelsPlugin,
};
use fyrox::{
    core::log::Log, engine::ApplicationLoopController, graph::SceneGraph, scene::graph::Graph,
};
use fyroxed_base::{
    Editor, Message,
    plugin::EditorPlugin,
    scene::{GameScene, commands::graph::AddNodeCommand},
};
use gv_forms::ContentStore;
use gv_resources::level::ArenaDescription;
use std::{
    collections::VecDeque,
    env, fs,
    ops::Range,
    path::{Path, PathBuf},
    sync::Mutex,
};

/// An editor takes over the process's working folder, so only one may run at a time.
static WORKING_FOLDER: Mutex<()> = Mutex::new(());

type TestStep = Box<dyn FnOnce(&mut Editor)>;

/// Runs one step each frame, once that step's scene is open. The range counts the frames that it
/// may wait.
struct StepRunner(VecDeque<(PathBuf, TestStep)>, Range<u32>);

impl EditorPlugin for StepRunner {
    fn on_post_update(&mut self, editor: &mut Editor, control: ApplicationLoopController) {
        let Some((scene, step)) = self.0.pop_front() else { return control.exit() };
        if editor.scenes.current_scene_entry_ref().path.as_ref() == Some(&scene) {
            return step(editor);
        }
        assert!(self.1.next().is_some(), "{} never opened", scene.display());
        self.0.push_front((scene, step));
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        return fs::copy(from, to).map(drop).unwrap();
    }
    fs::create_dir(to).unwrap();
    fs::read_dir(from).unwrap().flatten().for_each(|it| copy(&it.path(), &to.join(it.file_name())));
}

fn open_scene(editor: &Editor) -> (&GameScene, &Graph) {
    let open: &GameScene =
        editor.scenes.current_scene_entry_ref().controller.downcast_ref().unwrap();
    (open, &editor.engine.scenes[open.scene].graph)
}

fn survey(editor: &Editor) -> ArenaDescription {
    ArenaDescription::of(
        "",
        open_scene(editor).1,
        ContentStore::new("data".into()).content().unwrap(),
        &editor.engine.resource_manager,
    )
}

fn save(editor: &mut Editor) {
    let entry = editor.scenes.current_scene_entry_ref();
    editor
        .message_sender
        .send(Message::SaveScene { id: entry.id, path: entry.path.clone().unwrap() });
}

/// Saves the scene while the game draws it, and loads it again under another name.
fn round_trip(path: PathBuf, steps: &mut StepRunner) {
    let again = path.with_extension("again.rgs");
    let (from, to) = (path.clone(), again.clone());
    let (sender, receiver) = std::sync::mpsc::channel();
    let own_nodes = |editor: &Editor| {
        let (open, graph) = open_scene(editor);
        let nodes = graph.traverse_iter(open.scene_content_root);
        let described = nodes
            .map(|(_, it)| format!("{} {:?} {:?}", it.name(), it.global_position(), it.script(0)));
        described.collect::<Vec<_>>()
    };
    steps.at(&path, move |editor| {
        let shown = editor.plugins.get::<PanelsPlugin>().arena.view.run().unwrap();
        assert_eq!(shown.arena().terrain, survey(editor).arena.terrain);
        assert!(shown.standing_props().count() > 100, "the props are previewed");
        sender.send((survey(editor), own_nodes(editor))).unwrap();
        save(editor);
    });
    steps.at(&path, move |editor| {
        assert!(!fs::read_to_string(&from).unwrap().contains("RenderMask[Value<u32:0>"));
        fs::copy(from, &to).unwrap();
        editor.message_sender.send(Message::LoadScene(to));
    });
    steps.at(&again, move |editor| {
        assert_eq!((survey(editor), own_nodes(editor)), receiver.recv().unwrap());
        assert_eq!(
            survey(editor).faults(ContentStore::new("data".into()).content().unwrap()),
            [""; 0]
        );
    });
}

impl StepRunner {
    fn at(&mut self, scene: &Path, step: impl FnOnce(&mut Editor) + 'static) {
        self.0.push_back((scene.into(), Box::new(step)));
    }
}

fn place(editor: &mut Editor, name: &str) {
    let arena = survey(editor).arena;
    let pieces = Piece::all(ContentStore::new("data".into()).names(), &arena);
    let piece = pieces.into_iter().find(|it| it.node.name() == name).unwrap();
    let (open, graph) = open_scene(editor);
    let (node, parent) =
        piece.into_node([9.0, 20.0].into(), &arena, graph, open.scene_content_root);
    editor.message_sender.do_command(AddNodeCommand::new(node, parent, true));
}

fn enter(editor: &mut Editor, name: &str, label: &str, typed: &str) {
    let (open, graph) = open_scene(editor);
    let (_, node) = graph.find_by_name(open.scene_content_root, name).unwrap();
    let rows = fields::rows(node, ContentStore::new("data".into()).names());
    let edit = rows.iter().find(|row| row.label == label).unwrap().enter(typed).unwrap();
    let command = fields::command(node, &edit, &survey(editor).arena.terrain).unwrap();
    editor.message_sender.send(Message::DoCommand(command));
}

fn shape_the_ground(scene: &Path, steps: &mut StepRunner) {
    for name in ["Terrain", "Water", "Wall", "Bridge", "Prop", "Site", "Trap"] {
        steps.at(scene, move |editor| place(editor, name));
    }
    for (name, label, typed) in [
        ("Water", "level", "-1"),
        ("Wall", "x", "20"),
        ("Wall", "turn", "90"),
        ("Wall", "height", "2"),
        ("Wall", "length", "8"),
        ("Wall", "length", "30"),
    ] {
        steps.at(scene, move |editor| enter(editor, name, label, typed));
    }
    steps.at(scene, |editor| editor.message_sender.send(Message::UndoCurrentSceneCommand));
    for (name, label, typed) in [("Prop", "z", "-9"), ("Prop", "scale", "2"), ("Site", "x", "-30")]
    {
        steps.at(scene, move |editor| enter(editor, name, label, typed));
    }
    steps.at(scene, |editor| {
        let ArenaDescription { arena, warnings, .. } = survey(editor);
        let (terrain, prop) = (&arena.terrain, &arena.props[0]);
        assert!(terrain.heights.is_some() && warnings.is_empty(), "{warnings:?}");
        assert_eq!((terrain.water.unwrap().level, terrain.walls[0].height), (-1.0, 2.0));
        assert_eq!(terrain.walls[0].footprint.bounds(), ([19.5, 16.0].into(), [20.5, 24.0].into()));
        assert_eq!((prop.position, prop.scale), ([9.0, -9.0].into(), 2.0));
        let counts =
            [terrain.bridges.len(), arena.props.len(), arena.sites.len(), arena.traps.len()];
        assert_eq!(counts, [1; 4]);
    });
}

#[test]
fn shipped_scenes_and_a_new_one_are_saved_with_nothing_lost_or_added() {
    let (_lock, folder) = (WORKING_FOLDER.lock(), tempfile::tempdir().unwrap());
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"), &folder.path().join("data"));
    env::set_current_dir(folder.path()).unwrap();
    Log::enable_writing_to_stdout(false);
    let store = ContentStore::new("data".into());
    let new = arena::create("My Glade", store.names()).unwrap();
    let mut steps = StepRunner(VecDeque::new(), 0..3_600);
    for name in ["Altar", "Burrow", "Exclusion Zone", "Tagged Ground", "Starting Artifact"] {
        steps.at(&new, move |editor| place(editor, name));
    }
    steps.at(&new, |editor| enter(editor, "Altar", "x", "-12.5"));
    steps.at(&new, |editor| enter(editor, "Ground", "radius", "55"));
    steps.at(&new, |editor| enter(editor, "Ground", "radius", "60"));
    steps.at(&new, |editor| editor.message_sender.send(Message::UndoCurrentSceneCommand));
    steps.at(&new, |editor| {
        let arena = survey(editor).arena;
        assert!(arena.altars.contains(&[-12.5, 20.0].into()));
        assert_eq!((arena.radius, arena.grants.len(), arena.ground.len()), (55.0, 1, 1));
    });
    shape_the_ground(&new, &mut steps);
    round_trip(new.clone(), &mut steps);
    for id in store.names().ids("scenes") {
        let path = PathBuf::from(format!("data/scenes/{id}.rgs"));
        let (last, next) = (steps.0.back().unwrap().0.clone(), path.clone());
        steps.at(&last, |editor| editor.message_sender.send(Message::LoadScene(next)));
        round_trip(path, &mut steps);
    }
    let session = crate::ModSession::new(crate::workspace::UserFiles { home: "home".into() });
    let mut editor = crate::open(vec![new], store, session);
    editor.add_editor_plugin(steps);
    editor.run_headless();
}
