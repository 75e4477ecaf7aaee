//! The Arena panel: it places pieces in the open scene, edits the selected one, and shows the
//! scene as the game will read it.

pub(crate) mod fields;
mod grounding;
mod measures;
mod outlines;
pub(crate) mod pieces;
mod scene_view;
mod survey;
mod view_options;
mod viewport;

use crate::{
    DATA,
    rendering::AssetCache,
    widgets::{
        Form, Picker, Prompt, TextStyle, Widget, button, is_click, label, paragraph, scrolled,
        set_children, show_tab, stack, toolbar, vertical_grid, window,
    },
};
use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    graph::SceneGraph,
    gui::{
        UserInterface,
        brush::Brush,
        grid::Row,
        message::{KeyCode, UiMessage},
        widget::WidgetMessage,
    },
    scene::{Scene, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    interaction::terrain::TerrainInteractionMode,
    scene::{
        GameScene, Selection,
        commands::{ChangeSelectionCommand, graph::AddNodeCommand},
    },
    world::selection::GraphSelection,
};
use grounding::Grounding;
use gv_forms::{ContentStore, Names, new_id};
use gv_resources::{
    level::{ArenaDescription, PREVIEW_TAG},
    scripts::ArenaBuilder,
};
use gv_rules::arena::Arena;
use pieces::Piece;
use scene_view::{SceneFrame, SceneView};
use std::{collections::HashSet, path::PathBuf};
use survey::Survey;
use view_options::ViewOptionsForm;
use viewport::Pointer;

pub(crate) const WINDOW: &str = "Arena";

pub(crate) struct ArenaPanel {
    new_arena: Widget,
    place: Widget,
    show_all: Widget,
    prompt: Prompt,
    picker: Picker<Piece>,
    view_options: ViewOptionsForm,
    pub(crate) view: SceneView,
    grounding: Grounding,
    selected: Form,
    notes: Widget,
    shown_notes: Vec<(String, TextStyle)>,
    /// Why the last input was rejected.
    input_error: Option<String>,
    /// The piece that the next click on the ground will place.
    pending_piece: Option<Piece>,
    pointer: Pointer,
    /// The scenes that have been shown, whose cameras are then left as they are.
    seen: HashSet<Handle<Scene>>,
    /// The open scene's arena, as of the last frame.
    arena: Arena,
    survey: Option<Survey>,
    /// Whether the camera should zoom out to the whole arena, once its size is known.
    wants_overview: bool,
}

