//! The table of targets, in Markdown.

/// The bound that a figure must meet.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtLeast(f64),
    AtMost(f64),
    Under(f64),
    /// The figure is only recorded.
    None,
}

pub(crate) struct Row {
    pub(crate) measure: String,
    /// The measurements that the figure comes from.
    pub(crate) basis: String,
    pub(crate) figure: f64,
    pub(crate) unit: &'static str,
    pub(crate) target: Target,
    /// The same figure for an earlier release, in the same run.
    pub(crate) earlier: Option<f64>,
}

impl Row {
    pub(crate) fn is_met(&self) -> bool {
        match self.target {
            Target::AtLeast(min) => self.figure >= min,
            Target::AtMost(max) => self.figure <= max,
            Target::Under(limit) => self.figure < limit,
            Target::None => true,
        }
    }

    fn line(&self) -> String {
        let Self { measure, basis, figure, unit, target, earlier } = self;
        let earlier = earlier.map(|it| format!("{}{unit}", rounded(it))).unwrap_or_default();
        let target = match target {
            Target::AtLeast(min) => format!("at least {min}{unit}"),
            Target::AtMost(max) => format!("at most {max}{unit}"),
            Target::Under(limit) => format!("under {limit}{unit}"),
            Target::None => String::new(),
        };
        let (figure, miss) = (rounded(*figure), if self.is_met() { "" } else { ", **missed**" });
        format!("| {measure} | {basis} | {figure}{unit} | {target}{miss} | {earlier} |\n")
    }
}

/// Rounds to three significant digits, or to a whole number if that has more.
pub(crate) fn rounded(number: f64) -> f64 {
    let decimals = (2.0 - number.abs().log10().floor()).clamp(0.0, 6.0);
    (number * 10_f64.powf(decimals)).round() / 10_f64.powf(decimals)
}

pub(crate) fn table(rows: &[Row]) -> String {
    let head =
        "| measure | from | result | target | earlier release |\n| --- | --- | --- | --- | --- |\n";
    rows.iter().map(Row::line).fold(head.into(), |table, line| table + &line)
}
