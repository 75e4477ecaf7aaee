//! Loads the `.ui` files.
//!
//! Two conventions keep the files small and free of English. A text that starts with `@` is a
//! Fluent message's id. A widget named like `row*8` is repeated that many times, each named `row`.

pub(super) mod icons;
pub(super) mod skin;
pub(super) mod text_boxes;
mod tree;

pub(super) use tree::WidgetTree;

use super::{Plate, Screen};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::Vector2,
        dyntype::DynTypeConstructorContainer,
        io::FileError,
        pool::Handle,
        visitor::{Visit, Visitor, error::VisitError},
    },
    engine::Engine,
    graph::SceneGraph,
    gui::{UiNode, UserInterface, constructor::WidgetConstructorContainer},
};
use gv_resources::{
    failure::catch_panic,
    files::{GameFiles, ROOT, all_or_diagnostics},
    log,
    platform::thread,
    text::Fonts,
};
use gv_rules::content::{DataFiles, Diagnostic};
use skin::Skin;
use std::{
    collections::BTreeSet,
    sync::{Arc, mpsc},
};
use strum::VariantArray;

const MAX_WIDGETS: usize = 10_000;

pub(crate) struct Layouts {
    /// The layout of each screen that has yet to open, indexed by [`Screen`].
    screens: Vec<Option<Source>>,
    parser: Parser,
    pub(super) fonts: Fonts,
    skin: Skin,
}

/// A layout on disk may be damaged, so it is parsed at once. A built-in one waits for its screen.
enum Source {
    Parsed(Box<UserInterface>),
    BuiltIn(&'static [u8]),
}

/// The parts of the engine that parsing a layout needs.
struct Parser {
    widgets: Arc<WidgetConstructorContainer>,
    types: Arc<DynTypeConstructorContainer>,
    resources: ResourceManager,
}

impl Layouts {
    pub(crate) fn load(files: &GameFiles, engine: &Engine) -> Result<Self, Vec<Diagnostic>> {
        let sources = all_or_diagnostics(paths().map(|path| match files.built_in_bytes(&path) {
            Some(bytes) => Ok(Source::BuiltIn(bytes)),
            None => files.open(&path, |_| Ok(Source::Parsed(read(&path, files, engine)?.into()))),
        }))?;
        let mut plates = Vec::new();
        for source in &sources {
            if let Source::Parsed(layout) = source {
                plates.extend(layout.nodes().iter().filter_map(UiNode::cast::<Plate>));
            }
        }
        Ok(Self {
            skin: Skin::load(&plates, files)?,
            fonts: Fonts::load(files)?,
            screens: sources.into_iter().map(Some).collect(),
            parser: Parser {
                widgets: engine.widget_constructors.clone(),
                types: engine.dyn_type_constructors.clone(),
                resources: engine.resource_manager.clone(),
            },
        })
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

    /// Returns a screen's layout the first time that it is asked for.
    fn take(&mut self, screen: Screen) -> Option<UserInterface> {
        match self.screens[screen as usize].take()? {
            Source::Parsed(layout) => Some(*layout),
            Source::BuiltIn(bytes) => {
                self.parser.parse(bytes).map_err(|error| log::once(error.to_string())).ok()
            }
        }
    }
}

impl Parser {
    /// Does what [`read`] does, without waiting for resources, since a built-in layout has none.
    fn parse(&self, bytes: &[u8]) -> Result<UserInterface, VisitError> {
        let (mut visitor, (sender, receiver)) =
            (Visitor::load_from_memory(bytes)?, mpsc::channel());
        visitor.blackboard.register(self.widgets.clone());
        visitor.blackboard.register(self.types.clone());
        #[allow(
            clippy::arc_with_non_send_sync,
            reason = "Fyrox asks for an `Arc` in a browser too"
        )]
        visitor.blackboard.register(Arc::new(self.resources.clone()));
        visitor.blackboard.register(Arc::new(sender.clone()));
        let mut layout = UserInterface::new_with_channel(sender, receiver, Vector2::repeat(1.0));
        layout.visit("Ui", &mut visitor)?;
        layout.resolve();
        Ok(layout)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_layout_gives_the_same_widgets_as_its_file() {
        let shipped = GameFiles::shipped();
        let packed = paths().map(|path| {
            let bytes: &[u8] = shipped.read(&path).unwrap().leak();
            (&*path.leak(), bytes)
        });
        let [on_disk, built_in] = [shipped.clone(), GameFiles::built_in(packed)].map(|files| {
            let mut layouts = Layouts::load(&files, &crate::ui::test_engine(&files)).unwrap();
            let names = Screen::VARIANTS.iter().map(|&screen| {
                let layout = layouts.take(screen).unwrap();
                assert!(layouts.take(screen).is_none());
                Vec::from_iter(layout.nodes().iter().map(|it| it.name().to_owned()))
            });
            Vec::from_iter(names)
        });
        assert_eq!(on_disk, built_in);
    }
}
