//! A short way to write down a tree of widgets.

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        formatted_text::WrapMode,
        grid::GridBuilder,
        image::ImageBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        vector_image::{Primitive, VectorImageBuilder},
        widget::WidgetBuilder,
    },
};

/// Where a part sits along one axis of its parent.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Start,
    Middle,
    End,
    Whole,
}

impl From<Side> for HorizontalAlignment {
    fn from(side: Side) -> Self {
        [Self::Left, Self::Center, Self::Right, Self::Stretch][side as usize]
    }
}

impl From<Side> for VerticalAlignment {
    fn from(side: Side) -> Self {
        [Self::Top, Self::Center, Self::Bottom, Self::Stretch][side as usize]
    }
}

enum Kind {
    Layers,
    Canvas,
    Stack(Orientation),
    Plate { corner: f32, outline: Thickness },
    Label { text: String, size: f32, side: Side, is_outlined: bool, wraps: bool },
    Picture,
    Drawing(Vec<Primitive>),
}

pub(crate) struct Part {
    kind: Kind,
    widget: WidgetBuilder,
    children: Vec<Part>,
}

fn part(kind: Kind) -> Part {
    Part { kind, widget: WidgetBuilder::new().with_clip_to_bounds(false), children: Vec::new() }
}

/// Children one over another.
pub(crate) fn layers(children: impl IntoIterator<Item = Part>) -> Part {
    part(Kind::Layers).holding(children)
}

/// Children at their own offsets from a point.
pub(crate) fn canvas(children: impl IntoIterator<Item = Part>) -> Part {
    part(Kind::Canvas).holding(children)
}

pub(crate) fn column(children: impl IntoIterator<Item = Part>) -> Part {
    part(Kind::Stack(Orientation::Vertical)).holding(children)
}

pub(crate) fn row(children: impl IntoIterator<Item = Part>) -> Part {
    part(Kind::Stack(Orientation::Horizontal)).holding(children)
}

pub(crate) fn plate(fill: Color, corner: f32) -> Part {
    part(Kind::Plate { corner, outline: Thickness::zero() }).filled(fill).inked(Color::TRANSPARENT)
}

/// A rectangle in one call; also the picture that the game puts an icon in.
pub(crate) fn patch(fill: Color) -> Part {
    part(Kind::Picture).filled(fill)
}

pub(crate) fn label(text: &str, size: f32, colour: Color, side: Side) -> Part {
    part(Kind::Label { text: text.into(), size, side, is_outlined: false, wraps: false })
        .inked(colour)
}

pub(crate) fn drawing(colour: Color, primitives: Vec<Primitive>) -> Part {
    part(Kind::Drawing(primitives)).inked(colour)
}

impl Part {
    fn with(self, change: impl FnOnce(WidgetBuilder) -> WidgetBuilder) -> Self {
        Self { widget: change(self.widget), ..self }
    }

    pub(crate) fn holding(mut self, children: impl IntoIterator<Item = Part>) -> Self {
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

    pub(crate) fn at(self, across: Side, down: Side) -> Self {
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

    fn filled(self, fill: Color) -> Self {
        self.with(|it| it.with_background(Brush::Solid(fill).into()))
    }

    fn inked(self, colour: Color) -> Self {
        self.with(|it| it.with_foreground(Brush::Solid(colour).into()))
    }

    /// A line around a plate.
    pub(crate) fn edged(mut self, colour: Color, thickness: f32) -> Self {
        if let Kind::Plate { outline, .. } = &mut self.kind {
            *outline = Thickness::uniform(thickness);
        }
        self.inked(colour)
    }

    /// A dark edge, for a label that stands over the game.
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
            Kind::Stack(way) => {
                StackPanelBuilder::new(widget).with_orientation(way).build(context).to_base()
            }
            Kind::Picture => ImageBuilder::new(widget)
                .with_sync_with_texture_size(false)
                .build(context)
                .to_base(),
            Kind::Drawing(shapes) => {
                VectorImageBuilder::new(widget).with_primitives(shapes).build(context).to_base()
            }
            Kind::Plate { corner, outline } => BorderBuilder::new(widget)
                .with_corner_radius(corner.into())
                .with_pad_by_corner_radius(false)
                .with_stroke_thickness(outline.into())
                .build(context)
                .to_base(),
            Kind::Label { text, size, side, is_outlined, wraps } => TextBuilder::new(widget)
                .with_text(text)
                .with_font_size(size.into())
                .with_horizontal_text_alignment(side.into())
                .with_vertical_text_alignment(VerticalAlignment::Center)
                .with_wrap(if wraps { WrapMode::Word } else { WrapMode::NoWrap })
                .with_shadow(is_outlined)
                .with_shadow_brush(Brush::Solid(Color::from_rgba(8, 18, 24, 230)))
                .with_shadow_dilation(0.0)
                .with_shadow_offset(Vector2::new(0.04, 0.07) * size.max(20.0))
                .build(context)
                .to_base(),
        }
    }
}
