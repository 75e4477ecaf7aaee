//! A software canvas for antialiased shapes and text. Positions are in pixels.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use glam::{UVec2, Vec2};
use image::RgbaImage;
use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke,
    StrokeDash, Transform,
};

/// An sRGB colour with alpha.
pub(super) type Rgba = [u8; 4];

pub(super) struct Canvas {
    pixels: Pixmap,
    /// Each character is drawn with the first font that has it.
    fonts: [FontRef<'static>; 2],
}

impl Canvas {
    pub(super) fn new(size: UVec2, [r, g, b, a]: Rgba) -> Option<Self> {
        let mut pixels = Pixmap::new(size.x, size.y)?;
        pixels.fill(Color::from_rgba8(r, g, b, a));
        let font = |bytes| FontRef::try_from_slice(bytes).ok();
        let fonts = [font(notosans::BOLD_TTF)?, font(rwml_fonts::noto_sans_kr_subset())?];
        Some(Self { pixels, fonts })
    }

    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    pub(super) fn rectangle(&mut self, corner: Vec2, size: Vec2, colour: Rgba) {
        let rectangle = Rect::from_xywh(corner.x, corner.y, size.x, size.y);
        self.fill(rectangle.map(PathBuilder::from_rect), colour);
    }

    /// Draws a regular polygon with a corner at the top.
    pub(super) fn polygon(&mut self, centre: Vec2, radius: f32, corners: u8, colour: Rgba) {
        let mut path = PathBuilder::new();
        path.move_to(centre.x, centre.y - radius);
        for nth in 1..corners {
            let turn =
                Vec2::from_angle(std::f32::consts::TAU * f32::from(nth) / f32::from(corners));
            let corner = centre + turn.rotate(Vec2::NEG_Y * radius);
            path.line_to(corner.x, corner.y);
        }
        self.fill(path.finish(), colour);
    }

    /// Draws a polygon that reaches `margin` beyond its corners. One corner makes a disc.
    pub(super) fn rounded_shape(&mut self, corners: &[Vec2], margin: f32, colour: Rgba) {
        let Some(first) = corners.first() else { return };
        let mut path = PathBuilder::new();
        path.move_to(first.x, first.y);
        corners.iter().for_each(|corner| path.line_to(corner.x, corner.y));
        path.close();
        let Some(path) = path.finish() else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: 2.0 * margin, line_cap, line_join, ..Stroke::default() };
        self.pixels.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        self.fill(Some(path), colour);
    }

    /// Sets each pixel to the opaque colour that is given for its centre, if any.
    pub(super) fn paint_pixels(&mut self, mut colour_at: impl FnMut(Vec2) -> Option<Rgba>) {
        let width = self.pixels.width();
        for (index, pixel) in (0..).zip(self.pixels.pixels_mut()) {
            if let Some([r, g, b, _]) =
                colour_at(UVec2::new(index % width, index / width).as_vec2() + 0.5)
            {
                *pixel = ColorU8::from_rgba(r, g, b, 255).premultiply();
            }
        }
    }

    pub(super) fn dashed_ring(&mut self, centre: Vec2, radius: f32, dash: f32, colour: Rgba) {
        let Some(path) = PathBuilder::from_circle(centre.x, centre.y, radius) else { return };
        let dash = StrokeDash::new(vec![dash, 4.0], 0.0);
        let stroke = Stroke { width: 1.6, dash, ..Stroke::default() };
        self.pixels.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
    }

    /// Draws text from `start`, which is on the baseline. Characters past `end` are left out.
    pub(super) fn draw_text(&mut self, start: Vec2, end: f32, size: f32, text: &str, colour: Rgba) {
        let mut x = start.x;
        for character in text.chars() {
            let font = self.font_of(character).into_scaled(size);
            let id = font.glyph_id(character);
            let glyph = id.with_scale_and_position(size, point(x, start.y.round()));
            x += font.h_advance(id);
            let Some(outline) = font.outline_glyph(glyph).filter(|_| x <= end) else { continue };
            let corner = Vec2::new(outline.px_bounds().min.x, outline.px_bounds().min.y);
            outline.draw(|x, y, coverage| {
                let colour =
                    [colour[0], colour[1], colour[2], (coverage * f32::from(colour[3])) as u8];
                self.rectangle(corner + UVec2::new(x, y).as_vec2(), Vec2::ONE, colour);
            });
        }
    }

    pub(super) fn width_of(&self, size: f32, text: &str) -> f32 {
        let advance = |character| {
            let font = self.font_of(character).into_scaled(size);
            font.h_advance(font.glyph_id(character))
        };
        text.chars().map(advance).sum()
    }

    pub(super) fn finish(self) -> Option<RgbaImage> {
        RgbaImage::from_raw(self.pixels.width(), self.pixels.height(), self.pixels.take())
    }

    fn font_of(&self, character: char) -> FontRef<'static> {
        let found = self.fonts.iter().find(|font| font.glyph_id(character).0 != 0);
        found.unwrap_or(&self.fonts[0]).clone()
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgba) {
        let Some(path) = path else { return };
        self.pixels.fill_path(
            &path,
            &paint(colour),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }
}

fn paint([r, g, b, a]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}
