//! The game's text widget. Outlines and bold are made by drawing each glyph at several offsets.

use super::{
    fitting::{Fitted, fit, measure},
    push_quad,
};
use crate::ui::colours::OUTLINE;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    gui::{
        Control, HorizontalAlignment, UiNode, UserInterface,
        brush::Brush,
        draw::{CommandTexture, DrawingContext},
        formatted_text::{DrawValueLayer, FormattedText, TextGlyph},
        grid::Grid,
        message::UiMessage,
        text::{Text, TextMessage},
        widget::{Widget, WidgetMessage},
    },
};
use std::{
    cell::{Cell, Ref, RefCell},
    f32::consts::TAU,
    ops::{Deref, DerefMut},
};

/// From this font size up, outlined text is a heading, with extra weight and a vertical gradient.
const HEADING_SIZE: f32 = 22.0;
/// This and the next four constants are fractions of the font size.
const HEADING_WEIGHT: f32 = 0.016;
/// The Korean font comes only in a regular weight, and this makes it as bold as the Latin one.
const HANGUL_WEIGHT: f32 = 0.022;
/// The arrow between two values comes from that font too, and is thinner still.
const ARROW_WEIGHT: f32 = 0.04;
const OUTLINE_WIDTH: f32 = 0.07;
const OUTLINE_DROP: f32 = 0.035;
/// The gap between two labels that share a line, in layout units.
const GAP: f32 = 6.0;

/// Replaces each `Text` widget of a layout. Text with a shadow gets an outline instead, and text
/// that is too long for its box is shrunk or truncated. A label with a maximum width or height takes
/// only as much of that as its text needs.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b83f1a27-6c4d-4e09-9d75-2fa0c8e3517b")]
#[reflect(derived_type = "UiNode")]
pub(in crate::ui) struct Lettering {
    #[component(include)]
    pub(in crate::ui) text: Text,
    /// The text that is drawn if the original doesn't fit.
    #[visit(skip)]
    #[reflect(hidden)]
    fitted: RefCell<Option<Fitted>>,
    /// The size that the text had to fit when it was last measured.
    #[visit(skip)]
    #[reflect(hidden)]
    box_size: Cell<Vector2<f32>>,
}

impl Deref for Lettering {
    type Target = Widget;

    fn deref(&self) -> &Widget {
        &self.text.widget
    }
}

impl DerefMut for Lettering {
    fn deref_mut(&mut self) -> &mut Widget {
        &mut self.text.widget
    }
}

/// Returns a darker, more saturated colour of the same hue.
fn deepened(colour: Color) -> Color {
    let deepen = |channel: u8| ((f32::from(channel) / 255.0).powf(2.4) * 255.0) as u8;
    Color::from_rgba(deepen(colour.r), deepen(colour.g), deepen(colour.b), colour.a)
}

/// Returns the offsets at which to draw a glyph so that it grows by `growth` on every side.
fn glyph_offsets(growth: f32) -> impl Iterator<Item = Vector2<f32>> {
    let count = match growth {
        ..=0.0 => 1,
        // Two copies are enough for less than a pixel, and more would only blur the glyph.
        ..0.8 => 2,
        ..2.0 => 8,
        _ => 14,
    };
    (0..count).map(move |nth| {
        let (sin, cos) = (TAU * nth as f32 / count as f32 + 0.4).sin_cos();
        Vector2::new(cos, sin) * growth
    })
}

/// Returns the room that measured text takes, with some to spare for its descenders and outline.
fn extent(text: &FormattedText) -> Vector2<f32> {
    let lines = text.get_lines();
    let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
    let height = lines.iter().map(|line| line.height + text.line_space()).sum();
    Vector2::new(width, height).add_scalar(0.25 * **text.font_size())
}

