//! The bundled fonts: Noto Sans, and behind it the 2,350 common syllables of Noto Sans KR.

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    gui::font::{Font, FontResource, FontStyles},
};
use std::sync::LazyLock;

/// Pixels along a page of glyphs. Each size of text has pages of its own, so they are small.
const PAGE: usize = 384;

/// The first falls back on the second.
static FONTS: LazyLock<[FontResource; 2]> = LazyLock::new(|| {
    let korean = read(rwml_fonts::noto_sans_kr_subset(), Vec::new());
    [read(notosans::BOLD_TTF, vec![Some(korean.clone())]), korean]
});

fn read(bytes: &'static [u8], fallbacks: Vec<Option<FontResource>>) -> FontResource {
    let styles = FontStyles { bold: None, italic: None, bold_italic: None };
    let font = Font::from_memory(bytes, PAGE, styles, fallbacks).expect("the font is built in");
    FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font)
}

pub fn font() -> FontResource {
    FONTS[0].clone()
}

pub fn has_glyph(letter: char) -> bool {
    let holds = |font: &FontResource| {
        font.data_ref().inner.as_ref().is_some_and(|it| it.lookup_glyph_index(letter) != 0)
    };
    FONTS.iter().any(holds)
}
