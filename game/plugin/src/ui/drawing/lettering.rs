//! Text as the game draws it. Each effect is the same glyph struck several times around its place.

use super::push_quad;
use crate::ui::colours::OUTLINE;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        draw::{CommandTexture, DrawingContext},
        formatted_text::DrawValueLayer,
        message::UiMessage,
        text::Text,
        widget::Widget,
    },
};
use std::{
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

/// Takes the place of each `Text` of a layout. One that has a shadow gets an outline.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b83f1a27-6c4d-4e09-9d75-2fa0c8e3517b")]
#[reflect(derived_type = "UiNode")]
pub(in crate::ui) struct Lettering {
    #[component(include)]
    pub(in crate::ui) text: Text,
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
    fn is_heading(&self) -> bool {
        let text = self.text.formatted_text.borrow();
        *text.shadow && **text.font_size() >= HEADING
    }

    /// `growth` and `drop` are shares of the font's size.
    fn strike(&self, context: &mut DrawingContext, tints: [Color; 2], growth: f32, drop: f32) {
        let text = self.text.formatted_text.borrow();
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
        self.text.measure_override(ui, available)
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        self.text.arrange_override(ui, size)
    }

    fn draw(&self, context: &mut DrawingContext) {
        let Brush::Solid(ink) = self.foreground() else { return self.text.draw(context) };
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
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.text.handle_routed_message(ui, message);
    }
}
