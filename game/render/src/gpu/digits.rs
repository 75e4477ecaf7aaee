//! The glyphs of damage numbers as distances to their edges, which stay sharp at any size.

use crate::draw_list::GLYPHS;
use fyrox::gui::font::{Font, FontStyles};

/// Texels along a side of one glyph's cell, and in an em. `digit.vert` counts on their ratio.
pub(super) const CELL: usize = 80;
const EM: f32 = 64.0;
/// Texels from the top of a cell.
const BASELINE: i32 = 63;
/// Texels from an edge at which the field is 0 outside and 255 inside.
const REACH: i32 = 9;

/// The cells one under another, from the interface's font.
pub(super) fn atlas() -> Vec<u8> {
    let styles = FontStyles { bold: None, italic: None, bold_italic: None };
    let font = Font::from_memory(notosans::BOLD_TTF, CELL, styles, Vec::new());
    let font = font.ok().and_then(|font| font.inner).expect("the bundled font is sound");
    let cell = |glyph: char| {
        let (metrics, pixels) = font.rasterize(glyph, EM);
        let (width, height) = (metrics.width as i32, metrics.height as i32);
        let (left, top) = ((CELL as i32 - width) / 2, BASELINE - metrics.ymin - height);
        let cover = move |x: i32, y: i32| {
            let (x, y) = (x - left, y - top);
            let is_in = (0..width).contains(&x) && (0..height).contains(&y);
            if is_in { f32::from(pixels[(y * width + x) as usize]) / 255.0 } else { 0.0 }
        };
        (0..CELL * CELL).map(move |nth| field(&cover, (nth % CELL) as i32, (nth / CELL) as i32))
    };
    GLYPHS.chars().flat_map(cell).collect()
}

/// A texel that is partly covered tells where in it the edge lies.
fn field(cover: &impl Fn(i32, i32) -> f32, x: i32, y: i32) -> u8 {
    let is_inside = cover(x, y) >= 0.5;
    let mut nearest = REACH as f32;
    for (dx, dy) in (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| (dx, dy))) {
        let other_side =
            if is_inside { 1.0 - cover(x + dx, y + dy) } else { cover(x + dx, y + dy) };
        if other_side > 0.0 {
            nearest = nearest.min(((dx * dx + dy * dy) as f32).sqrt() + 0.5 - other_side);
        }
    }
    let depth = if is_inside { nearest } else { -nearest };
    (127.5 + 127.5 * depth / REACH as f32) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_has_ink_and_room_for_its_outline() {
        let atlas = atlas();
        assert_eq!(atlas.len(), GLYPHS.len() * CELL * CELL);
        for (glyph, cell) in GLYPHS.chars().zip(atlas.chunks(CELL * CELL)) {
            assert!(cell.iter().any(|&depth| depth > 160), "{glyph} is blank");
            let mut border = (0..CELL)
                .flat_map(|nth| [nth, nth * CELL, nth * CELL + CELL - 1, CELL * CELL - 1 - nth]);
            assert!(border.all(|texel| cell[texel] == 0), "{glyph} touches its cell's border");
        }
    }
}
