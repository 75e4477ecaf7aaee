//! Charts as inline SVG. Horizontal positions are percentages, so a chart fits any width and its
//! text keeps its size. Colours are left to the style sheet.

use super::markup::{each, escaped, format_number};

/// One part of a stacked bar.
pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) class: String,
    pub(crate) value: f64,
}

pub(crate) fn percent(value: f64, whole: f64) -> f64 {
    if whole > 0.0 { 100.0 * value / whole } else { 0.0 }
}

/// Draws a stacked bar, which fills its row when its parts add up to `max`.
pub(crate) fn stack(parts: impl Iterator<Item = Part>, max: f64) -> String {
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
pub(crate) fn columns(values: &[f64], max: f64, is_given: impl Fn(u32) -> bool) -> String {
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
pub(crate) fn scatter(points: &[(String, [f64; 2])], [x_label, y_label]: &[String; 2]) -> String {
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
    plot(&(verticals + &dots), &ys, [x_label, y_label])
}

/// One line of a chart. It has a gap where a value is missing.
pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) class: String,
    pub(crate) values: Vec<Option<f64>>,
}

/// Draws a line chart, with a value of each series for each of the `steps`. Those stand at their
/// values if they are all numbers, and otherwise evenly apart. The axes' labels are markup.
pub(crate) fn lines(steps: &[String], series: &[Series], labels: [&str; 2]) -> String {
    /// The least room between two labels, in percent of the width.
    const LABEL_GAP: f64 = 7.0;
    let numbers: Option<Vec<f64>> =
        steps.iter().map(|it| it.parse().ok().filter(|it: &f64| it.is_finite())).collect();
    let places = numbers.unwrap_or_else(|| (0..steps.len()).map(|nth| nth as f64).collect());
    let mut order = Vec::from_iter(0..steps.len());
    order.sort_by(|&a, &b| places[a].total_cmp(&places[b]));
    let (first, last) = (places[order[0]], places[order[order.len() - 1]]);
    let x = |nth: usize| 3.0 + 0.94 * percent(places[nth] - first, last - first);
    let ys =
        ticks(series.iter().flat_map(|it| it.values.iter().flatten()).copied().fold(0.0, f64::max));
    let y = |value| 100.0 - percent(value, ys[ys.len() - 1]);

    let mut labelled_at = f64::MIN;
    let step_labels = each(&order, |&nth| {
        if x(nth) - labelled_at < LABEL_GAP {
            return String::new();
        }
        labelled_at = x(nth);
        format!(
            "<text class='tick' x='{labelled_at:.2}%' y='100%' dy='20'>{}</text>",
            escaped(&steps[nth])
        )
    });
    let curves = each(series, |Series { name, class, values }| {
        let point = |nth: usize| Some((x(nth), y(values[nth]?)));
        let pairs = order.windows(2).filter_map(|it| point(it[0]).zip(point(it[1])));
        let segments = each(pairs, |((x1, y1), (x2, y2))| {
            format!("<line x1='{x1:.2}%' y1='{y1:.2}%' x2='{x2:.2}%' y2='{y2:.2}%'/>")
        });
        let dots =
            each(order.iter().filter_map(|&nth| Some((nth, values[nth]?))), |(nth, value)| {
                let title = escaped(&format!("{name} at {}: {}", steps[nth], format_number(value)));
                let (x, y) = (x(nth), y(value));
                format!("<circle cx='{x:.2}%' cy='{y:.2}%' r='5'><title>{title}</title></circle>")
            });
        format!("<g class='series {class}'>{segments}{dots}</g>")
    });
    plot(&(step_labels + &curves), &ys, labels)
}

/// Draws a value and its interval, on a scale from `min` to `max`, and marks zero if that is inside.
pub(crate) fn interval(value: f64, bounds: Option<(f64, f64)>, [min, max]: [f64; 2]) -> String {
    let x = |value: f64| percent(value - min, max - min).clamp(0.0, 100.0);
    let zero = each((min < 0.0).then(|| x(0.0)), |x| {
        format!("<line class='zero' x1='{x:.1}%' x2='{x:.1}%' y1='-4' y2='18'/>")
    });
    let span = each(bounds, |(low, high)| {
        format!("<line class='span' x1='{:.1}%' x2='{:.1}%' y1='7' y2='7'/>", x(low), x(high))
    });
    format!(
        "<svg class='interval'><line x2='100%' y1='7' y2='7'/>{zero}{span}\
         <circle cx='{:.1}%' cy='7' r='4'/></svg>",
        x(value)
    )
}

/// Puts marks over a grid with these ticks on its vertical axis.
fn plot(marks: &str, ys: &[f64], [x_label, y_label]: [&str; 2]) -> String {
    let horizontals = each(ys, |&tick| {
        format!(
            "<line y1='{0:.2}%' y2='{0:.2}%' x2='100%'/>\
             <text class='tick left' y='{0:.2}%' dx='-10' dy='4'>{1}</text>",
            100.0 - percent(tick, ys[ys.len() - 1]),
            format_number(tick)
        )
    });
    format!(
        "<div class='plot'><svg>{horizontals}{marks}\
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

    #[test]
    fn a_line_joins_numbers_in_their_order_and_has_a_gap_for_a_missing_value() {
        let steps = ["40", "0", "10", "50"].map(String::from);
        let values = vec![Some(4.0), Some(1.0), Some(2.0), None];
        let chart =
            lines(&steps, &[Series { name: "a".into(), class: "c0".into(), values }], ["", ""]);
        let curve = chart.split("<g").nth(1).unwrap();
        assert_eq!(curve.matches("<line").count(), 2);
        assert!(
            curve.contains("<line x1='3.00%' y1='80.00%' x2='21.80%' y2='60.00%'/>"),
            "{curve}"
        );
    }
}