/// Returns the glyphs, each moved to the screen's pixel at which it belongs. Fyrox rounds their places
/// down to whole layout units, which are several pixels on a large screen.
fn evenly_spaced(text: &FormattedText) -> Vec<TextGlyph> {
    let (font, scale) = (text.get_font(), text.super_sampling_scale());
    let (mut font, mut glyphs) = (font.data_ref(), text.get_glyphs().to_vec());
    let size = **text.font_size() * scale;
    let mut rest = glyphs.iter_mut().peekable();
    for line in text.get_lines() {
        let mut pen = line.x_offset.floor() * scale;
        while let Some(glyph) = rest.next_if(|it| it.source_char_index < line.end) {
            let letter = text.get_raw_text().get(glyph.source_char_index);
            if let Some(metrics) = letter.and_then(|&it| font.glyph(it, size)) {
                glyph.bounds.position.x = (pen.floor() + metrics.bitmap_left) / scale;
                pen += metrics.advance;
            }
        }
    }
    glyphs
}

impl Lettering {
    pub(in crate::ui) fn new(text: Text) -> Self {
        Self { text, fitted: RefCell::default(), box_size: Cell::default() }
    }

    pub(in crate::ui) fn box_size(&self) -> Vector2<f32> {
        self.box_size.get()
    }

    /// Returns the text as it is drawn, after fitting.
    pub(in crate::ui) fn shown(&self) -> Ref<'_, FormattedText> {
        let fitted = Ref::filter_map(self.fitted.borrow(), |it| it.as_ref().map(|it| &it.text));
        fitted.unwrap_or_else(|_| self.text.formatted_text.borrow())
    }

    /// Whether the label stretches across its parent, with its text aligned to `end`.
    fn spans_from(&self, end: HorizontalAlignment) -> bool {
        self.text.horizontal_alignment() == end
            && self.width().is_nan()
            && self.text.widget.horizontal_alignment() == HorizontalAlignment::Stretch
    }

    /// Returns the label at the `other` end of the same line, such as the value beside a name.
    fn neighbour<'a>(&self, ui: &'a UserInterface, other: HorizontalAlignment) -> Option<&'a Self> {
        let parent = ui.try_get_node(self.parent()).ok()?.cast::<Grid>()?;
        let label = |child: &Handle<UiNode>| ui.try_get_node(*child).ok()?.cast::<Self>();
        let is_level = |it: &&Self| {
            it.text.widget.vertical_alignment() == self.text.widget.vertical_alignment()
                && (it.row(), it.column()) == (self.row(), self.column())
        };
        parent.children().iter().filter_map(label).filter(is_level).find(|it| it.spans_from(other))
    }

    /// Returns the width taken by a right-aligned label on the same line, which keeps its full
    /// size.
    fn width_taken(&self, ui: &UserInterface) -> f32 {
        let neighbour = self.neighbour(ui, HorizontalAlignment::Right);
        let neighbour =
            neighbour.filter(|it| it.visibility() && self.spans_from(HorizontalAlignment::Left));
        neighbour.map_or(0.0, |it| {
            let text = it.text.formatted_text.borrow();
            let width = measure(&mut text.clone(), Vector2::repeat(f32::INFINITY)).x;
            let taken = width + GAP + it.margin().right - self.margin().right;
            if width > 0.0 && !text.get_raw_text().contains(&'\n') { taken.max(0.0) } else { 0.0 }
        })
    }

    fn is_heading(&self) -> bool {
        let text = self.shown();
        *text.shadow && **text.font_size() >= HEADING_SIZE
    }

    /// Draws every glyph, grown by `growth` and moved down by `drop`, as fractions of the font
    /// size.
    fn draw_glyphs(&self, context: &mut DrawingContext, tints: [Color; 2], growth: f32, drop: f32) {
        let text = self.shown();
        let (size, usual) =
            (**text.font_size(), if self.is_heading() { HEADING_WEIGHT } else { 0.0 });
        for glyphs in evenly_spaced(&text).chunk_by(|a, b| a.atlas_page_index == b.atlas_page_index)
        {
            for glyph in glyphs.iter().filter(|glyph| glyph.bounds.w() > 0.0) {
                let letter = text.get_raw_text().get(glyph.source_char_index).copied();
                let weight = match letter {
                    Some('→') => ARROW_WEIGHT,
                    Some('ㄱ'..='ㅣ' | '가'..='힣') => HANGUL_WEIGHT,
                    _ => usual,
                };
                let uv = Rect::from_points(glyph.tex_coords[0], glyph.tex_coords[2]);
                for offset in glyph_offsets((growth + weight) * size) {
                    let rect = glyph.bounds.translate(offset + Vector2::new(0.0, drop * size));
                    push_quad(context, rect, uv, tints);
                }
            }
            let page = text.get_glyph_draw_values(DrawValueLayer::Main, &glyphs[0]);
            let (font, height, page_index) = (page.font, page.height, page.atlas_page_index);
            let texture = CommandTexture::Font { font, height, page_index };
            let untinted = Brush::Solid(Color::WHITE);
            context.commit(self.clip_bounds(), untinted, texture, &self.material, None);
        }
    }
}

