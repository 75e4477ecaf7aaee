//! The fonts: Noto Sans, then those that mods bring, then the 2,350 common syllables of Noto Sans
//! KR. A character is drawn with the first that has it.

use crate::{
    failure::catch_panic,
    files::{GameFiles, all_or_diagnostics, is_font},
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    fxhash,
    gui::font::{Font, FontResource, FontStyles},
};
use gv_rules::content::{DataFiles, Diagnostic};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::{LazyLock, Mutex, PoisonError},
};

/// The side of a glyph atlas page, in pixels. Each text size has its own pages, so they are small.
const PAGE_SIZE: usize = 384;
/// Every outline of a font is kept in memory.
const MAX_FONTS: usize = 8;
/// The limit on a glyph's width and height, in ems. Its whole box is allocated to draw it.
const MAX_GLYPH_EMS: f32 = 16.0;

static BUILT_IN: LazyLock<Fonts> = LazyLock::new(|| Fonts(built_in(notosans::BOLD_TTF)));
/// Its outlines take over ten megabytes, so it is parsed only when a text needs it.
static KOREAN: LazyLock<FontResource> =
    LazyLock::new(|| built_in(rwml_fonts::noto_sans_kr_subset()));

/// The main font, which holds the others as its fallbacks.
#[derive(Clone)]
pub struct Fonts(FontResource);

impl Fonts {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// Loads the fonts in `fonts/`. Those of a later mod come first.
    pub fn load(files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let mut paths = files.paths();
        paths.retain(|path| is_font(path));
        paths.sort_by_cached_key(|path| Reverse(files.precedence(path)));
        if paths.is_empty() {
            return Ok(Self::built_in());
        } else if let Some(path) = paths.get(MAX_FONTS) {
            let cause = format!("the mods bring more than the limit of {MAX_FONTS} fonts");
            return Err(vec![Diagnostic::in_file(files.display_path(path), cause)]);
        }
        let brought = all_or_diagnostics(paths.iter().map(|path| files.open(path, cached)))?;
        let fallbacks = brought.into_iter().map(Some).collect();
        // The atlases are left behind, since they hold a box for each glyph that was missing.
        let (inner, page_size) = (BUILT_IN.0.data_ref().inner.clone(), PAGE_SIZE);
        Ok(Self(resource(Font { inner, page_size, fallbacks, ..Font::default() })))
    }

    pub fn resource(&self) -> FontResource {
        self.0.clone()
    }

    pub fn has_glyph(&self, character: char) -> bool {
        provide_glyphs(&self.0, &[character]);
        can_draw(&self.0.data_ref(), character)
    }

    /// Returns the first character of a text that would be drawn as a box.
    pub fn first_missing(&self, text: &str) -> Option<char> {
        let is_drawn = |it: char| !it.is_whitespace() && !it.is_control();
        text.chars().find(|&it| !it.is_ascii() && is_drawn(it) && !self.has_glyph(it))
    }
}

/// Whether the game can draw a character without any mod. A player's name must stay readable when
/// the mods change.
pub fn has_glyph(character: char) -> bool {
    BUILT_IN.has_glyph(character)
}

/// Call this before a text is measured in one of the game's fonts. It adds the Korean font as the
/// last fallback, if the text has a character that the others lack.
pub fn provide_glyphs(font: &FontResource, text: &[char]) {
    let mut font = font.data_ref();
    let is_lacking = text.iter().any(|&it| !it.is_ascii() && !can_draw(&font, it));
    if is_lacking && !font.fallbacks.iter().flatten().any(|it| *it == *KOREAN) {
        font.fallbacks.push(Some(KOREAN.clone()));
    }
}

fn can_draw(font: &Font, character: char) -> bool {
    let has_it = |font: &Font| font.inner.as_ref().is_some_and(|it| it.has_glyph(character));
    has_it(font) || font.fallbacks.iter().flatten().any(|it| has_it(&it.data_ref()))
}

fn built_in(bytes: &[u8]) -> FontResource {
    resource(parse(bytes).expect("the font is built in"))
}

fn parse(bytes: &[u8]) -> Option<Font> {
    Font::from_memory(bytes, PAGE_SIZE, FontStyles::default(), Vec::new()).ok()
}

fn resource(font: Font) -> FontResource {
    FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font)
}

/// Parses each font only once. A Japanese one has thousands of outlines, and both the interface and
/// the checks of the text load it.
fn cached(bytes: Vec<u8>) -> Result<FontResource, String> {
    static PARSED: Mutex<BTreeMap<u64, FontResource>> = Mutex::new(BTreeMap::new());
    let key = fxhash::hash64(&bytes);
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(font) = parsed.get(&key) {
        return Ok(font.clone());
    }
    let font = catch_panic(|| parse(&bytes)).flatten();
    let font = font.ok_or("not a TrueType or OpenType font, or a damaged one")?;
    check_glyphs(&font)?;
    Ok(parsed.entry(key).or_insert(resource(font)).clone())
}

fn check_glyphs(font: &Font) -> Result<(), String> {
    let sides = font.inner.iter().flat_map(|font| {
        let bounds = font.chars().values().map(|it| font.metrics_indexed(it.get(), 1.0).bounds);
        bounds.map(|bounds| bounds.width.max(bounds.height))
    });
    match sides.fold(0.0, f32::max) {
        0.0 => Err("the font has no outlines: it is cut short, or holds only pictures".into()),
        ..=MAX_GLYPH_EMS => Ok(()),
        _ => Err(format!("a glyph is larger than the limit of {MAX_GLYPH_EMS} ems")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::gui::font::BUILT_IN_FONT;

    fn with_font(bytes: &[u8]) -> Result<Fonts, Vec<Diagnostic>> {
        let mut files = GameFiles::default();
        let _folder = files.write_in(tempfile::tempdir().unwrap(), "fonts/a.ttf", bytes);
        Fonts::load(&files)
    }

    #[test]
    fn a_mods_font_draws_what_the_games_lack_and_hides_none_of_theirs() {
        // The engine's own font serves as the mod's.
        let bytes = &BUILT_IN_FONT.data_source.as_ref().unwrap().bytes;
        let own = parse(bytes).unwrap().inner.unwrap();
        let is_new = |it: &char| !has_glyph(*it) && own.metrics(*it, 20.0).width > 0;
        let new = own.chars().keys().copied().filter(is_new).min().unwrap();
        let fonts = with_font(bytes).unwrap();
        assert_eq!(fonts.first_missing(&format!("é 곰 {new} 🐻")), Some('🐻'));
        let drawn = fonts.resource().data_ref().glyph(new, 20.0).unwrap().bitmap_width;
        assert_eq!(drawn, own.metrics(new, 20.0).width as f32);
    }

    #[test]
    fn the_korean_font_is_added_once_and_only_for_a_text_that_needs_it() {
        let font = built_in(notosans::BOLD_TTF);
        let fallbacks_after = |text: &str| {
            provide_glyphs(&font, &Vec::from_iter(text.chars()));
            font.data_ref().fallbacks.len()
        };
        assert_eq!(["Café ×2 · 5", "곰", "🐻"].map(fallbacks_after), [0, 1, 1]);
    }

    #[test]
    fn a_file_that_is_no_whole_font_is_refused() {
        for bytes in [&[][..], b"<html>", &notosans::BOLD_TTF[..200]] {
            let faults = with_font(bytes).err().unwrap();
            assert!(faults[0].message.contains("font"), "{faults:?}");
        }
    }
}
