//! A handle on one widget. Setters do nothing when nothing changes, so screens are simply filled in
//! anew each frame.

use fyrox::{
    core::{algebra::Matrix3, color::Color, pool::Handle},
    fxhash::{self, FxHashMap},
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        brush::Brush,
        image::{Image, ImageMessage},
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};
use glam::Vec2;
use gv_resources::log;
use std::{cell::RefCell, hash::Hash};

/// What widgets remember between frames. Without it, searching the tree and wording unchanged
/// values would be most of the HUD's cost.
#[derive(Default)]
pub(crate) struct Directory {
    /// What has been found by name below each. The tree never changes.
    children: RefCell<FxHashMap<Handle<UiNode>, Children>>,
    /// A hash of the value that each label has put into words.
    worded: RefCell<FxHashMap<Handle<UiNode>, u64>>,
}

impl Directory {
    /// For when the messages have changed.
    pub(crate) fn forget_wording(&self) {
        self.worded.borrow_mut().clear();
    }
}

type Children = FxHashMap<String, Option<Handle<UiNode>>>;

#[derive(Clone, Copy)]
pub(crate) struct Widget<'a> {
    ui: &'a UserInterface,
    directory: &'a Directory,
    handle: Handle<UiNode>,
}

impl<'a> Widget<'a> {
    pub(crate) fn new(
        ui: &'a UserInterface,
        directory: &'a Directory,
        handle: Handle<UiNode>,
    ) -> Self {
        Self { ui, directory, handle }
    }

