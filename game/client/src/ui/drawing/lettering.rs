//! Text as the game draws it. Each effect is the same glyph struck several times around its place.

use super::{
    fitting::{Fitted, fit},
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
        formatted_text::{DrawValueLayer, FormattedText},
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

/// From this size up, outlined text is a heading: rounder, heavier, and shaded toward its foot.
const HEADING: f32 = 22.0;
/// The rest are shares of the font's size.
const HEADING_WEIGHT: f32 = 0.016;
/// The Korean font comes only in a regular weight, and this makes it as bold as the Latin one.
const HANGUL_WEIGHT: f32 = 0.022;
const OUTLINE_WIDTH: f32 = 0.07;
const OUTLINE_DROP: f32 = 0.035;
/// Units between the two labels that share a line.
const GAP: f32 = 6.0;

/// Takes the place of each `Text` of a layout. One that has a shadow gets an outline, and one that
/// is too long for its box is made to fit.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b83f1a27-6c4d-4e09-9d75-2fa0c8e3517b")]
#[reflect(derived_type = "UiNode")]
pub(in crate::ui) struct Lettering {
    #[component(include)]
    pub(in crate::ui) text: Text,
    /// What is drawn in place of the text, if that doesn't fit.
    #[visit(skip)]
    #[reflect(hidden)]
    fitted: RefCell<Option<Fitted>>,
    /// The size that the text had to fit when it was last measured.
    #[visit(skip)]
    #[reflect(hidden)]
    room: Cell<Vector2<f32>>,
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

fn is_hangul(letter: char) -> bool {
    matches!(letter, 'ㄱ'..='ㅣ' | '가'..='힣')
}

/// A richer colour of the same hue.
fn deepened(colour: Color) -> Color {
    let deepen = |channel: u8| ((f32::from(channel) / 255.0).powf(2.4) * 255.0) as u8;
    Color::from_rgba(deepen(colour.r), deepen(colour.g), deepen(colour.b), colour.a)
}

/// Where to strike a glyph so that it grows by this much on every side.
fn strikes(growth: f32) -> impl Iterator<Item = Vector2<f32>> {
    let count = match growth {
        ..=0.0 => 1,
        // Two are enough for less than a pixel, and more would only blur it.
        ..0.8 => 2,
        ..2.0 => 8,
        _ => 14,
    };
    (0..count).map(move |nth| {
        let (sin, cos) = (TAU * nth as f32 / count as f32 + 0.4).sin_cos();
        Vector2::new(cos, sin) * growth
    })
}

impl Lettering {
    pub(in crate::ui) fn new(text: Text) -> Self {
        Self { text, fitted: RefCell::default(), room: Cell::default() }
    }

    pub(in crate::ui) fn room(&self) -> Vector2<f32> {
        self.room.get()
    }

    /// The text as it is drawn.
    pub(in crate::ui) fn shown(&self) -> Ref<'_, FormattedText> {
        let fitted = Ref::filter_map(self.fitted.borrow(), |it| it.as_ref().map(|it| &it.text));
        fitted.unwrap_or_else(|_| self.text.formatted_text.borrow())
    }

    /// Whether it spans its parent, with its text at this end.
    fn spans_from(&self, end: HorizontalAlignment) -> bool {
        self.text.horizontal_alignment() == end
            && self.width().is_nan()
            && self.text.widget.horizontal_alignment() == HorizontalAlignment::Stretch
    }

    /// The label at the `other` end of its line, as a value is to its name.
    fn neighbour<'a>(&self, ui: &'a UserInterface, other: HorizontalAlignment) -> Option<&'a Self> {
        let parent = ui.try_get_node(self.parent()).ok()?.cast::<Grid>()?;
        let label = |child: &Handle<UiNode>| ui.try_get_node(*child).ok()?.cast::<Self>();
        let is_level = |it: &&Self| {
            it.text.widget.vertical_alignment() == self.text.widget.vertical_alignment()
                && (it.row(), it.column()) == (self.row(), self.column())
        };
        parent.children().iter().filter_map(label).filter(is_level).find(|it| it.spans_from(other))
    }

    /// How much of its width a label at the right end of its line takes. That one keeps its size.
    fn width_taken(&self, ui: &UserInterface) -> f32 {
        let neighbour = self.neighbour(ui, HorizontalAlignment::Right);
        let neighbour =
            neighbour.filter(|it| it.visibility() && self.spans_from(HorizontalAlignment::Left));
        neighbour.map_or(0.0, |it| {
            let text = it.text.formatted_text.borrow();
            let width = text.get_range_width(0..text.get_raw_text().len());
            let taken = width + GAP + it.margin().right - self.margin().right;
            if width > 0.0 && !text.get_raw_text().contains(&'\n') { taken.max(0.0) } else { 0.0 }
        })
    }

    fn is_heading(&self) -> bool {
        let text = self.shown();
        *text.shadow && **text.font_size() >= HEADING
    }

    /// `growth` and `drop` are shares of the font's size.
    fn strike(&self, context: &mut DrawingContext, tints: [Color; 2], growth: f32, drop: f32) {
        let text = self.shown();
        let (size, usual) =
            (**text.font_size(), if self.is_heading() { HEADING_WEIGHT } else { 0.0 });
        for glyphs in text.get_glyphs().chunk_by(|a, b| a.atlas_page_index == b.atlas_page_index) {
            for glyph in glyphs.iter().filter(|glyph| glyph.bounds.w() > 0.0) {
                let letter = text.get_raw_text().get(glyph.source_char_index).copied();
                let weight = if letter.is_some_and(is_hangul) { HANGUL_WEIGHT } else { usual };
                let part = Rect::from_points(glyph.tex_coords[0], glyph.tex_coords[2]);
                for offset in strikes((growth + weight) * size) {
                    let place = glyph.bounds.translate(offset + Vector2::new(0.0, drop * size));
                    push_quad(context, place, part, tints);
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
        let size = self.text.measure_override(ui, available);
        let width = if available.x.is_finite() { size.x - self.width_taken(ui) } else { size.x };
        // Where the layout sets no bound, the box is as large as the text wants.
        let room = Vector2::new(width, size.y);
        self.fitted.replace(fit(&self.text.formatted_text.borrow(), room));
        self.room.set(room);
        size
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        if let Some(fitted) = &mut *self.fitted.borrow_mut() {
            fitted.text.arrange(size);
        }
        self.text.arrange_override(ui, size)
    }

    fn draw(&self, context: &mut DrawingContext) {
        let Brush::Solid(ink) = self.foreground() else {
            let (mut text, corner) = (self.shown().clone(), self.bounding_rect().position);
            text.set_brush(self.foreground());
            return context.draw_text(self.clip_bounds(), corner, &self.material, &text);
        };
        if *self.text.formatted_text.borrow().shadow {
            // Its many strikes add up, so it must fade far sooner to seem to fade with the letters.
            let alpha = self.opacity().unwrap_or(1.0).powi(8) * 255.0;
            self.strike(
                context,
                [OUTLINE.with_new_alpha(alpha as u8); 2],
                OUTLINE_WIDTH,
                OUTLINE_DROP,
            );
        }
        let tints =
            if self.is_heading() { [ink.lerp(Color::WHITE, 0.5), deepened(ink)] } else { [ink; 2] };
        self.strike(context, tints, 0.0, 0.0);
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
