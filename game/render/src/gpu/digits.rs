//! The glyphs of damage numbers as a signed distance field atlas, which stays sharp at any size.

use crate::draw_list::GLYPHS;
use glam::IVec2;
use gv_resources::text::Fonts;

/// The side of a glyph's cell and the font size, in texels. `digit.vert` depends on their ratio.
pub(super) const CELL: usize = 80;
const EM: f32 = 64.0;
/// The distance of the baseline from the top of a cell, in texels.
const BASELINE: i32 = 63;
/// The distance from an edge, in texels, at which the field reaches 0 outside and 255 inside.
const SPREAD: i32 = 9;

/// Builds the atlas from the UI's font, as one column of cells.
pub(super) fn atlas() -> Vec<u8> {
    let resource = Fonts::built_in().resource();
    let fonts = resource.data_ref();
    let font = fonts.inner.as_ref().expect("the bundled font is valid");
    let cell = |glyph: char| {
        let (metrics, pixels) = font.rasterize(glyph, EM);
        let (width, height) = (metrics.width as i32, metrics.height as i32);
        let (left, top) = ((CELL as i32 - width) / 2, BASELINE - metrics.ymin - height);
        distance_field(|texel| {
            let [x, y] = (texel - IVec2::new(left, top)).to_array();
            let is_in = (0..width).contains(&x) && (0..height).contains(&y);
            if is_in { f32::from(pixels[(y * width + x) as usize]) / 255.0 } else { 0.0 }
        })
    };
    GLYPHS.chars().flat_map(cell).collect()
}

/// Returns a cell's signed distances. Each texel on the glyph's edge offers itself to those within
/// the spread, and its partial coverage locates the edge within it.
fn distance_field(coverage: impl Fn(IVec2) -> f32) -> Vec<u8> {
    let square = |low: IVec2, high: IVec2| {
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
    };
    let last = IVec2::splat(CELL as i32 - 1);
    let mut nearest =
        Vec::from_iter(square(IVec2::ZERO, last).map(|it| (coverage(it) >= 0.5, SPREAD as f32)));
    let is_on_edge = |&texel: &IVec2| {
        let steps = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        steps.iter().any(|&step| coverage(texel + step) != coverage(texel))
    };
    for edge in square(IVec2::ZERO, last).filter(is_on_edge) {
        let covered = coverage(edge);
        for texel in square((edge - SPREAD).max(IVec2::ZERO), (edge + SPREAD).min(last)) {
            let (is_inside, distance) = &mut nearest[texel.y as usize * CELL + texel.x as usize];
            let other_side = if *is_inside { 1.0 - covered } else { covered };
            if other_side > 0.0 {
                let apart = ((texel - edge).length_squared() as f32).sqrt();
                *distance = distance.min(apart + 0.5 - other_side);
            }
        }
    }
    let signed = nearest.into_iter().map(|(is_inside, it)| if is_inside { it } else { -it });
    signed.map(|distance| (127.5 + 127.5 * distance / SPREAD as f32) as u8).collect()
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
