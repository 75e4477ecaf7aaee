//! A handle to one widget. Setters send a message only when the value changes, so screens can be
//! filled in again each frame.

use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
        pool::Handle,
    },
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

/// Caches widget lookups and label values. Without it, searching the tree and formatting unchanged
/// values would be most of the HUD's cost.
#[derive(Default)]
pub(crate) struct WidgetCache {
    /// The descendants of each widget that have been looked up by name. A screen's widgets stay once it is added.
    children: RefCell<FxHashMap<Handle<UiNode>, Children>>,
    /// A hash of the value that each label last formatted.
    value_hashes: RefCell<FxHashMap<Handle<UiNode>, u64>>,
}

impl WidgetCache {
    /// Call this when the language or the messages have changed.
    pub(crate) fn clear_value_hashes(&self) {
        self.value_hashes.borrow_mut().clear();
    }
}

type Children = FxHashMap<String, Option<Handle<UiNode>>>;

#[derive(Clone, Copy)]
pub(crate) struct Widget<'a> {
    ui: &'a UserInterface,
    cache: &'a WidgetCache,
    handle: Handle<UiNode>,
}

impl<'a> Widget<'a> {
    pub(crate) fn new(
        ui: &'a UserInterface,
        cache: &'a WidgetCache,
        handle: Handle<UiNode>,
    ) -> Self {
        Self { ui, cache, handle }
    }