impl Control for Lettering {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        // Fyrox applies a maximum only where the parent sets a bound too.
        let (most, scale) = (self.max_size(), self.visual_max_scaling());
        let available = available.inf(&most);
        let size = measure(
            self.text.formatted_text.borrow_mut().set_super_sampling_scale(scale),
            available,
        );
        let width = if available.x.is_finite() { size.x - self.width_taken(ui) } else { size.x };
        // If the layout sets no bound, the box is as large as the text.
        let box_size = Vector2::new(width, size.y);
        self.fitted.replace(fit(&self.text.formatted_text.borrow(), box_size));
        self.box_size.set(box_size);
        let needed = extent(&self.shown());
        Vector2::from_fn(|axis, _| if most[axis].is_finite() { needed[axis] } else { size[axis] })
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        if let Some(fitted) = &mut *self.fitted.borrow_mut() {
            fitted.text.arrange(size);
        }
        self.text.arrange_override(ui, size)
    }

    fn draw(&self, context: &mut DrawingContext) {
        let Brush::Solid(colour) = self.foreground() else {
            let (mut text, corner) = (self.shown().clone(), self.bounding_rect().position);
            text.set_brush(self.foreground());
            return context.draw_text(self.clip_bounds(), corner, &self.material, &text);
        };
        if *self.text.formatted_text.borrow().shadow {
            // The outline's overlapping copies add up, so it needs a much steeper fade to match the
            // letters.
            let alpha = self.opacity().unwrap_or(1.0).powi(8) * 255.0;
            self.draw_glyphs(
                context,
                [OUTLINE.with_new_alpha(alpha as u8); 2],
                OUTLINE_WIDTH,
                OUTLINE_DROP,
            );
        }
        let tints = if self.is_heading() {
            [colour.lerp(Color::WHITE, 0.5), deepened(colour)]
        } else {
            [colour; 2]
        };
        self.draw_glyphs(context, tints, 0.0, 0.0);
    }

    fn on_visual_transform_changed(&self, old: &Matrix3<f32>, new: &Matrix3<f32>) {
        self.text.on_visual_transform_changed(old, new);
        let scale = self.visual_max_scaling();
        if let Some(fitted) = &mut *self.fitted.borrow_mut()
            && fitted.text.super_sampling_scale() != scale
        {
            fitted.text.set_super_sampling_scale(scale).arrange(self.actual_local_size());
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.text.handle_routed_message(ui, message);
        let is_resized = matches!(message.data(), Some(TextMessage::Text(_)))
            || matches!(message.data(), Some(WidgetMessage::Visibility(_)));
        if is_resized
            && self.spans_from(HorizontalAlignment::Right)
            && let Some(neighbour) = self.neighbour(ui, HorizontalAlignment::Left)
        {
            neighbour.invalidate_layout();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::gui::formatted_text::FormattedTextBuilder;
    use gv_resources::text::Fonts;

    #[test]
    fn equal_letters_stand_equally_far_apart_to_a_pixel_at_4k() {
        let mut text = FormattedTextBuilder::new(Fonts::built_in().resource())
            .with_text("n".repeat(12))
            .with_font_size(13.0.into())
            .with_super_sampling_scaling(3.0)
            .build();
        let size = measure(&mut text, Vector2::new(400.0, 30.0));
        text.arrange(size);
        let unevenness = |glyphs: &[TextGlyph]| {
            let steps = glyphs.windows(2).map(|it| 3.0 * (it[1].bounds.x() - it[0].bounds.x()));
            (steps.clone().fold(0.0, f32::max) - steps.fold(f32::MAX, f32::min)).round()
        };
        assert_eq!([text.get_glyphs(), &evenly_spaced(&text)].map(unevenness), [3.0, 1.0]);
    }
}
