//! The mod bar, at the right of the menu bar. It names the open mod, and has what concerns the whole
//! of it: making and opening mods, the manifest, arenas, importing and exporting.

pub(crate) mod arena_menu;
mod chooser;
mod manifest;
mod notice;
mod scene_sync;

use crate::{
    game, preferences,
    widgets::{
        TextStyle, Wanted, Widget, button, clicked, label, select_path, selected_path, toolbar,
    },
    workspace::UserFiles,
};
use arena_menu::ArenaMenu;
use chooser::Chooser;
use fyrox::{
    engine::GraphicsContext,
    gui::{
        HorizontalAlignment, Thickness, UserInterface, message::UiMessage, text::TextMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, Message};
use gv_forms::{ContentStore, Mirror, advice_if_no_arena};
use manifest::ManifestDialog;
use notice::Notice;
use scene_sync::SceneSync;
use std::{
    cell::Cell,
    path::{Path, PathBuf},
    rc::Rc,
    thread::{self, JoinHandle},
};

const IMPORTED_TYPES: [(&str, &str); 5] =
    [("Model", "glb"), ("Model", "gltf"), ("Icon", "png"), ("Sound", "ogg"), ("Sound", "wav")];

/// What the editor is started with, and what it leaves for when its window has closed.
pub(crate) struct ModSession {
    pub(crate) user: UserFiles,
    /// It is `None` where Fyrox works in a checkout's own data.
    pub(crate) mirror: Option<Mirror>,
    /// Whether a mod has yet to be chosen.
    pub(crate) is_greeting: bool,
    /// The mod to open next.
    pub(crate) next_mod: Rc<Cell<Option<PathBuf>>>,
    /// Why something that Fyrox has saved is not in the mod.
    pub(crate) unsaved: Rc<Cell<Option<String>>>,
}

impl ModSession {
    pub(crate) fn new(user: UserFiles) -> Self {
        let (mirror, is_greeting, next_mod, unsaved) = Default::default();
        Self { user, mirror, is_greeting, next_mod, unsaved }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Mods,
    Manifest,
    Arenas,
    Import,
    Folder,
    Export,
}

const TOOLS: [(Tool, &str, &str); 6] = [
    (Tool::Mods, "New or open mod…", "Make a mod, or work on another."),
    (
        Tool::Manifest,
        "Manifest…",
        "The mod's name, version, author and description, and its needs.",
    ),
    (Tool::Arenas, "Arenas…", "Open an arena, or start one as a copy of another."),
    (Tool::Import, "Import…", "Copy in a model with its textures, an icon or a sound."),
    (Tool::Folder, "Show folder", "Open the folder that is edited in the file manager."),
    (Tool::Export, "Export…", "Check the mod, and write the zip that players install."),
];

pub(crate) struct ModBar {
    name: Widget,
    tools: Vec<(Widget, Tool)>,
    chooser: Chooser,
    manifest: ManifestDialog,
    arenas: ArenaMenu,
    notice: Notice,
    /// The title and the text of a warning that the next update shows.
    warning: Option<(&'static str, String)>,
    /// The file selector that was last opened, and the tool that it is for.
    selector: Option<(Widget, Tool)>,
    /// Where the next file selector starts.
    last_folder: PathBuf,
    export: Option<JoinHandle<Result<String, String>>>,
    sync: Option<SceneSync>,
    next_mod: Rc<Cell<Option<PathBuf>>>,
    is_greeting: bool,
    /// The window's title and Play's flags, as they were last set.
    applied: (String, Vec<String>),
}

impl ModBar {
    pub(crate) fn new(session: ModSession, store: &ContentStore, editor: &mut Editor) -> Self {
        let ModSession { user, mirror, is_greeting, next_mod, unsaved } = session;
        let ui = editor.engine.user_interfaces.first_mut();
        let (is_mod, ctx) = (mirror.is_some(), &mut ui.build_ctx());
        let name = label(ctx, "", TextStyle::Changed);
        let tools =
            TOOLS.iter().filter(|it| is_mod || !matches!(it.0, Tool::Manifest | Tool::Export));
        let tools =
            Vec::from_iter(tools.map(|&(tool, name, help)| (button(ctx, name, help), tool)));
        let bar = toolbar(ctx, [name].into_iter().chain(tools.iter().map(|(button, _)| *button)));
        ctx[bar].set_horizontal_alignment(HorizontalAlignment::Right).set_margin(Thickness::zero());
        ui.send(bar, WidgetMessage::link_with(editor.root_grid));
        // Until a mod is chosen there is nothing to edit.
        ui.send(editor.root_grid, WidgetMessage::Visibility(!is_greeting));
        // The one would run cargo, and the other leave the folder that the mod is mirrored in.
        for item in [editor.menu.file_menu.export_project, editor.menu.file_menu.configure] {
            ui.send(item, WidgetMessage::Visibility(!is_mod));
        }
        let warning = user.take_failures().map(|it| ("The editor last closed on an error", it));
        Self {
            name,
            tools,
            chooser: Chooser::new(user, is_greeting, ui),
            manifest: ManifestDialog::new(ui),
            arenas: ArenaMenu::new(ui),
            notice: Notice::new(ui),
            warning,
            selector: None,
            last_folder: downloads().unwrap_or_default(),
            export: None,
            sync: mirror.map(|mirror| SceneSync::new(mirror, unsaved, store)),
            next_mod,
            is_greeting,
            applied: Default::default(),
        }
    }

    /// Returns whether the store may have changed.
    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        editor: &mut Editor,
    ) -> bool {
        let revision = store.revision();
        if let Some(&tool) = clicked(message, &self.tools) {
            self.use_tool(tool, message.destination(), store, editor);
        }
        let ui = editor.engine.user_interfaces.first_mut();
        self.notice.dialog.handle(message, ui);
        if let Some(folder) = self.chooser.handle(message, ui) {
            self.next_mod.set(Some(folder));
            editor.message_sender.send(Message::Exit { force: true });
        }
        let selected =
            self.selector.and_then(|(it, tool)| Some((selected_path(message, it)?, tool)));
        if let Some((path, tool)) = &selected {
            self.last_folder = path.with_file_name("");
            if *tool == Tool::Import {
                self.import(path, store, ui)
            } else {
                self.export(path, store, ui)
            }
        }
        self.manifest.handle(message, store, ui);
        if let Some(Err(cause)) = self.arenas.handle(message, store, editor, self.sync.as_mut()) {
            self.notice.show("Arenas", Err(cause), editor.engine.user_interfaces.first_mut());
        }
        store.revision() != revision
    }

    fn use_tool(&mut self, tool: Tool, source: Widget, store: &ContentStore, editor: &mut Editor) {
        let (ui, folder) =
            (editor.engine.user_interfaces.first_mut(), store.project().edited_folder());
        let unsaved = editor.scenes.iter().find(|it| it.has_unsaved_changes);
        match (tool, unsaved) {
            (Tool::Mods | Tool::Export, Some(scene)) => {
                self.notice.show("Unsaved changes", Err(save_first(&scene.name())), ui);
            }
            (Tool::Mods, None) => self.chooser.open(ui),
            (Tool::Manifest, _) => self.manifest.open(store, ui),
            (Tool::Arenas, _) => self.arenas.open(source, store, ui),
            (Tool::Import, _) => {
                let (title, types) =
                    ("Import a model, an icon or a sound", Wanted::File(&IMPORTED_TYPES));
                self.selector = Some((select_path(ui, title, &self.last_folder, types), tool));
            }
            (Tool::Export, None) => {
                let name = format!("{}.zip", folder.file_name().unwrap_or_default().display());
                let zip = Wanted::NewFile(Path::new(&name));
                self.selector =
                    Some((select_path(ui, "Export the mod", &self.last_folder, zip), tool));
            }
            (Tool::Folder, _) => {
                if let Err(cause) = open::that_detached(folder) {
                    let text = format!("No file manager starts: {cause}\n{}", folder.display());
                    self.notice.show("The folder", Err(text), ui);
                }
            }
        }
    }

    fn import(&self, file: &Path, store: &mut ContentStore, ui: &mut UserInterface) {
        let advice = |path: String| {
            let menu = match path.split('/').next() {
                Some("models") => "each `model` menu, as under a monster's `look`",
                Some("icons") => "each `icon` menu",
                _ => "each menu of sounds",
            };
            format!("It is now {path}, at the top of {menu}.\nMind its licence when you share it.")
        };
        self.notice.show("Import", store.import(file).map(advice), ui);
    }

    fn export(&mut self, zip: &Path, store: &ContentStore, ui: &mut UserInterface) {
        let (flags, zip) = (store.game_flags(), zip.to_owned());
        let folder = store.project().edited_folder().to_owned();
        self.export = Some(thread::spawn(move || {
            let advice = "Players put it in their mods folder, and switch it on under Mods.";
            let short = |text: String| text.replace(&folder.join("").display().to_string(), "");
            let report = game::pack(&flags, &folder, &zip);
            let report =
                report.map_err(|faults| format!("No zip was written.\n{}", short(faults)))?;
            let warnings = report.lines().filter(|line| line.starts_with("warning"));
            let warnings = String::from_iter(warnings.map(|line| short(format!("\n\n{line}"))));
            Ok(format!("Wrote {}.\n{advice}{warnings}", zip.display()))
        }));
        self.notice.show("Export", Ok("Checking the mod…".into()), ui);
    }

    pub(crate) fn on_message(&mut self, message: &Message, editor: &Editor) {
        self.sync.iter_mut().for_each(|sync| sync.on_message(message, editor));
        let saved_as = scene_sync::saved_as(message, editor);
        if let Some(advice) = saved_as.and_then(|path| advice_if_no_arena(&path)) {
            self.warning = Some(("Not an arena", advice));
        }
    }

    pub(crate) fn on_exit(&mut self, store: &mut ContentStore) {
        // The session has the cause of any failure.
        let _ = self.sync.as_mut().map(|sync| sync.run(store));
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.export.is_some()
    }

    /// Returns whether the store may have changed.
    pub(crate) fn update(&mut self, store: &mut ContentStore, editor: &mut Editor) -> bool {
        let revision = store.revision();
        let synced = self.sync.as_mut().and_then(|sync| sync.update(store, editor));
        self.apply_names(store, editor);
        let ui = editor.engine.user_interfaces.first_mut();
        self.chooser.update(ui);
        if let Some((title, text)) = self.warning.take() {
            self.notice.show(title, Err(text), ui);
        }
        if let Some(export) = self.export.take_if(|it| it.is_finished()) {
            let stopped = |_| Err("That stopped on an internal fault.".into());
            self.notice.show("Export", export.join().unwrap_or_else(stopped), ui);
        }
        if let Some(outcome) = synced.and_then(Result::transpose) {
            self.notice.show("Saving to the mod", outcome, ui);
        }
        store.revision() != revision
    }

    /// The manifest decides the title and the mods that Play loads, and may change at any time.
    fn apply_names(&mut self, store: &ContentStore, editor: &mut Editor) {
        let name = match store.mod_name() {
            _ if self.is_greeting => "No mod".into(),
            Some(name) => format!("Mod: {name}"),
            None => "The game's data".into(),
        };
        let wanted = (name, store.game_flags());
        if wanted == self.applied {
            return;
        }
        let (name, flags) = &wanted;
        preferences::set_play_command(&mut editor.settings, flags);
        editor.engine.user_interfaces.first().send(self.name, TextMessage::Text(name.clone()));
        if let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context {
            graphics.window.set_title(&format!("{name} - Project GV editor"));
        }
        self.applied = wanted;
    }
}

fn save_first(scene: &str) -> String {
    format!("Save {scene} first, with Ctrl+S, or close it.")
}

/// Returns where a downloaded model most likely is, and where a zip is easily found.
fn downloads() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    Some(user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), PathBuf::from))
}
