//! The `.ui` files, and how they become one interface.
//!
//! Two conventions keep the files small and free of English. A text that starts with `@` is a
//! Fluent message's id. A widget named like `row*8` is repeated that many times, each named `row`.

use super::Screen;
use crate::{
    failure::without_panic,
    files::{GameFiles, ROOT, all_or_faults},
    text::Text,
};
use clap::ValueEnum;
use fyrox::{
    asset::untyped::ResourceKind,
    core::{Uuid, algebra::Vector2, futures::executor::block_on, pool::Handle},
    engine::Engine,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        font::{Font, FontResource, FontStyles},
        grid::GridBuilder,
        text::{self, TextMessage},
        widget::WidgetBuilder,
    },
};
use gv_rules::content::Fault;

const MOST_REPEATS: usize = 64;
/// Pixels along a page of glyphs.
const FONT_PAGE: usize = 1024;

/// In the order of [`Screen`].
pub(crate) struct Layouts(Vec<UserInterface>);

impl Layouts {
    pub(crate) fn load(files: &GameFiles, engine: &Engine) -> Result<Self, Vec<Fault>> {
        let names = Screen::value_variants().iter().filter_map(ValueEnum::to_possible_value);
        let paths = names.map(|name| format!("ui/{}.ui", name.get_name()));
        all_or_faults(paths.map(|path| files.open(&path, |_| read(&path, files, engine)))).map(Self)
    }

    /// Returns the interface, the widget that holds the screens, and the screens.
    pub(super) fn assemble(
        self,
        text: &Text,
    ) -> (UserInterface, Handle<UiNode>, Vec<Handle<UiNode>>) {
        let mut ui = UserInterface::new(Vector2::repeat(1.0));
        let frame: Handle<UiNode> =
            GridBuilder::new(WidgetBuilder::new()).build(&mut ui.build_ctx()).to_base();
        let screens = self.0.iter().map(|layout| {
            let (screen, _) =
                layout.copy_node_to(top(layout).unwrap_or_default(), &mut ui, &mut |_, _, _| {});
            ui.link_nodes(screen, frame, false);
            let node = ui.node_mut(screen);
            // In the editor a screen has a size of its own; here it takes the window's.
            node.set_width(f32::NAN).set_height(f32::NAN);
            screen
        });
        let screens = screens.collect();
        repeat_rows(&mut ui, frame);
        let font = font(notosans::BOLD_TTF, font(rwml_fonts::noto_sans_kr_subset(), None));
        for (handle, node) in ui.nodes().pair_iter() {
            let Some(label) = node.cast::<text::Text>() else { continue };
            font.iter().for_each(|font| ui.send(handle, TextMessage::Font(font.clone())));
            if let Some(id) = label.text().strip_prefix('@') {
                ui.send(handle, TextMessage::Text(text.get(id)));
            }
        }
        while ui.poll_message().is_some() {}
        (ui, frame, screens)
    }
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
    let (layout, _) = without_panic(|| block_on(loading).ok())
        .flatten()
        .ok_or("the file is damaged, or not a Fyrox interface")?;
    if top(&layout).is_some() {
        Ok(layout)
    } else {
        Err("there is no widget named `screen`".into())
    }
}

fn top(layout: &UserInterface) -> Option<Handle<UiNode>> {
    layout.find_by_name_from_root("screen").map(|(handle, _)| handle)
}

/// Inner lists first, so that each copy of an outer row has them whole.
fn repeat_rows(ui: &mut UserInterface, parent: Handle<UiNode>) {
    for child in ui.node(parent).children().to_vec() {
        repeat_rows(ui, child);
        let name = ui.node(child).name().to_owned();
        let Some((name, Ok(count))) =
            name.split_once('*').map(|(name, count)| (name, count.parse()))
        else {
            continue;
        };
        ui.node_mut(child).set_name(name);
        for _ in 1..MOST_REPEATS.min(count) {
            let copy = ui.copy_node(child);
            ui.link_nodes(copy, parent, false);
        }
    }
}

fn font(bytes: &'static [u8], fallback: Option<FontResource>) -> Option<FontResource> {
    let styles = FontStyles { bold: None, italic: None, bold_italic: None };
    let font =
        Font::from_memory(bytes, FONT_PAGE, styles, fallback.into_iter().map(Some).collect())
            .ok()?;
    Some(FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font))
}
