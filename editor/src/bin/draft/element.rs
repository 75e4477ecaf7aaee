//! A compact builder for trees of widgets.

use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        pool::Handle,
    },
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, VerticalAlignment,
        brush::Brush, canvas::CanvasBuilder, formatted_text::WrapMode, grid::GridBuilder,
        image::ImageBuilder, stack_panel::StackPanelBuilder, text::TextBuilder,
        widget::WidgetBuilder, wrap_panel::WrapPanelBuilder,
    },
};
use gv_client::ui::Plate;

/// The gap between lines, as a share of the font's size.
const LEADING: f32 = 0.17;

/// An element's alignment along one axis of its parent.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
    Stretch,
}

impl From<Align> for HorizontalAlignment {
    fn from(align: Align) -> Self {
        [Self::Left, Self::Center, Self::Right, Self::Stretch][align as usize]
    }
}

impl From<Align> for VerticalAlignment {
    fn from(align: Align) -> Self {
        [Self::Top, Self::Center, Self::Bottom, Self::Stretch][align as usize]
    }
}

enum Kind {
    Layers,
    Canvas,
    Stack(Orientation),
    Wrap,
    Plate { picture: String, corner: [f32; 2], bleed: f32 },
    Label { text: String, size: f32, align: Align, is_outlined: bool, wraps: bool },
    Picture,
}

pub(crate) struct Element {
    kind: Kind,
    widget: WidgetBuilder,
    children: Vec<Element>,
}

fn element(kind: Kind) -> Element {
    Element { kind, widget: WidgetBuilder::new().with_clip_to_bounds(false), children: Vec::new() }
}

/// Stacks the children on top of one another.
pub(crate) fn layers(children: impl IntoIterator<Item = Element>) -> Element {
    element(Kind::Layers).with_children(children)
}

/// Places each child at its own offset from the origin.
pub(crate) fn canvas(children: impl IntoIterator<Item = Element>) -> Element {
    element(Kind::Canvas).with_children(children)
}

pub(crate) fn column(children: impl IntoIterator<Item = Element>) -> Element {
    element(Kind::Stack(Orientation::Vertical)).with_children(children)
}

pub(crate) fn row(children: impl IntoIterator<Item = Element>) -> Element {
    element(Kind::Stack(Orientation::Horizontal)).with_children(children)
}

/// A row that goes on below when it reaches its width.
pub(crate) fn wrapping_row(width: f32, children: impl IntoIterator<Item = Element>) -> Element {
    // The slack keeps the last child of a full line from wrapping through a rounding error.
    const SLACK: f32 = 2.0;
    element(Kind::Wrap).with_children(children).width(width + SLACK)
}

/// A nine-slice picture of the skin. See [`Plate`].
pub(crate) fn plate(picture: &str, corner: [f32; 2], bleed: f32) -> Element {
    element(Kind::Plate { picture: picture.into(), corner, bleed }).tinted(Color::WHITE)
}

/// A solid rectangle, which also serves as the image that the game puts an icon in.
pub(crate) fn rectangle(fill: Color) -> Element {
    element(Kind::Picture).tinted(fill)
}

pub(crate) fn label(text: &str, size: f32, colour: Color, align: Align) -> Element {
    element(Kind::Label { text: text.into(), size, align, is_outlined: false, wraps: false })
        .with_text_colour(colour)
}

impl Element {
    fn with(self, change: impl FnOnce(WidgetBuilder) -> WidgetBuilder) -> Self {
        Self { widget: change(self.widget), ..self }
    }

    pub(crate) fn with_children(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn named(self, name: &str) -> Self {
        self.with(|it| it.with_name(name))
    }

    pub(crate) fn hidden(self) -> Self {
        self.with(|it| it.with_visibility(false))
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.with(|it| it.with_width(width))
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.with(|it| it.with_height(height))
    }

    pub(crate) fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Makes a label as large as its text, up to this size.
    pub(crate) fn at_most(self, width: f32, height: f32) -> Self {
        self.with(|it| it.with_max_size(Vector2::new(width, height)))
    }

    pub(crate) fn at(self, across: Align, down: Align) -> Self {
        self.with(|it| {
            it.with_horizontal_alignment(across.into()).with_vertical_alignment(down.into())
        })
    }

    pub(crate) fn offset(self, x: f32, y: f32) -> Self {
        self.with(|it| it.with_desired_position(Vector2::new(x, y)))
    }

    pub(crate) fn margin(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        self.with(|it| it.with_margin(Thickness { left, top, right, bottom }))
    }

    pub(crate) fn inset(self, all: f32) -> Self {
        self.margin(all, all, all, all)
    }

    pub(crate) fn tinted(self, fill: Color) -> Self {
        self.with(|it| it.with_background(Brush::Solid(fill).into()))
    }

    fn with_text_colour(self, colour: Color) -> Self {
        self.with(|it| it.with_foreground(Brush::Solid(colour).into()))
    }

    /// Mirrors the element horizontally, vertically or both. Its size must already be set.
    pub(crate) fn flipped(self, axes: [bool; 2]) -> Self {
        let flips = Vector2::from(axes.map(f32::from));
        let shift = flips.component_mul(&Vector2::new(self.widget.width, self.widget.height));
        let mirror = Matrix3::new_nonuniform_scaling(&flips.map(|flip| 1.0 - 2.0 * flip));
        self.with(|it| it.with_render_transform(mirror.append_translation(&shift)))
    }

    /// Gives a label a dark outline, for text that is shown over the game.
    pub(crate) fn outlined(mut self) -> Self {
        if let Kind::Label { is_outlined, .. } = &mut self.kind {
            *is_outlined = true;
        }
        self
    }

    pub(crate) fn wrapping(mut self) -> Self {
        if let Kind::Label { wraps, .. } = &mut self.kind {
            *wraps = true;
        }
        self
    }

    pub(crate) fn build(self, context: &mut BuildContext) -> Handle<UiNode> {
        let children: Vec<_> =
            self.children.into_iter().map(|child| child.build(context)).collect();
        let widget = self.widget.with_children(children);
        match self.kind {
            Kind::Layers => GridBuilder::new(widget).build(context).to_base(),
            Kind::Canvas => CanvasBuilder::new(widget).build(context).to_base(),
            Kind::Stack(orientation) => StackPanelBuilder::new(widget)
                .with_orientation(orientation)
                .build(context)
                .to_base(),
            Kind::Wrap => WrapPanelBuilder::new(widget)
                .with_orientation(Orientation::Horizontal)
                .build(context)
                .to_base(),
            Kind::Picture => ImageBuilder::new(widget)
                .with_sync_with_texture_size(false)
                .build(context)
                .to_base(),
            Kind::Plate { picture, corner, bleed } => {
                let plate = Plate::node(widget.build(context), &picture, corner, bleed);
                context.add_node(plate)
            }
            Kind::Label { text, size, align, is_outlined, wraps } => {
                let label = TextBuilder::new(widget)
                    .with_text(text)
                    .with_font_size(size.into())
                    .with_horizontal_text_alignment(align.into())
                    .with_vertical_text_alignment(VerticalAlignment::Center)
                    .with_wrap(if wraps { WrapMode::Word } else { WrapMode::NoWrap })
                    .with_shadow(is_outlined)
                    .build(context);
                context[label].formatted_text.borrow_mut().set_line_space((size * LEADING).round());
                label.to_base()
            }
        }
    }
}
