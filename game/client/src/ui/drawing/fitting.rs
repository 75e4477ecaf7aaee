//! Makes text fit its box: first by shrinking it, and then by cutting it short.

use fyrox::{
    core::algebra::Vector2,
    gui::formatted_text::{FormattedText, WrapMode},
};

/// The smallest size that is still easy to read at 720p. Larger text keeps half its size at least.
const SMALLEST_SIZE: f32 = 11.0;
/// Units by which text may pass an edge, since glyphs have padding of their own.
const SLACK: f32 = 2.0;
/// No box holds more letters, and measuring a whole file's worth would take seconds.
const MOST_LETTERS: usize = 2_000;

/// Text that had to be changed to fit.
#[derive(Clone, Debug)]
pub(in crate::ui) struct Fitted {
    pub(in crate::ui) text: FormattedText,
    /// How many of its letters are left, if it had to be cut.
    pub(in crate::ui) kept_letters: Option<usize>,
}

/// Whether text that has been measured fits. One line is never too high for its box.
fn fits(text: &FormattedText, room: Vector2<f32>) -> bool {
    let lines = text.get_lines();
    let height: f32 = lines.iter().map(|line| line.height + text.line_space()).sum();
    let is_narrow = lines.iter().all(|line| line.width <= room.x + SLACK);
    is_narrow && (lines.len() <= 1 || height - text.line_space() <= room.y + SLACK)
}

/// `None` if the text, which must have been measured, fits as it is.
pub(in crate::ui) fn fit(original: &FormattedText, room: Vector2<f32>) -> Option<Fitted> {
    // A label that has not been given any width yet is not being shown.
    if room.x < 1.0 || fits(original, room) {
        return None;
    }
    let letters = original.get_raw_text();
    let letters = &letters[..letters.len().min(MOST_LETTERS)];
    let mut text = original.clone();
    text.set_chars(letters.into()).set_constraint(room);
    let largest = **original.font_size();
    let smallest = (largest / 2.0).max(SMALLEST_SIZE).min(largest);
    let steps = (largest - smallest) as u32;
    // A label of one line stays one for as long as it can.
    for wrap in [original.wrap_mode(), WrapMode::Word] {
        for size in (0..=steps).map(|step| largest - step as f32) {
            text.set_wrap(wrap).set_font_size(size.into());
            text.set_line_space((original.line_space() * size / largest).floor()).measure();
            if fits(&text, room) {
                return Some(Fitted { text, kept_letters: None });
            }
        }
    }
    let mut cut_to = |length: usize| {
        let kept = String::from_iter(&letters[..length]);
        text.set_text(format!("{}…", kept.trim_end())).measure();
        fits(&text, room)
    };
    let lengths = Vec::from_iter(1..letters.len());
    let kept = lengths.partition_point(|&length| cut_to(length));
    cut_to(kept);
    Some(Fitted { text, kept_letters: Some(kept) })
}
