//! The glyphs of damage numbers as a signed distance field atlas, which stays sharp at any size.

use crate::draw_list::GLYPHS;
use fyrox::gui::font::{Font, FontStyles};

/// The side of a glyph's cell and the font size, in texels. `digit.vert` depends on their ratio.
pub(super) const CELL: usize = 80;
const EM: f32 = 64.0;
/// The distance of the baseline from the top of a cell, in texels.
const BASELINE: i32 = 63;
/// The distance from an edge, in texels, at which the field reaches 0 outside and 255 inside.
const SPREAD: i32 = 9;

/// Builds the atlas from the UI's font, as one column of cells.
pub(super) fn atlas() -> Vec<u8> {
    let styles = FontStyles { bold: None, italic: None, bold_italic: None };
    let font = Font::from_memory(notosans::BOLD_TTF, CELL, styles, Vec::new());
    let font = font.ok().and_then(|font| font.inner).expect("the bundled font is valid");
    let cell = |glyph: char| {
        let (metrics, pixels) = font.rasterize(glyph, EM);
        let (width, height) = (metrics.width as i32, metrics.height as i32);
        let (left, top) = ((CELL as i32 - width) / 2, BASELINE - metrics.ymin - height);
        let coverage = move |x: i32, y: i32| {
            let (x, y) = (x - left, y - top);
            let is_in = (0..width).contains(&x) && (0..height).contains(&y);
            if is_in { f32::from(pixels[(y * width + x) as usize]) / 255.0 } else { 0.0 }
        };
        (0..CELL * CELL)
            .map(move |nth| signed_distance(&coverage, (nth % CELL) as i32, (nth / CELL) as i32))
    };
    GLYPHS.chars().flat_map(cell).collect()
}

/// Returns a texel's signed distance. Partial coverage locates the edge within a texel.
fn signed_distance(coverage: &impl Fn(i32, i32) -> f32, x: i32, y: i32) -> u8 {
    let is_inside = coverage(x, y) >= 0.5;
    let mut nearest = SPREAD as f32;
    for (dx, dy) in (-SPREAD..=SPREAD).flat_map(|dy| (-SPREAD..=SPREAD).map(move |dx| (dx, dy))) {
        let other_side =
            if is_inside { 1.0 - coverage(x + dx, y + dy) } else { coverage(x + dx, y + dy) };
        if other_side > 0.0 {
            nearest = nearest.min(((dx * dx + dy * dy) as f32).sqrt() + 0.5 - other_side);
        }
    }
    let distance = if is_inside { nearest } else { -nearest };
    (127.5 + 127.5 * distance / SPREAD as f32) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_is_visible_and_has_room_for_its_outline() {
        let atlas = atlas();
        assert_eq!(atlas.len(), GLYPHS.len() * CELL * CELL);
        for (glyph, cell) in GLYPHS.chars().zip(atlas.chunks(CELL * CELL)) {
            assert!(cell.iter().any(|&distance| distance > 160), "{glyph} is blank");
            let mut border = (0..CELL)
                .flat_map(|nth| [nth, nth * CELL, nth * CELL + CELL - 1, CELL * CELL - 1 - nth]);
            assert!(border.all(|texel| cell[texel] == 0), "{glyph} touches its cell's border");
        }
    }
}