    fn node(self) -> Option<&'a UiNode> {
        self.ui.try_get_node(self.handle).ok()
    }

    fn send_if(self, differs: impl FnOnce(&UiNode) -> bool, message: WidgetMessage) {
        if self.node().is_some_and(differs) {
            self.ui.send(self.handle, message);
        }
    }

    /// Returns the first descendant with this name. If there is none, this logs that once and
    /// returns a handle that does nothing.
    pub(crate) fn child(self, name: &str) -> Self {
        self.find(name).unwrap_or_else(|| {
            if self.exists() {
                // Tests use the shipped layouts, which lack nothing.
                if cfg!(test) {
                    panic!("a layout has no widget `{name}`");
                }
                log::once(format!("a layout has no widget `{name}`"));
            }
            Self { handle: Handle::NONE, ..self }
        })
    }

    /// Like [`child`](Self::child), for a widget that a mod's older layout may lack.
    pub(crate) fn optional(self, name: &str) -> Self {
        self.find(name).unwrap_or(Self { handle: Handle::NONE, ..self })
    }

    pub(crate) fn exists(self) -> bool {
        self.node().is_some()
    }

    /// Like [`optional`](Self::optional), for code that does something else without the widget.
    pub(crate) fn find(self, name: &str) -> Option<Self> {
        let mut cache = self.cache.children.borrow_mut();
        let known = cache.entry(self.handle).or_default();
        let handle = known.get(name).copied().unwrap_or_else(|| {
            let found = self.node().and_then(|_| self.ui.find_by_name(self.handle, name));
            *known.entry(name.into()).or_insert(found.map(|(handle, _)| handle))
        });
        Some(Self { handle: handle?, ..self })
    }

    /// Hides all else under `root`.
    pub(crate) fn show_alone(self, root: Self) {
        let Some(node) = self.node().filter(|_| self.handle != root.handle) else { return };
        let parent = Self { handle: node.parent(), ..self };
        for sibling in parent.items() {
            sibling.show(sibling.handle == self.handle);
        }
        parent.show_alone(root);
    }

    pub(crate) fn screen_bounds(self) -> Rect<f32> {
        self.node().map(|node| node.screen_bounds()).unwrap_or_default()
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        self.node()
            .into_iter()
            .flat_map(|node| node.children())
            .map(move |&handle| Self { handle, ..self })
    }

    /// Returns the number of cells in each row of a list of rows, which is at least one.
    pub(crate) fn columns(self) -> usize {
        self.items().next().map_or(1, |row| row.items().count().max(1))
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

    /// Shows and fills the widget if there is an entry, and hides it otherwise.
    pub(crate) fn show_with<T>(self, entry: Option<T>, fill: impl FnOnce(Self, T)) {
        self.show(entry.is_some());
        if let Some(entry) = entry {
            fill(self, entry);
        }
    }

    /// Sets plain text, so that a name from a mod can't inject markup.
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

    /// Like [`set_text`](Self::set_text), but calls `format` only when `value` has changed. The
    /// text must depend on nothing else.
    pub(crate) fn set_text_cached<T: Hash>(self, value: T, format: impl FnOnce(T) -> String) {
        let hash = fxhash::hash64(&value);
        if self.cache.value_hashes.borrow_mut().insert(self.handle, hash) != Some(hash) {
            self.set_text(format(value));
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

    /// Shows the child with this name, and hides the others.
    pub(crate) fn show_only_child(self, name: &str) {
        for item in self.items() {
            item.show(item.node().is_some_and(|node| node.name() == name));
        }
    }

    /// Sets the colour that the widget's picture is multiplied by.
    pub(crate) fn set_tint(self, colour: Color) {
        let brush = Brush::Solid(colour);
        self.send_if(
            |node| node.background() != brush,
            WidgetMessage::Background(brush.clone().into()),
        );
    }

    pub(crate) fn set_text_colour(self, colour: Color) {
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
            // Fyrox caches each widget's draw commands with the opacity that it inherited then.
            self.ui.traverse_iter(self.handle).for_each(|(_, node)| node.invalidate_visual());
        }
    }

    /// Sets the height to a fraction of the parent's, as for a column of a chart.
    pub(crate) fn set_height_fraction(self, share: f32) {
        let height = (self.parent_size().y * share.clamp(0.0, 1.0)).round().max(1.0);
        self.send_if(|node| node.height() != height, WidgetMessage::Height(height));
    }

    /// Makes the widget a square that is a fraction of the parent's width, and at most as high as it.
    pub(crate) fn set_side_fraction(self, share: f32) {
        let side = (self.parent_size().x * share).min(self.parent_size().y).floor();
        self.send_if(|node| node.width() != side, WidgetMessage::Width(side));
        self.send_if(|node| node.height() != side, WidgetMessage::Height(side));
    }

    /// Returns the size that the last layout gave the widget, in layout units.
    pub(crate) fn size(self) -> Vec2 {
        self.node().map_or(Vec2::ZERO, |node| Vec2::from_slice(node.actual_local_size().as_slice()))
    }

    fn parent_size(self) -> Vec2 {
        self.node().map_or(Vec2::ZERO, |node| Self { handle: node.parent(), ..self }.size())
    }

    /// Returns the widget's first and last corners in pixels, if it is shown.
    pub(crate) fn corners(self) -> Option<[Vec2; 2]> {
        let bounds = self.node().filter(|node| node.is_globally_visible())?.screen_bounds();
        let corners = [bounds.left_top_corner(), bounds.right_bottom_corner()];
        Some(corners.map(|it| Vec2::from_slice(it.as_slice())))
    }

    /// Sets the width to a fraction of the parent's, as for the fill of a bar.
    pub(crate) fn set_fill(self, share: f32) {
        let width = (self.parent_size().x * share.clamp(0.0, 1.0)).round();
        self.show(width >= 1.0).send_if(|node| node.width() != width, WidgetMessage::Width(width));
    }

    /// Sizes the widget to cover a frame of `size` pixels when drawn at `scale`.
    pub(crate) fn cover_frame(self, size: Vec2, scale: f32) {
        let (size, scaling) = (size / scale, Matrix3::new_nonuniform_scaling(&[scale; 2].into()));
        self.send_if(|node| node.width() != size.x, WidgetMessage::Width(size.x));
        self.send_if(|node| node.height() != size.y, WidgetMessage::Height(size.y));
        self.set_transform(scaling);
    }

    /// Translates and rotates the widget, without affecting the layout.
    pub(crate) fn set_offset(self, offset: Vec2, radians: f32) {
        self.set_transform(
            Matrix3::new_translation(&offset.to_array().into()) * Matrix3::new_rotation(radians),
        );
    }

    /// Rotates and scales the widget about its centre.
    pub(super) fn set_rotation_and_scale(self, radians: f32, scale: f32) {
        self.set_pose(Vec2::ZERO, radians, Vec2::splat(scale));
    }

    /// Scales and rotates the widget about its centre, and then translates it.
    pub(crate) fn set_pose(self, offset: Vec2, radians: f32, scale: Vec2) {
        // Fyrox inverts each transform, so none may be singular.
        let scale = Vector2::from(scale.max(Vec2::splat(0.001)).to_array());
        let centre = self.size() / 2.0;
        let transform = Matrix3::new_rotation(radians)
            .prepend_nonuniform_scaling(&scale)
            .prepend_translation(&Vector2::from((-centre).to_array()))
            .append_translation(&Vector2::from((centre + offset).to_array()));
        self.set_transform(transform);
    }

    fn set_transform(self, transform: Matrix3<f32>) {
        self.send_if(
            |node| *node.render_transform() != transform,
            WidgetMessage::RenderTransform(transform),
        );
    }

    #[cfg(test)]
    pub(crate) fn centre(self) -> Vec2 {
        self.node()
            .map_or(Vec2::NAN, |node| Vec2::from_slice(node.screen_bounds().center().as_slice()))
    }

    pub(crate) fn contains(self, pixel: Vec2) -> bool {
        self.node().is_some_and(|node| node.screen_bounds().contains(pixel.to_array().into()))
    }
}
