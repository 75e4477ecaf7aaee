//! Fills a list with the [`Line`]s that say what something does.

use super::widget::Widget;
use crate::ui::{
    UiAssets,
    colours::{GAIN, INK, SEPIA, WINE},
    wording::lines::{Line, Lines, Tone},
};

/// Shows as many lines as the list has rows, and no more than `room`.
pub(crate) fn fill(list: Widget, lines: Lines, room: usize, assets: &UiAssets) {
    list.list(lines.cut_to(room.min(list.items().count())), |row, line| {
        // The row of a mod's older layout has only a label and a value, which then show everything.
        let Some(forms) = row.find("forms") else { return fill_value(row, line, assets) };
        let form = match &line {
            Line::When(_) => "when",
            Line::Note(_) => "aside",
            Line::Value { .. } => "amount",
        };
        forms.show_only_child(form);
        match line {
            Line::When(words) | Line::Note(words) => {
                forms.child(form).child("words").set_text(words)
            }
            Line::Value { .. } => fill_value(row, line, assets),
        }
    });
}

fn fill_value(row: Widget, line: Line, assets: &UiAssets) {
    let (label, was, mut value, tone) = match line {
        Line::When(words) | Line::Note(words) => (words, None, String::new(), Tone::Neutral),
        Line::Value { label, was, value, tone } => (label, was, value, tone),
    };
    row.child("label").set_text(label);
    let is_cost = tone == Tone::Loss && was.is_none();
    let colour = match tone {
        Tone::Neutral => INK,
        Tone::Gain => GAIN,
        Tone::Loss => WINE,
    };
    row.child("label").set_text_colour(if is_cost { WINE } else { SEPIA });
    row.child("value").set_text_colour(colour);
    match (row.find("was"), was) {
        (Some(label), was) => {
            let was = was.map(|it| assets.text.with("card-was", &[("from", it.into())]));
            label.set_text(was.unwrap_or_default());
        }
        (None, Some(was)) => {
            value = assets.text.with("card-change", &[("from", was.into()), ("to", value.into())]);
        }
        (None, None) => {}
    }
    row.child("value").set_text(value);
}