    fn node(self) -> Option<&'a UiNode> {
        self.ui.try_get_node(self.handle).ok()
    }

    fn send_if(self, differs: impl FnOnce(&UiNode) -> bool, message: WidgetMessage) {
        if self.node().is_some_and(differs) {
            self.ui.send(self.handle, message);
        }
    }

    /// The first widget of this name below it. A layout that lacks one is logged, and plays on.
    pub(crate) fn child(self, name: &str) -> Self {
        self.find(name).unwrap_or_else(|| {
            // Tests use the shipped layouts, which lack nothing.
            if cfg!(test) {
                panic!("a layout has no widget `{name}`");
            }
            log::once(format!("a layout has no widget `{name}`"));
            Self { handle: Handle::NONE, ..self }
        })
    }

    /// Like [`child`](Self::child), for a part that it need not have.
    pub(crate) fn find(self, name: &str) -> Option<Self> {
        let mut directory = self.directory.children.borrow_mut();
        let known = directory.entry(self.handle).or_default();
        let handle = known.get(name).copied().unwrap_or_else(|| {
            let found = self.node().and_then(|_| self.ui.find_by_name(self.handle, name));
            *known.entry(name.into()).or_insert(found.map(|(handle, _)| handle))
        });
        Some(Self { handle: handle?, ..self })
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        self.node()
            .into_iter()
            .flat_map(|node| node.children())
            .map(move |&handle| Self { handle, ..self })
    }

    /// Fills one of a list's rows for each entry, and hides the rest.
    pub(crate) fn list<T>(
        self,
        entries: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(Self, T),
    ) {
        let mut entries = entries.into_iter();
        for row in self.items() {
            row.show_with(entries.next(), &mut fill);
        }
    }

    pub(crate) fn show(self, is_shown: bool) -> Self {
        self.send_if(|node| node.visibility() != is_shown, WidgetMessage::Visibility(is_shown));
        self
    }

    /// Fills it in if there is an entry, and hides it if there is none.
    pub(crate) fn show_with<T>(self, entry: Option<T>, fill: impl FnOnce(Self, T)) {
        self.show(entry.is_some());
        if let Some(entry) = entry {
            fill(self, entry);
        }
    }

    /// Always plain text: a name from a mod can't carry markup.
    pub(crate) fn set_text(self, text: impl Into<String>) {
        let text = text.into();
        if self
            .node()
            .and_then(|node| node.query_component::<Text>())
            .is_some_and(|old| old.text() != text)
        {
            self.ui.send(self.handle, TextMessage::Text(text));
        }
    }

    /// Like [`set_text`](Self::set_text), for a label that says nothing but what follows from a value.
    pub(crate) fn word<T: Hash>(self, value: T, words: impl FnOnce(T) -> String) {
        let hash = fxhash::hash64(&value);
        if self.directory.worded.borrow_mut().insert(self.handle, hash) != Some(hash) {
            self.set_text(words(value));
        }
    }

    pub(crate) fn set_icon(self, icon: Option<&TextureResource>) {
        self.show(icon.is_some());
        if self
            .node()
            .and_then(|node| node.cast::<Image>())
            .is_some_and(|old| old.texture.as_ref() != icon)
        {
            self.ui.send(self.handle, ImageMessage::Texture(icon.cloned()));
        }
    }

    /// Shows the one of its children that has this name.
    pub(crate) fn pick(self, name: &str) {
        for item in self.items() {
            item.show(item.node().is_some_and(|node| node.name() == name));
        }
    }

    /// What its picture is multiplied by.
    pub(crate) fn set_tint(self, colour: Color) {
        let brush = Brush::Solid(colour);
        self.send_if(
            |node| node.background() != brush,
            WidgetMessage::Background(brush.clone().into()),
        );
    }

    /// The colour of its text.
    pub(crate) fn set_ink(self, colour: Color) {
        let brush = Brush::Solid(colour);
        self.send_if(
            |node| node.foreground() != brush,
            WidgetMessage::Foreground(brush.clone().into()),
        );
    }

    pub(crate) fn set_opacity(self, opacity: f32) {
        let opacity = Some(opacity.clamp(0.0, 1.0)).filter(|opacity| *opacity < 1.0);
        if self.node().is_some_and(|node| node.opacity() != opacity) {
            self.ui.send(self.handle, WidgetMessage::Opacity(opacity));
            // Fyrox keeps what each widget last drew, its parents' opacity included.
            self.ui
                .traverse_handle_iter(self.handle)
                .for_each(|it| self.ui.send(it, WidgetMessage::ResetVisual));
        }
    }

    /// Makes it as tall as a share of its parent, as a column of a chart.
    pub(super) fn set_rise(self, share: f32) {
        let height = (self.parent_size().y * share.clamp(0.0, 1.0)).round().max(1.0);
        self.send_if(|node| node.height() != height, WidgetMessage::Height(height));
    }

    fn parent_size(self) -> Vec2 {
        let parent =
            self.node().map(|node| Self { handle: node.parent(), ..self }).and_then(Self::node);
        parent.map_or(Vec2::ZERO, |parent| Vec2::from_slice(parent.actual_local_size().as_slice()))
    }

    /// Makes it as wide as a share of its parent, as the filling of a bar.
    pub(crate) fn set_fill(self, share: f32) {
        let width = (self.parent_size().x * share.clamp(0.0, 1.0)).round();
        self.show(width >= 1.0).send_if(|node| node.width() != width, WidgetMessage::Width(width));
    }

    /// Makes it cover a frame of this size in pixels, drawn at a scale.
    pub(crate) fn span(self, size: Vec2, scale: f32) {
        let (size, scaling) = (size / scale, Matrix3::new_nonuniform_scaling(&[scale; 2].into()));
        self.send_if(|node| node.width() != size.x, WidgetMessage::Width(size.x));
        self.send_if(|node| node.height() != size.y, WidgetMessage::Height(size.y));
        self.set_transform(scaling);
    }

    /// Moves and turns it, leaving the layout alone.
    pub(crate) fn set_place(self, offset: Vec2, radians: f32) {
        self.set_transform(
            Matrix3::new_translation(&offset.to_array().into()) * Matrix3::new_rotation(radians),
        );
    }

    /// Turns and scales it about its middle.
    pub(super) fn set_pose(self, radians: f32, scale: f32) {
        let Some(middle) = self.node().map(|node| node.actual_local_size() / 2.0) else { return };
        let pose = Matrix3::new_rotation(radians).append_scaling(scale);
        self.set_transform(pose.prepend_translation(&-middle).append_translation(&middle));
    }

    fn set_transform(self, transform: Matrix3<f32>) {
        self.send_if(
            |node| *node.render_transform() != transform,
            WidgetMessage::RenderTransform(transform),
        );
    }

    #[cfg(test)]
    pub(crate) fn middle(self) -> Vec2 {
        self.node()
            .map_or(Vec2::NAN, |node| Vec2::from_slice(node.screen_bounds().center().as_slice()))
    }

    pub(crate) fn covers(self, pixel: Vec2) -> bool {
        self.node().is_some_and(|node| node.screen_bounds().contains(pixel.to_array().into()))
    }
}
