//! Fits text into its box, first by shrinking it and then by truncating it.

use fyrox::{
    core::algebra::Vector2,
    gui::formatted_text::{FormattedText, WrapMode},
};
use gv_resources::text::provide_glyphs;

/// The smallest font size that is easy to read at 720p. Larger text keeps at least half its size.
const MIN_FONT_SIZE: f32 = 11.0;
/// The layout units by which text may overflow, since glyphs have their own padding.
const OVERFLOW_TOLERANCE: f32 = 2.0;
/// No box holds more letters than this, and measuring a whole file of text would take seconds.
const MAX_LETTERS: usize = 2_000;

/// Text that had to be changed to fit.
#[derive(Clone, Debug)]
pub(in crate::ui) struct Fitted {
    pub(in crate::ui) text: FormattedText,
    /// The number of letters that remain, if the text was truncated.
    pub(in crate::ui) kept_letters: Option<usize>,
}

/// Breaks text into lines for a box, and returns its size. Every text is first measured here, since
/// its font may have to be given a fallback.
pub(in crate::ui) fn measure(text: &mut FormattedText, box_size: Vector2<f32>) -> Vector2<f32> {
    provide_glyphs(&text.get_font(), text.get_raw_text());
    text.set_constraint(box_size).measure()
}

/// Whether measured text fits. A single line never counts as too tall for its box.
fn fits(text: &FormattedText, box_size: Vector2<f32>) -> bool {
    let lines = text.get_lines();
    let height: f32 = lines.iter().map(|line| line.height + text.line_space()).sum();
    let is_narrow = lines.iter().all(|line| line.width <= box_size.x + OVERFLOW_TOLERANCE);
    is_narrow && (lines.len() <= 1 || height - text.line_space() <= box_size.y + OVERFLOW_TOLERANCE)
}

/// Returns `None` if the text fits as it is. The text must have been measured.
pub(in crate::ui) fn fit(original: &FormattedText, box_size: Vector2<f32>) -> Option<Fitted> {
    // A label that has no width yet is not being shown.
    if box_size.x < 1.0 || fits(original, box_size) {
        return None;
    }
    let letters = original.get_raw_text();
    let letters = &letters[..letters.len().min(MAX_LETTERS)];
    let mut text = original.clone();
    text.set_chars(letters.into()).set_constraint(box_size);
    let largest = **original.font_size();
    let smallest = (largest / 2.0).max(MIN_FONT_SIZE).min(largest);
    let steps = (largest - smallest) as u32;
    // A one-line label is shrunk first, and wrapped only if that fails.
    for wrap in [original.wrap_mode(), WrapMode::Word] {
        for size in (0..=steps).map(|step| largest - step as f32) {
            text.set_wrap(wrap).set_font_size(size.into());
            text.set_line_space((original.line_space() * size / largest).floor()).measure();
            if fits(&text, box_size) {
                return Some(Fitted { text, kept_letters: None });
            }
        }
    }
    let mut cut_to = |length: usize| {
        let kept = String::from_iter(&letters[..length]);
        text.set_text(format!("{}…", kept.trim_end())).measure();
        fits(&text, box_size)
    };
    let lengths = Vec::from_iter(1..letters.len());
    let kept = lengths.partition_point(|&length| cut_to(length));
    cut_to(kept);
    Some(Fitted { text, kept_letters: Some(kept) })
}
