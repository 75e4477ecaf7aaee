//! The bundled fonts: Noto Sans, with the 2,350 common syllables of Noto Sans KR as a fallback.

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    gui::font::{Font, FontResource, FontStyles},
};
use std::sync::LazyLock;

/// The side of a glyph atlas page, in pixels. Each text size has its own pages, so they are small.
const PAGE_SIZE: usize = 384;

/// The main font and its fallback.
static FONTS: LazyLock<[FontResource; 2]> = LazyLock::new(|| {
    let korean = read(rwml_fonts::noto_sans_kr_subset(), Vec::new());
    [read(notosans::BOLD_TTF, vec![Some(korean.clone())]), korean]
});

fn read(bytes: &'static [u8], fallbacks: Vec<Option<FontResource>>) -> FontResource {
    let styles = FontStyles { bold: None, italic: None, bold_italic: None };
    let font =
        Font::from_memory(bytes, PAGE_SIZE, styles, fallbacks).expect("the font is built in");
    FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font)
}

pub fn font() -> FontResource {
    FONTS[0].clone()
}

pub fn has_glyph(character: char) -> bool {
    let is_in_font = |font: &FontResource| {
        font.data_ref().inner.as_ref().is_some_and(|it| it.lookup_glyph_index(character) != 0)
    };
    FONTS.iter().any(is_in_font)
}