impl ArenaPanel {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let (picker, view_options, selected) =
            (Picker::new(ui), ViewOptionsForm::new(ui), Form::new(ui));
        let ctx = &mut ui.build_ctx();
        let new_arena = button(ctx, "New arena", "Make a plain, playable arena, and open it.");
        let place = button(ctx, "Place…", "Add something to this arena.");
        let show_all = button(ctx, "Show all", "Look at the whole arena from above.");
        let (bar, notes) = (toolbar(ctx, [new_arena, place, show_all]), stack(ctx, []));
        // The notes come and go, and must not move a field from under the pointer.
        let body = stack(ctx, [selected.widget, notes]);
        let body = scrolled(ctx, body, f32::INFINITY);
        let legend = outlines::LEGEND.map(|(colour, meaning)| {
            let text = label(ctx, meaning, TextStyle::Plain);
            ctx.inner().send(text, WidgetMessage::Foreground(Brush::Solid(colour).into()));
            text
        });
        let legend = toolbar(ctx, legend);
        let parts = vec![
            (Row::auto(), bar),
            (Row::auto(), view_options.form.widget),
            (Row::stretch(), body),
            (Row::auto(), legend),
        ];
        let content = vertical_grid(ctx, parts);
        window(ctx, WINDOW, content);
        let prompt = Prompt::new(ctx, "glade");
        let (shown_notes, input_error, pending_piece, pointer, seen, wants_overview) =
            Default::default();
        Self {
            new_arena,
            place,
            show_all,
            prompt,
            picker,
            view_options,
            view: SceneView::default(),
            grounding: Grounding::default(),
            selected,
            notes,
            shown_notes,
            input_error,
            pending_piece,
            pointer,
            seen,
            arena: Arena::default(),
            survey: None,
            wants_overview,
        }
    }

    /// Called when the current scene changes. It fills an empty scene, such as that of FyroxEd's
    /// New Scene, with a plain arena.
    pub(crate) fn on_scene_changed(&mut self, editor: &mut Editor) {
        show_tab(editor.engine.user_interfaces.first(), editor.scene_viewer.window().to_base());
        self.view.reset();
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let scene = &mut editor.engine.scenes[open.scene];
        if entry.path.is_none() && scene.graph[open.scene_content_root].children().is_empty() {
            ArenaBuilder::with_defaults(scene, open.scene_content_root);
        }
        self.wants_overview = self.seen.insert(open.scene);
        self.grounding = Grounding::default();
    }

    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        editor: &mut Editor,
    ) {
        if let Some(WidgetMessage::KeyDown(KeyCode::Escape)) = message.data() {
            self.pending_piece = None;
        }
        self.pointer.handle(message, editor);
        let (ui, sender) = (editor.engine.user_interfaces.first_mut(), &editor.message_sender);
        self.wants_overview |= is_click(message, self.show_all);
        if is_click(message, self.show_all) || is_click(message, self.place) {
            show_tab(ui, editor.scene_viewer.window().to_base());
        }
        if is_click(message, self.new_arena) {
            self.prompt.open(ui, self.new_arena);
        } else if is_click(message, self.place) {
            let option = |piece: Piece| (piece.node.name_owned(), piece.help.clone(), piece);
            self.picker.open(
                ui,
                self.place,
                Piece::all(store.names(), &self.arena).into_iter().map(option).collect(),
            );
        }
        self.prompt.handle(message, ui, |name| {
            sender.send(Message::LoadScene(create(name, store.names())?));
            store.name_arena(name)
        });
        if let Some(piece) = self.picker.handle(message, ui) {
            self.pending_piece = Some(piece);
        }
        if let Some(outcome) = self.view_options.handle(message, ui) {
            self.input_error = outcome.err();
        }
        if let Some(edit) = self.selected.handle(message, ui) {
            let command = edit
                .as_ref()
                .ok()
                .zip(selection(editor))
                .and_then(|(edit, node)| fields::command(node, edit, &self.arena.terrain));
            command.into_iter().for_each(|it| editor.message_sender.send(Message::DoCommand(it)));
            self.input_error = edit.err();
        }
    }

    pub(crate) fn update(
        &mut self,
        store: &ContentStore,
        assets: &AssetCache,
        editor: &mut Editor,
    ) {
        self.handle_click(editor);
        self.grounding.update(&self.arena.terrain, editor);
        let findings = self.draw(store, assets, editor).unwrap_or_default();
        let rows =
            selection(editor).map(|node| fields::rows(node, store.names())).unwrap_or_default();
        let hint = match &self.pending_piece {
            Some(piece) => Some((
                format!("Click the ground where the {} goes, or press Esc.", piece.node.name()),
                TextStyle::Heading,
            )),
            None => rows.is_empty().then(|| {
                ("Select a piece in the view, or in the list above.".into(), TextStyle::Faint)
            }),
        };
        let notes: Vec<_> = findings
            .into_iter()
            .chain(self.input_error.clone().map(|it| (it, TextStyle::Error)))
            .chain(hint)
            .collect();
        let ui = editor.engine.user_interfaces.first_mut();
        self.selected.show(rows, ui);
        self.view_options.show(self.view.default_quality(), ui);
        if notes != self.shown_notes {
            let texts = notes
                .iter()
                .map(|(text, style)| paragraph(&mut ui.build_ctx(), text, *style))
                .collect();
            set_children(ui, self.notes, texts);
            self.shown_notes = notes;
        }
    }

    /// Places the pending piece, or else selects the one that was clicked.
    fn handle_click(&mut self, editor: &Editor) -> Option<()> {
        let entry = editor.scenes.current_scene_entry_ref();
        let open = entry.controller.downcast_ref::<GameScene>()?;
        let (graph, camera) = (&editor.engine.scenes[open.scene].graph, &open.camera_controller);
        let click = self.pointer.take_click(camera, graph, &self.arena.terrain);
        if let Some(piece) =
            self.pending_piece.take_if(|it| click.is_some() || !pieces::has_position(&it.node))
        {
            let (node, parent) = piece.into_node(
                click.unwrap_or_default(),
                &self.arena,
                graph,
                open.scene_content_root,
            );
            editor.message_sender.do_command(AddNodeCommand::new(node, parent, true));
        } else {
            // A dab of the terrain brush must leave the terrain selected.
            let is_sculpting =
                entry.current_interaction_mode == Some(TerrainInteractionMode::type_uuid());
            let click = click.filter(|_| !is_sculpting);
            let piece =
                GraphSelection::single_or_empty(viewport::piece_near(click?, camera, graph)?);
            editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(piece)));
        }
        self.input_error = None;
        Some(())
    }

    /// Updates the view and its outlines, and returns the scene's faults and warnings.
    fn draw(
        &mut self,
        store: &ContentStore,
        assets: &AssetCache,
        editor: &mut Editor,
    ) -> Option<Vec<(String, TextStyle)>> {
        let (entry, content) = (editor.scenes.current_scene_entry_mut(), store.content()?);
        let id = entry.path.as_ref().and_then(|path| path.file_stem()).unwrap_or_default();
        let open = entry.controller.downcast_mut::<GameScene>()?;
        let scene = &mut editor.engine.scenes[open.scene];
        // The gizmos are meshes in the same graph, and must not be read as a part of the arena.
        scene.graph[open.editor_objects_root].set_tag(PREVIEW_TAG.into());
        scene.graph.update_hierarchical_data();
        let resources = &editor.engine.resource_manager;
        let description =
            ArenaDescription::of(&id.to_string_lossy(), &scene.graph, content, resources);
        // The slow work waits until a drag or a brush stroke has ended.
        let is_settled = !self.pointer.is_held();
        self.survey.take_if(|survey| is_settled && !survey.is_of(&description, content));
        let survey = self.survey.get_or_insert_with(|| Survey::new(&description, content));
        outlines::draw(
            &description.arena,
            &survey.outline,
            &content.rules,
            &mut scene.drawing_context,
        );
        let options = self.view_options.options;
        if options.hides_lines {
            scene.drawing_context.clear_lines();
        }
        outlines::draw_brush(open.editor_objects_root.to_base(), &description.arena, scene);
        if std::mem::take(&mut self.wants_overview) {
            let (radius, camera) = (description.arena.radius, &mut open.camera_controller);
            viewport::show_whole_arena(radius, camera, &mut scene.graph);
        }
        let mut faults = survey.faults.clone();
        faults.extend(assets.faults.iter().map(ToString::to_string));
        if let Some(assets) = &assets.loaded {
            let frame =
                SceneFrame { description: &description, assets, options, is_dragging: !is_settled };
            faults.extend(self.view.draw(frame, editor).err());
        }
        self.arena = description.arena;
        let warnings = description.warnings.into_iter().map(|it| (it, TextStyle::Plain));
        Some(faults.into_iter().map(|it| (it, TextStyle::Error)).chain(warnings).collect())
    }
}

fn selection(editor: &Editor) -> Option<&Node> {
    let entry = editor.scenes.current_scene_entry_ref();
    let graph = &editor.engine.scenes[entry.controller.downcast_ref::<GameScene>()?.scene].graph;
    let handle = *entry.selection.as_graph()?.nodes().first()?;
    graph.try_get_node(handle).ok()
}

/// Saves a plain arena, and returns its path.
pub(crate) fn create(name: &str, names: &Names) -> Result<PathBuf, String> {
    let path = PathBuf::from(format!("{DATA}/scenes/{}.rgs", new_id(name, &names.ids("scenes"))?));
    // A scene that could not be saved to the mod is only here.
    if path.exists() {
        return Err(format!("{} exists already.", path.display()));
    }
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    let saved = ArenaBuilder::with_defaults(&mut scene, root).save(&path);
    saved.map_err(|cause| format!("{} can't be written: {cause}", path.display()))?;
    Ok(path)
}
