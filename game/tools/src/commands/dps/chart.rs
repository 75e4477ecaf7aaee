//! Charts as inline SVG. Horizontal positions are percentages, so a chart fits any width and its
//! text keeps its size. Colours are left to the style sheet.

use super::markup::{each, escaped, format_number};

/// One part of a stacked bar.
pub(super) struct Part {
    pub(super) name: String,
    pub(super) class: String,
    pub(super) value: f64,
}

pub(super) fn percent(value: f64, whole: f64) -> f64 {
    if whole > 0.0 { 100.0 * value / whole } else { 0.0 }
}

/// Draws a stacked bar, which fills its row when its parts add up to `max`.
pub(super) fn stack(parts: impl Iterator<Item = Part>, max: f64) -> String {
    let mut end = 0.0;
    let parts = each(parts.filter(|part| part.value > 0.0), |Part { name, class, value }| {
        let (start, width) = (end, percent(value, max));
        end += width;
        format!(
            "<rect class='{class}' x='{start:.2}%' width='{width:.2}%' height='100%' rx='3'>\
             <title>{}: {}</title></rect>",
            escaped(&name),
            format_number(value)
        )
    });
    format!("<svg class='stack'>{parts}</svg>")
}

/// Draws a column for each level, which is solid where `is_given`.
pub(super) fn columns(values: &[f64], max: f64, is_given: impl Fn(u32) -> bool) -> String {
    const BASELINE: f64 = 108.0;
    const MAX_HEIGHT: f64 = 90.0;
    /// With more columns than this, there is no room to label them all.
    const MAX_LABELS: usize = 6;
    let (column_width, label_step) =
        (100.0 / values.len() as f64, values.len().div_ceil(MAX_LABELS));
    let columns = each((1..).zip(values), |(level, &value): (u32, _)| {
        let (middle, width) = ((f64::from(level) - 0.5) * column_width, 0.7 * column_width);
        let height = (MAX_HEIGHT * percent(value, max) / 100.0).max(1.0);
        let (left, top, value) = (middle - width / 2.0, BASELINE - height, format_number(value));
        let labels = format!(
            "<text x='{middle:.2}%' y='{:.1}'>{value}</text>\
             <text class='tick' x='{middle:.2}%' y='{}'>{level}</text>",
            top - 5.0,
            BASELINE + 15.0
        );
        format!(
            "<rect class='{}' x='{left:.2}%' y='{top:.1}' width='{width:.2}%' height='{height:.1}' \
             rx='2'><title>Level {level}: {value}</title></rect>{}",
            if is_given(level) { "given" } else { "other" },
            if (level as usize).is_multiple_of(label_step) { &labels } else { "" }
        )
    });
    format!("<svg class='columns'>{columns}</svg>")
}

/// Draws a scatter plot of labelled points, with axes that start at zero.
pub(super) fn scatter(points: &[(String, [f64; 2])], [x_label, y_label]: &[String; 2]) -> String {
    let [xs, ys] =
        [0, 1].map(|axis| ticks(points.iter().map(|(_, at)| at[axis]).fold(0.0, f64::max)));
    let x = |value| percent(value, xs[xs.len() - 1]);
    let y = |value| 100.0 - percent(value, ys[ys.len() - 1]);
    let verticals = each(&xs, |&tick| {
        format!(
            "<line x1='{0:.2}%' x2='{0:.2}%' y2='100%'/>\
             <text class='tick' x='{0:.2}%' y='100%' dy='20'>{1}</text>",
            x(tick),
            format_number(tick)
        )
    });
    let horizontals = each(&ys, |&tick| {
        format!(
            "<line y1='{0:.2}%' y2='{0:.2}%' x2='100%'/>\
             <text class='tick left' y='{0:.2}%' dx='-10' dy='4'>{1}</text>",
            y(tick),
            format_number(tick)
        )
    });
    let dots = each(points, |(label, at)| {
        let (x, y) = (x(at[0]), y(at[1]));
        format!(
            "<g class='dot'><title>{label}: {} and {}</title>\
             <circle cx='{x:.2}%' cy='{y:.2}%' r='13'/>\
             <text x='{x:.2}%' y='{y:.2}%' dy='4.5'>{label}</text></g>",
            format_number(at[0]),
            format_number(at[1])
        )
    });
    format!(
        "<div class='plot'><svg>{verticals}{horizontals}{dots}\
         <text class='axis start' dx='-10' dy='-18'>↑ {y_label}</text>\
         <text class='axis left' x='100%' y='100%' dy='42'>{x_label} →</text></svg></div>"
    )
}

/// Returns an axis's tick marks: round numbers from zero to just past `max`.
fn ticks(max: f64) -> Vec<f64> {
    let rough = max.max(1.0) / 6.0;
    let power = 10.0_f64.powf(rough.log10().floor());
    let step = power * [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= rough).unwrap_or(10.0);
    (0..=(max.max(1.0) / step) as u32 + 1).map(|nth| f64::from(nth) * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_ends_at_the_first_round_number_past_its_points() {
        assert_eq!(ticks(1234.0), [0.0, 500.0, 1000.0, 1500.0]);
        assert_eq!(ticks(40.0), [0.0, 10.0, 20.0, 30.0, 40.0, 50.0]);
    }
}
