//! Loads the `.ui` files and assembles them into one interface.
//!
//! Two conventions keep the files small and free of English. A text that starts with `@` is a
//! Fluent message's id. A widget named like `row*8` is repeated that many times, each named `row`.

pub(super) mod icons;
pub(super) mod skin;
pub(super) mod text_boxes;

use super::{
    Plate, Screen,
    drawing::Lettering,
    widgets::widget::{Widget, WidgetCache},
};
use fyrox::{
    core::{algebra::Vector2, io::FileError, pool::Handle, visitor::error::VisitError},
    engine::Engine,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        canvas::CanvasBuilder,
        text::{self, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use gv_resources::{
    failure::catch_panic,
    files::{GameFiles, ROOT, all_or_diagnostics},
    platform::thread,
    text::{Fonts, Text},
};
use gv_rules::content::{DataFiles, Diagnostic};
use skin::Skin;
use std::collections::BTreeSet;
use strum::VariantArray;

const MAX_WIDGETS: usize = 10_000;

/// Handles to the layouts' widgets in the assembled interface.
pub(super) struct WidgetTree {
    /// The root of each screen, indexed by [`Screen`].
    pub(super) screens: Vec<Handle<UiNode>>,
    /// The labels that show a fixed message, each with the message's id.
    pub(super) messages: Vec<(Handle<UiNode>, String)>,
    cache: WidgetCache,
    pub(super) skin: Skin,
}

impl WidgetTree {
    pub(super) fn screen<'a>(&'a self, ui: &'a UserInterface, screen: Screen) -> Widget<'a> {
        Widget::new(ui, &self.cache, self.screens[screen as usize])
    }

    pub(super) fn translate(&self, ui: &UserInterface, text: &Text) {
        self.cache.clear_value_hashes();
        for (label, id) in &self.messages {
            Widget::new(ui, &self.cache, *label).set_text(text.get(id));
        }
    }
}

pub(crate) struct Layouts {
    /// The layout of each screen, indexed by [`Screen`].
    screens: Vec<UserInterface>,
    pub(super) fonts: Fonts,
    skin: Skin,
}

impl Layouts {
    pub(crate) fn load(files: &GameFiles, engine: &Engine) -> Result<Self, Vec<Diagnostic>> {
        let layouts = all_or_diagnostics(
            paths().map(|path| files.open(&path, |_| read(&path, files, engine))),
        )?;
        let widgets = layouts.iter().flat_map(|layout| layout.nodes().iter());
        let plates: Vec<_> = widgets.filter_map(UiNode::cast::<Plate>).collect();
        Ok(Self { skin: Skin::load(&plates, files)?, fonts: Fonts::load(files)?, screens: layouts })
    }

    /// Returns a warning for each named widget of a built-in layout that its replacement lacks. The
    /// game runs without those widgets, so that a layout from an older version still works.
    pub(crate) fn missing_widgets(files: &GameFiles, engine: &Engine) -> Vec<Diagnostic> {
        let (own, mut warnings) = (files.built_in_only(), Vec::new());
        for path in paths().filter(|path| files.read(path) != own.read(path)) {
            let names = |files| widget_names(&path, files, engine);
            let (Some(wanted), Some(found)) = (names(&own), names(files)) else { continue };
            let cause = |name| format!("there is no widget named `{name}`, so that is never shown");
            let lacking = wanted.difference(&found).map(cause);
            warnings
                .extend(lacking.map(|cause| Diagnostic::in_file(files.display_path(&path), cause)));
        }
        warnings
    }

    pub(super) fn assemble(self) -> (UserInterface, WidgetTree) {
        let mut ui = UserInterface::new(Vector2::repeat(1.0));
        let frame = WidgetBuilder::new().with_clip_to_bounds(false);
        let frame: Handle<UiNode> = CanvasBuilder::new(frame).build(&mut ui.build_ctx()).to_base();
        let screens = self.screens.iter().map(|layout| {
            let (screen, _) =
                layout.copy_node_to(top(layout).unwrap_or_default(), &mut ui, &mut |_, _, _| {});
            ui.link_nodes(screen, frame, false);
            ui.send(screen, WidgetMessage::Visibility(false));
            screen
        });
        let (screens, mut messages) = (screens.collect(), Vec::new());
        repeat_rows(&mut ui, frame);
        for (handle, node) in ui.nodes().pair_iter() {
            let Some(label) = node.cast::<text::Text>() else { continue };
            ui.send(handle, TextMessage::Font(self.fonts.resource()));
            messages.extend(label.text().strip_prefix('@').map(|id| (handle, id.into())));
        }
        while ui.poll_message().is_some() {}
        for handle in ui.traverse_handle_iter(frame).collect::<Vec<_>>() {
            if let Some(text) = ui.node(handle).cast::<text::Text>().cloned() {
                *ui.node_mut(handle) = UiNode::new(Lettering::new(text));
            }
        }
        (ui, WidgetTree { screens, messages, cache: WidgetCache::default(), skin: self.skin })
    }
}

fn paths() -> impl Iterator<Item = String> {
    Screen::VARIANTS.iter().map(|screen| format!("ui/{}.ui", screen.as_ref()))
}

fn widget_names(path: &str, files: &GameFiles, engine: &Engine) -> Option<BTreeSet<String>> {
    let layout = files.open(path, |_| read(path, files, engine)).ok()?;
    let names = layout.nodes().iter().map(|node| node.name());
    Some(names.map(|name| repetition(name).map_or(name, |(name, _)| name).into()).collect())
}

fn read(path: &str, files: &GameFiles, engine: &Engine) -> Result<UserInterface, String> {
    let (widgets, types) =
        (engine.widget_constructors.clone(), engine.dyn_type_constructors.clone());
    let loading = UserInterface::load_from_file_ex(
        format!("{ROOT}/{path}"),
        widgets,
        types,
        engine.resource_manager.clone(),
        files,
    );
    let layout = match catch_panic(|| thread::block_on(loading)).flatten() {
        Some(Ok((layout, _))) => layout,
        // The file was rejected before parsing, and the cause names the limit that it exceeds.
        Some(Err(VisitError::FileLoadError(FileError::Custom(cause)))) => return Err(cause),
        _ => return Err("the file is damaged, or not a Fyrox interface".into()),
    };
    match top(&layout).map(|screen| widgets_when_repeated(&layout, screen)) {
        None => Err("there is no widget named `screen`".into()),
        Some(..=MAX_WIDGETS) => Ok(layout),
        Some(_) => Err(format!(
            "with its rows repeated, it has more than the limit of {MAX_WIDGETS} widgets"
        )),
    }
}

fn top(layout: &UserInterface) -> Option<Handle<UiNode>> {
    layout.find_by_name_from_root("screen").map(|(handle, _)| handle)
}

/// Splits a name like `row*8` into the name and the count.
fn repetition(name: &str) -> Option<(&str, usize)> {
    let (name, count) = name.split_once('*')?;
    Some((name, count.parse().ok()?))
}

fn widgets_when_repeated(layout: &UserInterface, widget: Handle<UiNode>) -> usize {
    let Ok(node) = layout.try_get_node(widget) else { return 0 };
    let within = node.children().iter().map(|&child| widgets_when_repeated(layout, child));
    let copies = repetition(node.name()).map_or(1, |(_, count)| count.max(1));
    within.fold(1, usize::saturating_add).saturating_mul(copies)
}

/// Repeats inner lists first, so that each copy of an outer row gets them complete.
fn repeat_rows(ui: &mut UserInterface, parent: Handle<UiNode>) {
    for child in ui.node(parent).children().to_vec() {
        repeat_rows(ui, child);
        let name = ui.node(child).name().to_owned();
        let Some((name, count)) = repetition(&name) else { continue };
        ui.node_mut(child).set_name(name);
        for _ in 1..count {
            let copy = ui.copy_node(child);
            ui.link_nodes(copy, parent, false);
        }
    }
}
